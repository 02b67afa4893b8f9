import { expect, test } from "../support/fixtures.js";
import { button, EXAMPLE, expectRows, expectSolution, field, open } from "../support/page.js";

test("solves, plays, pauses and stops at the target", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page);
  await page.clock.pauseAt(3_600_000);
  const progress = page.locator("#progress");
  await field(page, "Target").fill("26845731");
  await button(page, "Solve").click();
  await expectSolution(page, "BCABCCB");
  await expect(progress).toHaveText("Step 0 of 7");
  await page.clock.runFor(2000);
  await button(page, "Pause").click();
  await page.clock.runFor(5000);
  await expect(progress).toHaveText("Step 2 of 7");

  await button(page, "Watch").click();
  await page.clock.runFor(20_000);
  await expect(progress).toHaveText("Step 7 of 7");
  await expect(button(page, "Watch")).toBeVisible();
  await expectRows(page, "player-board", "2684/1375");
});

test("steps, jumps and rewinds", async ({ page }) => {
  await open(page, EXAMPLE);
  await button(page, "Step forward").click();
  await expectRows(page, "player-board", "4123/5876");
  await button(page, "A").click();
  await expect(page.locator("#progress")).toHaveText("Step 3 of 7");
  await button(page, "Step back").click();
  await expectRows(page, "player-board", "4813/5726");
  await button(page, "Rewind").click();
  await expectRows(page, "player-board", "1234/8765");
  await expect(button(page, "Step back")).toBeDisabled();
});

test("browses every shortest solution, and wraps round", async ({ page, request }) => {
  const listed = await request.post("solutions", { data: { target: "26845731" } });
  const { solutions } = await listed.json();
  expect(solutions).toHaveLength(4);
  await open(page, EXAMPLE);
  for (const index of [1, 2, 3, 0]) {
    await button(page, "Next solution").click();
    await expectSolution(page, solutions[index]);
  }
  await button(page, "Previous solution").click();
  await expect(page.locator("#solution-number")).toHaveText("Shortest solution 4 of 4");
});

for (const [reducedMotion, slides] of [
  ["no-preference", 4],
  ["reduce", 0],
]) {
  test(`slides ${slides} tiles for C when motion is set to ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await open(page, "?target=17245368");
    await expectRows(page, "player-board", "1234/8765");
    const slid = await page.locator("#player-board").evaluateHandle((board) => {
      const tiles = [];
      board.addEventListener("transitionrun", ({ target }) => tiles.push(target));
      return tiles;
    });
    await button(page, "Step forward").click();
    await expectRows(page, "player-board", "1724/8635");
    await expect.poll(() => slid.evaluate((tiles) => tiles.length)).toBe(slides);
  });
}

test("the count of moves stays on one line on a narrow phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, EXAMPLE);
  await expect(page.locator("#answer")).toHaveText("7 moves");
  expect((await page.locator("#answer").boundingBox()).height).toBeLessThan(30);
});
