import { expect, test, testWith } from "../support/fixtures.js";
import {
  button,
  cells,
  colours,
  copied,
  EXAMPLE,
  enter,
  expectAccessibleAndFitting,
  expectRows,
  expectSolution,
  fault,
  field,
  open,
  runCopied,
  scramble,
} from "../support/page.js";
import { TURNABLE } from "../support/puzzles.js";

test("letters are typed, solved, scrambled, played and shared", async ({ page }) => {
  await open(page, EXAMPLE);
  await enter(page, "Start", "rgby/ybgr");
  await enter(page, "Target", "RRGG/????");
  await expect(field(page, "Start")).toHaveValue("RGBYRGBY");
  await expectRows(page, "player-board", "RGBY/YBGR");
  const { moves } = await runCopied(page);
  await expectSolution(page, moves);
  await page.locator("#solution-moves button").last().click();
  await expectRows(page, "player-board", /^RRGG\/[BY]{4}$/);

  await scramble(page, 4);
  await expect(page.locator("#answer")).toHaveText("4 moves");
  await expect(field(page, "Target")).toHaveValue("RRGG????");
  const solution = await page.locator("#solution-moves li").allTextContents();
  await page.goto(await copied(page, "level link"));
  for (const name of solution) await button(page, `Move ${name}`).click();
  await expect(page.locator("#advice")).toHaveText("That is a shortest solution.");
  await expectRows(page, "game-board", /^RRGG\/[BY]{4}$/);
  await expectAccessibleAndFitting(page);
});

test("a numbered target may leave cells open", async ({ page }) => {
  await open(page, "?target=8765/????");
  await expectSolution(page, "A");
  await expect(cells(page, "Target").last()).toHaveAccessibleName("Cell 8: tile ?");
  await expect(page.locator("#chart-title")).toHaveText("Moves needed (0 to 22)");
  await scramble(page, 4);
  await expect(page.locator("#answer")).toHaveText("4 moves");
  await expect(field(page, "Target")).toHaveValue("8765????");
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

for (const lettered of ["Start", "Target"]) {
  test(`letters in ${lettered} alone ask for the other board, and Scramble gives one`, async ({
    page,
  }) => {
    await open(page);
    await enter(page, lettered, "RRRR/GGGG");
    await expect(fault(page)).toContainText("both in letters or both in numbers");
    await scramble(page, 2);
    await expect(page.locator("#answer")).toHaveText("2 moves");
    await expectRows(page, "target-board", "RRRR/GGGG");
  });
}

test("Reverse makes no start of a target with open cells", async ({ page }) => {
  await open(page, "?target=RRGG/????");
  await button(page, "Reverse").click();
  await expect(fault(page)).toContainText("where the solution ends");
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
  await expect(fault(page)).toContainText("Paint ? on the target");
  await cells(page, "Target").first().click();
  await expect(field(page, "Target")).toHaveValue(/^\?[A-Z]+$/);
  await expect(field(page, "Start")).toHaveValue(/^[A-Z]+$/);
});

testWith({ puzzle: "m12" }, "open cells among 12 numbers survive a link", async ({ page }) => {
  const target = "12 11 ? ? ? ? ? ? ? ? ? ?";
  await open(page);
  await enter(page, "Target", target);
  await page.goto(await copied(page, "solution link"));
  await expect(field(page, "Target")).toHaveValue(target);
  await page.locator("#solution-moves button").last().click();
  await expect(page.locator("#player-board")).toHaveAccessibleName(/^Board: 12 11 /);
});

testWith({ puzzle: TURNABLE }, "greets with a nearer board where none is far", async ({ page }) => {
  await open(page);
  await expect(page.locator("#answer")).toHaveText("3 moves");
  await expect(page.locator(".error:not(:empty)")).toHaveCount(0);
});

for (const [target, cause] of [
  ["", "Start has ? in place of tiles that the goal needs"],
  ["RR??/GG??/????/????", "the target needs R twice, but the start has it only once"],
]) {
  testWith(
    { puzzle: "loopover-4x4" },
    `a level with ? that lacks tiles for the target “${target}” is mended as it says`,
    async ({ page }) => {
      await open(page);
      // For some levels the page does find every tile.
      await page.route("**/scramble?*", (call) =>
        call.continue({ url: `${call.request().url()}&seed=1` }),
      );
      await enter(page, "Target", "R???/G???/B???/Y???");
      await scramble(page, 3);
      await expect(field(page, "Start")).toHaveValue(/\?/);
      await enter(page, "Target", target);
      await expect(fault(page)).toHaveText(
        `Cannot be solved: ${cause}. Press Scramble, or paint the ? tiles.`,
      );
      await scramble(page, 3);
      await expect(page.locator("#answer")).toHaveText("3 moves");
    },
  );
}

testWith({ puzzle: "rings" }, "painting a start's ? mends it too", async ({ page, request }) => {
  const { colors } = await (await request.get("puzzle")).json();
  await open(page, `?start=?${colors.slice(1)}`);
  await expect(fault(page)).toContainText("paint the ? tiles");
  await button(page, `Paint ${colors[0]}`).click();
  await cells(page, "Start").first().click();
  await expect(page.locator("#answer")).toHaveText("Already there");
});
