import { expect, test, testWith } from "../support/fixtures.js";
import {
  button,
  enter,
  expectPlayed,
  expectRows,
  expectSolution,
  field,
  open,
  scramble,
} from "../support/page.js";
import { KNIGHTS } from "../support/puzzles.js";

test.use({ puzzle: "8-puzzle" });

test("arrow keys move the blank, and not off the board", async ({ page, network }) => {
  await open(page, "?start=123046758&view=play");
  // Each key is judged on the board that the earlier ones leave, however late their replies are.
  const held = network.hold("verify");
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowDown", "r"])
    await page.keyboard.press(key);
  (await held)();
  await expectPlayed(page, "RDR");
  await expect(page.locator("#game-error")).toBeEmpty();
  await expect(page.locator(".move[aria-disabled=false]")).toHaveText(["U ↑", "L ←"]);
});

test("moves that are typed or linked begin where the blank is", async ({ page }) => {
  await open(page, "?start=123046758&moves=R&view=play");
  await field(page, "Type moves").pressSequentially("dd\n");
  await expect(page.locator("#game-error")).toContainText("off the board");
  await field(page, "Type moves").fill("dr");
  await button(page, "Make").click();
  await expect(page.locator("#standing")).toHaveText("Solved in 3 moves");
});

test("takes any target, and steps through the slides to it", async ({ page }) => {
  await open(page, "?start=283104765&target=1238x4765");
  await expect(field(page, "Target")).toHaveValue("1 2 3 8 0 4 7 6 5");
  await expectSolution(page, "ULDR");
  await page.keyboard.press("ArrowRight");
  await expectRows(page, "player-board", "2_3/184/765");

  await enter(page, "Target", "123/???/???");
  await expectSolution(page, "ULD");
  await scramble(page, 9);
  await expect(page.locator("#answer")).toHaveText("9 moves");
});

testWith({ puzzle: KNIGHTS }, "a tile in colours jumps into the blank", async ({ page }) => {
  await open(page, "?start=R0GGBBYR&view=play");
  const movable = page.getByRole("button", { name: /^Slide/, disabled: false });
  await expect(movable).toHaveCount(2);
  await movable.last().click();
  await expect(page.locator("#standing")).toHaveText("Solved in 1 move");
  await expectRows(page, "game-board", "RRG/GB/BY_");
});

test("a press that changes nothing leaves the hint up", async ({ page }) => {
  await open(page, "?start=123046758&view=play");
  await button(page, "Hint").click();
  for (const name of ["Slide 8", "The blank", "Move L", "Undo", "Restart"]) {
    await button(page, name).click({ force: true });
    await expectPlayed(page, "");
    await expect(page.locator("#advice")).toHaveText("Try R next.");
  }
});
