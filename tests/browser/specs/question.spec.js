// The page shows and answers the visitor's question, and no earlier one.

import { expect, testOnBothScreens } from "../support/fixtures.js";
import {
  button,
  EXAMPLE,
  enter,
  expectAnswered,
  expectPlayed,
  expectRows,
  field,
  open,
  settled,
  tab,
} from "../support/page.js";

const SLIDING = { puzzle: "8-puzzle" };

async function winThenEnter(page, start) {
  await open(page, "?start=123456708&moves=R&view=play");
  await expect(page.locator("#standing")).toHaveText("Solved in 1 move");
  await tab(page, "Solve").click();
  await enter(page, "Start", start);
  await tab(page, "Play").click();
  await expectPlayed(page, "");
  await expect(page.locator("#game")).not.toContainClass("won");
  await expect(page.locator("#advice")).toBeEmpty();
  await expect(page.locator(".move[aria-disabled=false]")).toHaveCount(0);
}

async function expectNoLevelLink(page) {
  await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  await button(page, "Copy the level link").click();
  await settled(page);
  await expect(page.locator("#copied")).toHaveText(/^(Start: |A level needs a solution)/);
  await expect(page.locator("#snippet")).toBeEmpty();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("untouched");
}

testOnBothScreens(
  SLIDING,
  "Play shows an unsolvable board, not the last game",
  async ({ page }) => {
    await winThenEnter(page, "213456780");
    await expectRows(page, "game-board", "213/456/78_");
    await expect(page.locator("#standing")).toHaveText("Cannot be solved");
    await expect(page.locator("#game-error")).not.toBeEmpty();
    await expectNoLevelLink(page);
  },
);

testOnBothScreens(SLIDING, "Play quotes a faulty board, not the last game", async ({ page }) => {
  await winThenEnter(page, "113456780");
  await expectRows(page, "game-board", "___/___/___");
  await expect(page.locator("#standing")).toHaveText("Check the start");
  await expect(page.locator("#game-error")).toContainText("You wrote “113456780”. Start: ");
  await expectNoLevelLink(page);
});

testOnBothScreens(
  {},
  "no panel keeps the last question during a wait",
  async ({ page, network }) => {
    await open(page, `${EXAMPLE}&step=3&moves=BC`);
    await field(page, "Start").fill("4123");
    for (const id of ["start-board", "player-board"]) await expectRows(page, id, "____/____");
    await expect(page.locator("#snippet")).toBeEmpty();
    await expectAnswered(page, false);

    const held = network.hold("solutions");
    await enter(page, "Start", "41236785");
    const release = await held;
    await expectRows(page, "player-board", "4123/5876");
    await expectAnswered(page, false);
    release();
    await expect(page.locator("#answer")).toHaveText("6 moves");
  },
);

testOnBothScreens(SLIDING, "an unsolvable board is said to be so", async ({ page }) => {
  await open(page, "?start=213456780");
  await expect(page.locator("#answer")).toHaveText("Cannot be solved");
  await expect(page.locator("#answer")).toHaveCSS("filter", "none");
  await expect(page.locator("#progress")).toBeEmpty();
  await expect(field(page, "Start")).toHaveAccessibleDescription(/^Cannot be solved: /);
});

testOnBothScreens({}, "a fault is shown under its own field", async ({ page }) => {
  await open(page, EXAMPLE);
  for (const name of ["Target", "Start"]) {
    await enter(page, name, "123");
    const message = await page.locator("#question").getByText(`${name}: `).boundingBox();
    const { x, y, height } = await field(page, name).boundingBox();
    expect(message.x).toBe(x);
    expect(message.y - (y + height)).toBeGreaterThanOrEqual(0);
    expect(message.y - (y + height)).toBeLessThan(20);
  }
});
