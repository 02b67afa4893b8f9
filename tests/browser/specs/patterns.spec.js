import { expect, test, testWith } from "../support/fixtures.js";
import {
  button,
  cells,
  colours,
  copied,
  EXAMPLE,
  enter,
  expectAccessibleAndFitting,
  expectPlayed,
  expectRows,
  expectSolution,
  field,
  open,
  runCopied,
} from "../support/page.js";
import { ONE_RED } from "../support/puzzles.js";

test("letters are typed, solved, scrambled, played and shared", async ({ page }) => {
  await open(page, EXAMPLE);
  await enter(page, "Start", "rgby/ybgr");
  await enter(page, "Target", "RRGG/????");
  await expect(field(page, "Start")).toHaveValue("RGBYRGBY");
  await expect(page.locator("#census")).toBeHidden();
  await expectRows(page, "player-board", "RGBY/YBGR");
  const { moves } = await runCopied(page, "solve command");
  await expectSolution(page, moves);
  await page.locator("#solution-moves button").last().click();
  await expectRows(page, "player-board", /^RRGG\/[BY]{4}$/);

  await page.getByRole("slider").fill("4");
  await button(page, "Scramble").click();
  await expect(page.locator("#answer")).toHaveText("4 moves");
  await expect(field(page, "Target")).toHaveValue("RRGG????");
  const solution = await page.locator("#solution-moves li").allTextContents();
  for (const name of solution) await button(page, `Move ${name}`).click();
  await expect(page.locator("#advice")).toHaveText("That is a shortest solution.");

  await page.goto(await copied(page, "link"));
  await expectPlayed(page, solution);
  await expectRows(page, "game-board", /^RRGG\/[BY]{4}$/);
  await expectAccessibleAndFitting(page);
});

test("a numbered target may leave cells open, and they look blank", async ({ page }) => {
  await open(page, "?target=8765/????");
  await expectSolution(page, "A");
  await expect(page.locator("#census")).toBeHidden();
  await expect(page.locator("#target-board .tile").last()).toHaveCSS("color", "rgba(0, 0, 0, 0)");
  await expect(cells(page, "Target").last()).toHaveAccessibleName("Cell 8: tile ?");
  await enter(page, "Target", "87654321");
  await expect(page.locator("#census")).toBeVisible();
});

test("a letter has its colour wherever it stands", async ({ page }) => {
  await open(page, "?start=RGBQRGBQ&target=QQBBGGRR");
  const painted = await colours(page, "start-board");
  expect(await colours(page, "target-board")).toEqual(painted);
  for (const [channel, letter] of [..."RGB"].entries()) {
    const levels = painted[letter].match(/\d+/g).map(Number);
    expect(levels.indexOf(Math.max(...levels))).toBe(channel);
  }
});

for (const [lettered, other] of [
  ["Start", "target"],
  ["Target", "start"],
]) {
  test(`letters in ${lettered} alone ask for a ${other}, and Scramble gives one`, async ({
    page,
  }) => {
    await open(page);
    await enter(page, lettered, "RRRR/GGGG");
    await expect(page.locator("#player-error")).toContainText(
      `Type a ${other} in the ${lettered.toLowerCase()}’s letters, or press Scramble.`,
    );
    await page.getByRole("slider").fill("2");
    await button(page, "Scramble").click();
    await expect(page.locator("#answer")).toHaveText("2 moves");
    await expectRows(page, "target-board", "RRRR/GGGG");
  });
}

for (const [query, tiles] of [
  ["?start=RGBY/YBGR&target=RRGG/????", "BBGGRRYY"],
  ["?target=8765/????", "12345678"],
]) {
  test(`Scramble mixes the start's own tiles for ${query}`, async ({ page }) => {
    await open(page, query);
    await page.getByRole("slider").fill("4");
    await button(page, "Scramble").click();
    await expect(page.locator("#answer")).toHaveText("4 moves");
    const mixed = await page.locator("#start-board .tile").allTextContents();
    expect(mixed.toSorted().join("")).toBe(tiles);
  });
}

test("Scramble and Reverse make no start of a target with open cells", async ({ page }) => {
  await open(page, "?target=RRGG/????");
  await button(page, "Scramble").click();
  await expect(page.locator("#page-error")).toContainText("Type a start in the target’s letters.");
  await button(page, "Reverse").click();
  await expect(page.locator("#page-error")).toContainText("where the solution ends");
  await expect(field(page, "Start")).toHaveValue("1 2 3 4 5 6 7 8");
});

test("Reverse leads back from where open cells were met, and undoes itself", async ({ page }) => {
  await open(page, "?target=4123/????");
  await button(page, "Reverse").click();
  await expectSolution(page, "BBB");
  await expect(field(page, "Start")).toHaveValue("4 1 2 3 6 7 8 5");
  await button(page, "Reverse").click();
  await expectSolution(page, "B");
  await expect(field(page, "Target")).toHaveValue("4123????");
});

testWith({ puzzle: "rings" }, "? is painted on the target only", async ({ page }) => {
  await open(page);
  await button(page, "Paint ?").click();
  await cells(page, "Start").first().click();
  await expect(page.locator("#page-error")).toContainText("Paint ? on the target");
  await cells(page, "Target").first().click();
  await expect(field(page, "Target")).toHaveValue(/^\?[A-Z]+$/);
  await expect(field(page, "Start")).toHaveValue(/^[A-Z]+$/);
});

testWith({ puzzle: "m12" }, "open cells among 12 numbers survive a link", async ({ page }) => {
  const target = "12 11 ? ? ? ? ? ? ? ? ? ?";
  await open(page);
  await enter(page, "Target", target);
  await page.goto(await copied(page, "link"));
  await expect(field(page, "Target")).toHaveValue(target);
  await page.locator("#solution-moves button").last().click();
  await expect(page.locator("#player-board")).toHaveAccessibleName(/^Board: 12 11 /);
});

testWith({ puzzle: ONE_RED }, "greets with a nearer board where none is far", async ({ page }) => {
  await open(page);
  await expect(field(page, "Start")).toHaveValue(/^[RG]{3}$/);
  await expect(page.locator(".error:not(:empty)")).toHaveCount(0);
});

test("says when a scramble for open cells is nearer than asked", async ({ page }) => {
  await open(page, "?start=RRRRRRRR&target=R???????");
  await page.getByRole("slider").fill("1");
  await button(page, "Scramble").click();
  await expect(page.locator("#page-error")).toHaveText("This scramble came out at distance 0.");
});

testWith(
  { puzzle: "rings" },
  "the page's own start gives way to a target in numbers",
  async ({ page }) => {
    await open(page);
    await expect(page.locator("#chart-title")).toHaveText("Positions by distance");
    await enter(page, "Target", "1 2 3 4 5 6 7 8 9 10");
    await expect(page.locator("#answer")).toHaveText("Already there");
    await expect(page.locator("#chart-title")).toHaveText("Boards by distance");
    await expect(page.getByRole("slider")).toHaveAttribute("max", "20");
  },
);
