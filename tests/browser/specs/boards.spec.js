import { expect, test, testWith } from "../support/fixtures.js";
import {
  button,
  cells,
  colours,
  EXAMPLE,
  enter,
  expectAnswered,
  expectPlayed,
  expectRows,
  expectSolution,
  fault,
  field,
  open,
  scramble,
  settled,
} from "../support/page.js";

test("greets with the puzzle, its cell order and a solved example", async ({ page, request }) => {
  await open(page);
  const { description } = await (await request.get("puzzle")).json();
  await expect(page.locator("#puzzle-description")).toHaveText(
    `Turn one board into another in as few moves as you can. ${description}`,
  );
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Magic Squares");
  await expect(page.locator("#start-help")).toContainText(/clockwise.*1234\/8765/);
  await expectRows(page, "start-board", "1234/8765");
  await expect(page.locator("#start-board .arrow")).toHaveCount(7);
  await expect(page.locator("#answer")).toHaveText("7 moves");
  expect(new Set(Object.values(await colours(page, "start-board"))).size).toBe(8);
  await expect(page.getByRole("main").getByRole("textbox")).toHaveCount(2);
  await expect(page.locator(".board:visible")).toHaveCount(3);
  await expect(page.getByRole("checkbox")).toHaveCount(0);
});

test("takes a board in any form", async ({ page }) => {
  await open(page, EXAMPLE);
  for (const form of ["26845731", "[2,6,8,4,5,7,3,1]", "2684/1375", "[[2,6,8,4],[1,3,7,5]]"]) {
    await enter(page, "Target", "");
    await expect(page.locator("#answer")).toHaveText("Already there");
    await enter(page, "Target", form);
    await expect(field(page, "Target")).toHaveValue("2 6 8 4 5 7 3 1");
    await expectSolution(page, "BCABCCB");
  }
  await expectRows(page, "target-board", "2684/1375");
});

test("shows a fault beside its field in the server's words", async ({ page }) => {
  await open(page, EXAMPLE);
  const refusal = page.waitForResponse((response) => response.status() === 422);
  await enter(page, "Start", "33245678");
  const { detail } = await (await refusal).json();
  await expect(field(page, "Start")).toHaveAccessibleDescription(`Start: ${detail}`);
  await expect(field(page, "Start")).toHaveAttribute("aria-invalid", "true");
  await expectAnswered(page, false);

  await enter(page, "Start", "12345678");
  await expect(fault(page)).toHaveCount(0);
  await expect(page.locator("#answer")).toHaveText("7 moves");
});

test("swaps two tiles, and none when one is picked twice", async ({ page }) => {
  await open(page, EXAMPLE);
  const tiles = cells(page, "Start");
  await tiles.nth(2).click();
  await expect(tiles.nth(2)).toHaveAttribute("aria-pressed", "true");
  for (const cell of [2, 0, 4]) await tiles.nth(cell).click();
  await expect(field(page, "Start")).toHaveValue("5 2 3 4 1 6 7 8");
  await expectRows(page, "player-board", "5234/8761");
});

test("scrambles the target to a chosen distance from the start", async ({ page }) => {
  await open(page, "?start=26845731");
  for (const distance of [22, 3]) {
    await scramble(page, distance);
    await expect(page.locator("#answer")).toHaveText(`${distance} moves`);
  }
  await expect(field(page, "Start")).toHaveValue("2 6 8 4 5 7 3 1");
  await expect(page.getByRole("slider")).toHaveAccessibleDescription(
    /one of 14 boards that need exactly 3 moves/,
  );
});

test("reverses the question", async ({ page }) => {
  await open(page, "?target=41236785");
  await expectSolution(page, "B");
  await button(page, "Reverse").click();
  await expectSolution(page, "BBB");
});

test("Escape drops a picked tile", async ({ page }) => {
  await open(page, EXAMPLE);
  const tiles = cells(page, "Start");
  await tiles.nth(0).click();
  await page.keyboard.press("Escape");
  await tiles.nth(1).click();
  await expect(tiles.nth(1)).toHaveAttribute("aria-pressed", "true");
  await expect(field(page, "Start")).toHaveValue("1 2 3 4 5 6 7 8");
});

test("a board that is not submitted takes the old answer away", async ({ page }) => {
  await open(page, EXAMPLE);
  await expectAnswered(page, true);
  await field(page, "Target").fill("41236785");
  await expectAnswered(page, false);
  await field(page, "Target").press("Enter");
  await expectSolution(page, "B");
  await expectAnswered(page, true);
});

test("a scramble that draws the same board starts a new game", async ({ page }) => {
  await open(page, "?target=12345678&moves=AA&view=play");
  await expectPlayed(page, "AA");
  await scramble(page, 0);
  await expectPlayed(page, "");
});

for (const [puzzle, side, rows, answer] of [
  ["magic-squares", "Target", ["2684", "1375"], "7 moves"],
  ["magic-squares", "Target", ["2 6 8 4 ", "1, 3, 7, 5"], "7 moves"],
  ["magic-squares", "Target", ["[2,6,8,4]", "[1,3,7,5]"], "7 moves"],
  ["8-puzzle", "Start", ["8 6 7", "2 5 4", "3 _ 1"], "31 moves"],
  ["loopover-4x4", "Start", ["yrrr", "rggg", "gbbb", "byyy"], "1 move"],
  ["pocket-cube", "Start", ["WWWR", "BBYR", "RYRG", "YOYB", "GGOG", "OOWB"], "3 moves"],
]) {
  testWith({ puzzle }, `Enter ends each row of ${rows.join("/")}`, async ({ page }) => {
    await open(page);
    await field(page, side).clear();
    for (const row of rows) {
      // A click between the rows must not run them together.
      await field(page, side).click({ position: { x: 280, y: 30 } });
      await page.keyboard.type(`${row}\n`);
      await settled(page);
      await expect(fault(page)).toHaveCount(0);
    }
    await expect(page.locator("#answer")).toHaveText(answer);
  });
}

test("Enter adds nothing to a board with a fault", async ({ page }) => {
  await open(page, EXAMPLE);
  await field(page, "Target").fill("2 6 8 4 5 7 3 3");
  for (const key of ["Enter", "Shift+Enter"]) await page.keyboard.press(key);
  await expect(fault(page)).toContainText(/^Target: .*twice/);
  for (const key of ["Backspace", "1", "Enter"]) await page.keyboard.press(key);
  await expectSolution(page, "BCABCCB");
});

for (const [puzzle, name] of [
  ["magic-squares", "Target"],
  ["magic-squares", "Start"],
  ["rings", "Start"],
  ["rings", "Paste a scramble"],
]) {
  testWith({ puzzle }, `Scramble replaces a fault in ${name} on ${puzzle}`, async ({ page }) => {
    await open(page);
    await field(page, name).fill("1 2 !");
    await button(page, "Scramble").click();
    await expect(field(page, name)).not.toHaveValue("1 2 !");
    await expectAnswered(page, true);
    await expect(page.locator(".error:not(:empty)")).toHaveCount(0);
  });
}
