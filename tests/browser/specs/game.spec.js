import { expect, test, testOnBothScreens, testWith } from "../support/fixtures.js";
import {
  button,
  EXAMPLE,
  enter,
  expectPlayed,
  expectRows,
  expectSolution,
  fault,
  field,
  GAME,
  open,
  paste,
  settled,
  tab,
} from "../support/page.js";
import { STRIPES } from "../support/puzzles.js";

test.beforeEach(({ page }) => open(page, GAME));

test("marks the first wasted move, and undoes it", async ({ page }) => {
  for (const name of "BCCA") await button(page, `Move ${name}`).click();
  const played = page.locator("#played-moves li");
  await expect(played).toHaveClass(["chip", "chip", "chip wasted", "chip"]);
  await expect(page.locator("#advice")).toHaveText("Move 3 (C) was your first wasted move.");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(played).toHaveClass(["chip", "chip"]);
  await expect(page.locator("#standing")).toHaveText("5 moves to go");
  await button(page, "Restart").click();
  await expectRows(page, "game-board", "1234/8765");
});

test("leads to the target by hints", async ({ page }) => {
  for (const [index, name] of [..."BCABCCB"].entries()) {
    await button(page, "Hint").click();
    await expect(page.locator("#advice")).toHaveText(`Try ${name} next.`);
    await page.locator(".hinted").click();
    await expect(page.locator("#played-moves li")).toHaveCount(index + 1);
  }
  await expect(page.locator("#advice")).toHaveText("That is a shortest solution.");
  await expectRows(page, "game-board", "2684/1375");
});

test("loses none of a burst of keys, and tells the best", async ({ page }) => {
  await page.keyboard.type("aAbcabccb");
  await expect(page.locator("#standing")).toHaveText("Solved in 9 moves");
  await expect(page.locator("#advice")).toContainText("It can be done in 7.");
});

test("takes typed moves, and refuses unknown ones", async ({ page }) => {
  await button(page, "Move A").click();
  const typed = field(page, "Type moves");
  const refusal = page.waitForResponse("**/apply");
  await typed.pressSequentially("bz\n");
  await expect(typed).toHaveAccessibleDescription((await (await refusal).json()).detail);
  await expect(typed).toHaveValue("bz");
  await typed.fill("b, c");
  await button(page, "Make").click();
  await expect(page.locator("#played-moves li")).toHaveText(["A", "B", "C"]);
  await expect(typed).toBeEmpty();
});

test("takes pasted lines with brackets and comments, and undoes one move", async ({ page }) => {
  await field(page, "Type moves").fill("bcab // the top row\n(c)2 b");
  await page.keyboard.press("Enter");
  await expectPlayed(page, "BCABCCB");
  await button(page, "Undo").click();
  await expect(page.locator("#standing")).toHaveText("1 move to go");
});

test("shows no solution until asked, and keeps the game meanwhile", async ({ page }) => {
  await page.keyboard.type("bc]");
  await expectPlayed(page, "BC");
  await expect(page.locator("#solution-moves li")).toHaveCount(0);
  await expect(page.locator(".board:visible:not(.move *)")).toHaveCount(2);
  await button(page, "Solution").click();
  await expectSolution(page, "BCABCCB");
  await expect(tab(page, "Solve")).toHaveAttribute("aria-current", "page");
  await button(page, "Solve").click();
  await tab(page, "Play").click();
  await expectPlayed(page, "BC");

  await page.getByRole("slider").fill("3");
  await button(page, "Scramble").press("Enter");
  await page.keyboard.press("b");
  await expectPlayed(page, "B");
});

testWith({ puzzle: STRIPES }, "shows the goal that its count leads to now", async ({ page }) => {
  await open(page, "?start=BBRRRBGGG&moves=AE&view=play");
  await expect(page.locator("#standing")).toHaveText("3 moves to go");
  await expectRows(page, "game-target", "RGB/RGB/RGB");
  for (let move = 0; move < 3; move++) {
    await button(page, "Hint").click();
    await page.locator(".hinted").click();
    await settled(page);
  }
  await expectRows(page, "game-board", "RGB/RGB/RGB");
  await button(page, "Restart").click();
  await expectRows(page, "game-target", /^(.)\1\1\/(.)\2\2\/(.)\3\3$/);
});

testOnBothScreens(
  { puzzle: "loopover-4x4" },
  "makes a move that leads too far to count",
  async ({ page }) => {
    await open(page, "?start=GRBYRBGBYGYRGBYR&target=RGBYRGBYRGBYRGBY&view=play");
    const count = await page.locator("#standing").textContent();
    await button(page, "Move R1").click();
    await expectPlayed(page, ["R1"]);
    await expectRows(page, "game-board", "YGRB/RBGB/YGYR/GBYR");
    await expect(page.locator("#standing")).toHaveText("Too far to count");
    await expect(page.locator("#advice")).toContainText("Undo brings the count back");
    await expect(button(page, "Hint")).toBeDisabled();

    await expect.poll(() => page.evaluate(() => history.state.moves)).toBe("R1");
    await page.reload();
    await expectPlayed(page, ["R1"]);
    await button(page, "Undo").click();
    await expect(page.locator("#standing")).toHaveText(count);
    expect(count).toMatch(/^\d moves to go$/);
  },
);

testOnBothScreens(
  { puzzle: "pocket-cube" },
  "shows a refusal that blames the target",
  async ({ page }) => {
    await open(page);
    await paste(page, "Paste a scramble", "R U F");
    await enter(page, "Target", "UUUU RRRR FFFF DDDD LLLL BBBB");
    await page.getByRole("checkbox", { name: /orientation/ }).uncheck();
    await tab(page, "Play").click();
    await field(page, "Type moves").pressSequentially("L\n");
    await expect(page.locator("#game-error")).toContainText("leave the whole puzzle turned");
    await expect(page.locator("#game-error")).toBeInViewport({ ratio: 1 });
    await expect(field(page, "Type moves")).toHaveValue("L");
  },
);

test("a refusal of moves follows the visitor out of the game", async ({ page, network }) => {
  const held = network.hold("apply");
  await field(page, "Type moves").pressSequentially("z\n");
  await tab(page, "Solve").click();
  (await held)();
  await expect(fault(page)).toContainText('move 1 is "z"');
});

test("a fault in a link's moves is shown until they can be mended", async ({ page }) => {
  await open(page, `${EXAMPLE}&moves=BZ`);
  await expect(fault(page)).toContainText("Moves: ");
  await tab(page, "Play").click();
  await expect(page.locator("#game-error")).toContainText("Moves: ");
  await tab(page, "Solve").click();
  await expect(fault(page)).toHaveCount(0);
});
