import { expect, test } from "../support/fixtures.js";
import {
  button,
  EXAMPLE,
  enter,
  expectRows,
  expectSolution,
  field,
  open,
} from "../support/page.js";

test("greets with the puzzle, its cell order and a solved example", async ({ page }) => {
  await open(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Magic Squares");
  await expect(page.getByText("clockwise from the top left")).toBeVisible();
  await expectRows(page, "start-board", "1234/8765");
  await expect(page.locator("#start-board .arrow")).toHaveCount(7);
  await expect(page.locator("#answer")).toHaveText("7 moves");
  const colours = await page
    .locator("#start-board .tile")
    .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).backgroundColor));
  expect(new Set(colours).size).toBe(8);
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

test("shows a fault beside its field in the server's words", async ({ page, provoked }) => {
  await open(page, EXAMPLE);
  const refusal = page.waitForResponse((response) => response.status() === 422);
  provoked.push("422 apply");
  await enter(page, "Start", "33245678");
  const { detail } = await (await refusal).json();
  await expect(field(page, "Start")).toHaveAccessibleDescription(detail);
  await expect(field(page, "Start")).toHaveAttribute("aria-invalid", "true");
  for (const stale of ["#player", "#game", "#share"])
    await expect(page.locator(stale)).toBeHidden();

  await enter(page, "Start", "12345678");
  await expect(page.locator("#start-error")).toBeEmpty();
  await expect(page.locator("#answer")).toHaveText("7 moves");
});

test("swaps two tiles, and none when one is picked twice", async ({ page }) => {
  await open(page, EXAMPLE);
  const cells = page.getByRole("group", { name: "Start tiles" }).getByRole("button");
  await cells.nth(2).click();
  await expect(cells.nth(2)).toHaveAttribute("aria-pressed", "true");
  for (const cell of [2, 0, 4]) await cells.nth(cell).click();
  await expect(field(page, "Start")).toHaveValue("5 2 3 4 1 6 7 8");
  await expectRows(page, "player-board", "5234/8761");
});

test("scrambles the target to a chosen distance from the start", async ({ page }) => {
  await open(page, "?start=26845731");
  for (const distance of ["22", "3"]) {
    await page.getByRole("slider", { name: "Distance" }).fill(distance);
    await button(page, "Scramble").click();
    await expect(page.locator("#answer")).toHaveText(`${distance} moves`);
  }
  await expect(field(page, "Start")).toHaveValue("2 6 8 4 5 7 3 1");
});

test("reverses the question", async ({ page }) => {
  await open(page, "?target=41236785");
  await expectSolution(page, "B");
  await button(page, "Reverse").click();
  await expectSolution(page, "BBB");
});
