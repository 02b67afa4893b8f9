import { expect, test, testWith } from "../support/fixtures.js";
import {
  button,
  cells,
  enter,
  expectAccessibleAndFitting,
  expectPlayed,
  expectRows,
  expectSolution,
  fault,
  field,
  open,
  runCopied,
  scramble,
  tab,
} from "../support/page.js";
import { MANY_MOVES, numberedMoves, wheels } from "../support/puzzles.js";

test.use({ viewport: { width: 360, height: 800 } });

testWith({ puzzle: "corners-3x3" }, "draws and solves a 3×3 puzzle", async ({ page }) => {
  await open(page, "?target=413526789");
  await expect(page.getByText("left to right, or as rows: 123/456/789")).toBeVisible();
  await expectSolution(page, "A");
  await button(page, "Watch").click();
  await expectRows(page, "player-board", "413/526/789");
});

testWith({ puzzle: "pancake-9" }, "gives a longer name the key of its digit", async ({ page }) => {
  await open(page, "?target=312456789&view=play");
  await page.keyboard.type("23");
  await expect(page.locator("#standing")).toHaveText("Solved in 2 moves");
});

testWith({ puzzle: "topspin-9" }, "says when the target is out of reach", async ({ page }) => {
  const refusal = page.waitForResponse("**/solutions");
  await open(page, "?target=213456789");
  await expect(fault(page)).toContainText((await (await refusal).json()).detail);
  await tab(page, "Play").click();
  await expect(page.locator("#standing")).toHaveText("Cannot be solved");
  await expect(page.locator("#game-error")).toHaveText((await (await refusal).json()).detail);
  await button(page, "Scramble").click();
  await expect(page.locator("#standing")).toHaveText("7 moves to go");
});

testWith(
  { puzzle: "magic-squares-undo" },
  "quotes an apostrophe for the shell",
  async ({ page }) => {
    await open(page, "?start=41236785&view=play");
    await button(page, "Move B'").click();
    expect(await runCopied(page)).toMatchObject({ optimal: true });
  },
);

testWith({ puzzle: wheels(3, 4, 5) }, "copes with 12 cells and a long chart", async ({ page }) => {
  await open(page, "?start=2,3,1,5,6,7,4,9,10,11,12,8");
  await expect(page).toHaveURL(/target=1\+2\+/);
  await page.reload();
  await expect(page.locator("#answer")).toHaveText("59 moves");
  await expect(page.locator("#bars")).toHaveAttribute("d", /^(M[^M]+){60}$/);
  await expectAccessibleAndFitting(page);
});

testWith(
  { puzzle: MANY_MOVES },
  "shows board, hint and errors together beside 55 moves",
  async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const { name, result } = MANY_MOVES.moves.at(-1);
    const expectInView = async (...selectors) => {
      for (const one of selectors) await expect(page.locator(one)).toBeInViewport({ ratio: 0.99 });
    };
    await open(page, `?target=${result}&view=play`);
    await button(page, "Hint").click();
    await expect(page.locator("#advice")).toHaveText(`Try ${name} next.`);
    await expectInView("#game-board", "#advice", ".hinted");

    await field(page, "Type moves").pressSequentially("nowhere\n");
    await expect(page.locator("#game-error")).toContainText("nowhere");
    await expectInView("#game-error", "#move-names");

    await field(page, "Type moves").fill(name.toLowerCase());
    await page.keyboard.press("Enter");
    await expect(page.locator("#played-moves li")).toHaveText([name]);
    await expect(page.locator("#standing")).toHaveText("Solved in 1 move");
    await expectAccessibleAndFitting(page);
  },
);

const SLOW_WHEELS = wheels(7, 9, 16, 16, 16);

testWith(
  { puzzle: SLOW_WHEELS },
  "copes with 64 cells and a diameter of 1,007",
  async ({ page }) => {
    await open(page);
    await scramble(page, 1007);
    await expect(page.locator("#answer")).toHaveText("1,007 moves");
    await page.locator("#solution-moves button").last().click();
    await expect(page.locator("#progress")).toHaveText("Step 1007 of 1007");
    const target = await page.locator("#target-board").getAttribute("aria-label");
    await expect(page.locator("#player-board")).toHaveAccessibleName(
      target.replace("Target tiles", "Board"),
    );
    expect((await page.locator("#start-board .cell").first().boundingBox()).width).toBeGreaterThan(
      20,
    );
  },
);

for (const [puzzle, cell, across, down] of [
  ["skewb", 3, 1.5, 0.5],
  ["pyraminx", 1, 1.2, 0.95],
]) {
  testWith({ puzzle }, `a tile of the ${puzzle} is pressed in its own shape`, async ({ page }) => {
    await open(page);
    const tile = cells(page, "Start").nth(cell - 1);
    await tile.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await tile.boundingBox();
    await page.mouse.click(x + width * across, y + height * down);
    await expect(tile).toHaveAttribute("aria-pressed", "true");
    const text = await field(page, "Start").inputValue();
    await enter(page, "Start", text.toLowerCase());
    await expect(field(page, "Start")).toHaveValue(text);
  });
}

testWith(
  { puzzle: "pyraminx" },
  "moves that differ only in case have a key each",
  async ({ page }) => {
    await open(page, "?view=play");
    for (const key of ["u", "Shift+U"]) await page.keyboard.press(key);
    await expectPlayed(page, ["u", "U"]);
  },
);

for (const [stem, count] of [
  ["Swap", 55],
  ["Move", 22],
]) {
  const puzzle = numberedMoves(stem, count);
  testWith(
    { puzzle },
    `${stem}1 to ${stem}${count} have a readable button each`,
    async ({ page }) => {
      await open(page, "?view=play");
      const moves = page.locator(".move");
      await expect(moves).toHaveText(puzzle.moves.map(({ name }) => name));
      const clipped = await moves.evaluateAll(
        (all) => all.filter((one) => one.scrollWidth > one.clientWidth).length,
      );
      expect(clipped).toBe(0);
      await button(page, `Move ${stem}3`).click();
      await expectPlayed(page, [`${stem}3`]);
    },
  );
}
