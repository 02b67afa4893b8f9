import { expect, test } from "../support/fixtures.js";
import { button, EXAMPLE, enter, expectSolution, field, holdNext, open } from "../support/page.js";

test.beforeEach(({ page }) => open(page, EXAMPLE));

for (const route of ["apply", "solutions"]) {
  test(`a late answer from /${route} does not replace a newer one`, async ({ page }) => {
    const late = await holdNext(page, route);
    await enter(page, "Target", "87654321");
    await late.held;
    await enter(page, "Target", "41236785");
    await expectSolution(page, "B");
    await late.release();
    await expect(field(page, "Target")).toHaveValue("4 1 2 3 6 7 8 5");
    await expectSolution(page, "B");
  });
}

test("a late grade does not take a move back", async ({ page }) => {
  const late = await holdNext(page, "verify");
  await page.keyboard.press("b");
  await late.held;
  await page.keyboard.press("c");
  await expect(page.locator("#standing")).toHaveText("5 moves to go");
  await late.release();
  await expect(page.locator("#played-moves li")).toHaveText(["B", "C"]);
});

test("a lost connection is reported, and Solve tries again", async ({ page, provoked }) => {
  provoked.push("Failed to load resource: net::ERR_FAILED");
  await page.route("**/solutions", (call) => call.abort(), { times: 1 });
  await enter(page, "Target", "41236785");
  await expect(page.locator("#player-error")).toHaveText("The server cannot be reached.");
  await button(page, "Solve").click();
  await expect(page.locator("#answer")).toHaveText("1 move");
});
