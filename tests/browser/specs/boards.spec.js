import { expect, test, testWith } from "../support/fixtures.js";
import {
  button,
  cells,
  colours,
  EXAMPLE,
  enter,
  expectDimmed,
  expectPlayed,
  expectRows,
  expectSolution,
  field,
  open,
  settled,
} from "../support/page.js";
import { FAULTS } from "../support/proxy.js";

test("greets with the puzzle, its cell order and a solved example", async ({ page }) => {
  await open(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Magic Squares");
  await expect(page.getByText("clockwise from the top left")).toContainText("1234/8765");
  await expectRows(page, "start-board", "1234/8765");
  await expect(page.locator("#start-board .arrow")).toHaveCount(7);
  await expect(page.locator("#answer")).toHaveText("7 moves");
  expect(new Set(Object.values(await colours(page, "start-board"))).size).toBe(8);
  await expect(page.getByRole("main").getByRole("textbox")).toHaveCount(3);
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
  await expect(field(page, "Start")).toHaveAccessibleDescription(detail);
  await expect(field(page, "Start")).toHaveAttribute("aria-invalid", "true");
  await expectDimmed(page, true);

  await enter(page, "Start", "12345678");
  await expect(page.locator("#start-error")).toBeEmpty();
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

test("Escape drops a picked tile", async ({ page }) => {
  await open(page, EXAMPLE);
  const tiles = cells(page, "Start");
  await tiles.nth(0).click();
  await page.keyboard.press("Escape");
  await tiles.nth(1).click();
  await expect(tiles.nth(1)).toHaveAttribute("aria-pressed", "true");
  await expect(field(page, "Start")).toHaveValue("1 2 3 4 5 6 7 8");
});

test("two pasted lines are not read as another board", async ({ page }) => {
  await open(page, EXAMPLE);
  await page.evaluate(() => navigator.clipboard.writeText("5 8 7 6\n4 1 2 3\n"));
  await field(page, "Target").focus();
  for (const key of ["ControlOrMeta+a", "ControlOrMeta+v", "Enter"]) await page.keyboard.press(key);
  await expect(field(page, "Target")).toHaveAccessibleDescription(/ambiguous.*5876\/4123/);
  await enter(page, "Target", "5876/4123");
  await expect(page.locator("#answer")).toHaveText("2 moves");
});

test("a board that is not submitted dims the old answer", async ({ page }) => {
  await open(page, EXAMPLE);
  await expectDimmed(page, false);
  await field(page, "Target").fill("41236785");
  await expectDimmed(page, true);
  await field(page, "Target").press("Enter");
  await expectSolution(page, "B");
  await expectDimmed(page, false);
});

test("a scramble that draws the same board starts a new game", async ({ page }) => {
  await open(page, "?target=12345678&moves=AA");
  await expectPlayed(page, "AA");
  await page.getByRole("spinbutton", { name: "Distance" }).fill("0");
  await button(page, "Scramble").click();
  await expectPlayed(page, "");
});

for (const rows of ["2684\n1375\n", "2 6 8 4\n1 3 7 5\n"]) {
  test(`rows typed as ${JSON.stringify(rows)} do not run together`, async ({ page, network }) => {
    await open(page, "?target=41236785");
    network.spoil("*", FAULTS.delayed);
    await field(page, "Target").clear();
    await page.keyboard.type(rows);
    await expect(field(page, "Target")).toHaveAccessibleDescription(/ambiguous.*2684\/1375/);
    await expect(field(page, "Target")).toHaveValue(rows);
  });
}

testWith(
  { puzzle: "corners-3x3" },
  "takes rows one by one where they have one reading",
  async ({ page }) => {
    await open(page);
    await field(page, "Target").clear();
    for (const row of ["413\n", "526\n", "789\n"]) {
      await page.keyboard.type(row);
      await settled(page);
    }
    await expectSolution(page, "A");
  },
);

test("the move keys work after Scramble by Enter, and from the slider", async ({ page }) => {
  await open(page, EXAMPLE);
  await page.getByRole("spinbutton", { name: "Distance" }).fill("3");
  await page.keyboard.type("\nb");
  await expect(page.locator("#answer")).toHaveText("3 moves");
  await expectPlayed(page, "B");
  for (const key of ["c", "ArrowRight"]) await page.getByRole("slider").press(key);
  await expectPlayed(page, "BC");
  await expect(page.getByRole("slider")).toHaveValue("4");
});
