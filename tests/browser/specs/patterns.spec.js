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
import { ONE_RED, TWO_GOALS } from "../support/puzzles.js";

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
  await expectRows(page, "game-board", "RRGG/????");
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

test("a lone pattern is refused in the server's words, and can be scrambled", async ({ page }) => {
  await open(page, EXAMPLE);
  const refusal = page.waitForResponse("**/solutions");
  await enter(page, "Start", "RRRR/GGGG");
  await expect(page.locator("#player-error")).toHaveText((await (await refusal).json()).detail);
  await page.getByRole("slider").fill("2");
  await button(page, "Scramble").click();
  await expect(page.locator("#answer")).toHaveText("2 moves");
  await expectRows(page, "target-board", "RRRR/GGGG");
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

testWith(
  { puzzle: "rings" },
  "a coloured puzzle greets and scrambles in its colours",
  async ({ page }) => {
    await open(page);
    await expect(field(page, "Start")).toHaveValue(/^[A-Z]+$/);
    await expect(page.locator("#answer")).toHaveText("7 moves");
    const refusal = page.waitForResponse((response) => response.status() === 422);
    await page.getByRole("slider").press("End");
    await button(page, "Scramble").click();
    await expect(page.locator("#page-error")).toHaveText((await (await refusal).json()).detail);
    await page.getByRole("slider").fill("2");
    await button(page, "Scramble").click();
    await expect(page.locator("#answer")).toHaveText("2 moves");
  },
);

testWith({ puzzle: ONE_RED }, "greets with a nearer board where none is far", async ({ page }) => {
  await open(page);
  await expect(field(page, "Start")).toHaveValue(/^[RG]{3}$/);
  await expect(page.locator(".error:not(:empty)")).toHaveCount(0);
});

testWith({ puzzle: TWO_GOALS }, "says when a scramble is nearer than asked", async ({ page }) => {
  await open(page);
  await button(page, "Scramble").click();
  await expect(page.locator("#page-error")).toHaveText("This scramble came out at distance 0.");
});
