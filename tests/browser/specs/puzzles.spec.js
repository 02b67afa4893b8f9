import { expect, test } from "../support/fixtures.js";
import {
  button,
  expectAccessibleAndFitting,
  expectRows,
  expectSolution,
  field,
  open,
  runCopied,
} from "../support/page.js";

test.use({ viewport: { width: 360, height: 800 } });

function testOn(puzzle, title, body) {
  test.describe(() => {
    test.use({ puzzle });
    test(title, body);
  });
}

testOn("corners-3x3", "draws and solves a 3×3 puzzle", async ({ page }) => {
  await open(page, "?target=413526789");
  await expect(page.getByText("left to right, row by row")).toBeVisible();
  await expectSolution(page, "A");
  await button(page, "Play").click();
  await expectRows(page, "player-board", "413/526/789");
});

testOn("pancake-9", "gives digit keys to longer names, and links to them", async ({ page }) => {
  await open(page, "?target=312456789");
  await expectSolution(page, ["F2", "F3"]);
  await page.keyboard.type("23");
  await expect(page).toHaveURL(/moves=F2\+F3$/);
  await page.reload();
  await expect(page.locator("#standing")).toHaveText("Solved in 2 moves");
});

testOn("topspin-9", "says when the target is out of reach", async ({ page, provoked }) => {
  provoked.push("422 solutions");
  const refusal = page.waitForResponse("**/solutions");
  await open(page, "?target=213456789");
  await expect(page.locator("#player-error")).toHaveText((await (await refusal).json()).detail);
  await expect(page.locator("#game")).toBeHidden();
  await button(page, "Scramble").click();
  await expect(page.locator("#standing")).toHaveText("7 moves to go");
});

testOn("magic-squares-undo", "quotes an apostrophe for the shell", async ({ page }) => {
  await open(page, "?start=41236785");
  await button(page, "Move B'").click();
  expect(await runCopied(page, "verify command")).toMatchObject({ optimal: true });
});

/** One move, with cycles of 3, 4 and 5 cells, so that it takes 60 turns to come round. */
const LONG_WAY_ROUND = {
  name: "Long way round",
  moves: [{ name: "T", result: [2, 3, 1, 5, 6, 7, 4, 9, 10, 11, 12, 8] }],
};

testOn(LONG_WAY_ROUND, "copes with 12 cells and a long chart", async ({ page }) => {
  await open(page, `?start=${LONG_WAY_ROUND.moves[0].result}`);
  await expect(page).toHaveURL(/target=1\+2\+/);
  await page.reload();
  await expect(page.locator("#answer")).toHaveText("59 moves");
  await expect(page.locator("#chart .bar")).toHaveCount(60);
  await expectAccessibleAndFitting(page);
});

const arrangements = (tiles) =>
  tiles.length === 1
    ? [tiles]
    : tiles.flatMap((tile, at) => arrangements(tiles.toSpliced(at, 1)).map((r) => [tile, ...r]));

const MANY_MOVES = {
  name: "Many moves",
  moves: arrangements([1, 2, 3, 4, 5])
    .slice(1, 67)
    .map((result) => ({ name: `To_${result.join("")}`, result })),
};

testOn(MANY_MOVES, "takes any of 66 long names from the keyboard", async ({ page }) => {
  const { name, result } = MANY_MOVES.moves.at(-1);
  await open(page, `?target=${result}`);
  await field(page, "Type moves").pressSequentially(`${name.toLowerCase()}\n`);
  await expect(page.locator("#played-moves li")).toHaveText([name]);
  await expect(page.locator("#standing")).toHaveText("Solved in 1 move");
  await expectAccessibleAndFitting(page);
});
