import { expect, test } from "../support/fixtures.js";
import { button, EXAMPLE, enter, expectPlayed, expectRows, field, open } from "../support/page.js";

test.beforeEach(({ page }) => open(page, EXAMPLE));

test("marks the first wasted move, and undoes it", async ({ page }) => {
  for (const name of "BCCA") await button(page, `Move ${name}`).click();
  const played = page.locator("#played-moves li");
  await expect(played).toHaveClass(["chip", "chip", "chip wasted", "chip"]);
  await expect(page.locator("#advice")).toHaveText("Move 3 (C) was the first wasted.");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(played).toHaveClass(["chip", "chip"]);
  await expect(page.locator("#standing")).toHaveText("5 moves to go");
  await expect(page.locator("#chart .bar").nth(5)).toContainClass("current");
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
  await expect(page.locator("#advice")).toContainText("The best is 7.");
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

test("survives solving the same question, but not a new one", async ({ page }) => {
  await page.keyboard.type("bc");
  await expect(page.locator("#standing")).toHaveText("5 moves to go");
  await button(page, "Solve").click();
  await button(page, "Pause").click();
  await expect(page.locator("#played-moves li")).toHaveText(["B", "C"]);
  await button(page, "Scramble").click();
  await expect(page.locator("#played-moves li")).toHaveCount(0);
});

for (const [slip, where, message] of [
  ["26845733", "#target-error", /twice/],
  ["26845713", "#standing", /^\d\d moves to go/],
]) {
  test(`survives mistyping the target as ${slip} and restoring it`, async ({ page }) => {
    await page.keyboard.type("bc");
    await enter(page, "Target", slip);
    await expect(page.locator(where)).toHaveText(message);
    await enter(page, "Target", "26845731");
    await expectPlayed(page, "BC");
    await expect(page.locator("#standing")).toHaveText("5 moves to go");
  });
}
