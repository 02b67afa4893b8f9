// Each press acts, and on the boards as typed, while every reply is delayed.

import { expect, PHONE, test, testWith } from "../support/fixtures.js";
import {
  button,
  cells,
  copied,
  EXAMPLE,
  enter,
  expectPlayed,
  expectSolution,
  field,
  open,
  PRESSES,
  scramble,
  settled,
  tab,
} from "../support/page.js";
import { FAULTS } from "../support/proxy.js";

/** Where the buttons lie on the page, but for those in and under a solution, which is shown whole. */
function buttonPlaces(page) {
  return page.locator("button:visible:not(.chip, #share *)").evaluateAll((buttons) =>
    buttons.map((one) => {
      const { x, y } = one.getBoundingClientRect();
      return [Math.round(x + scrollX), Math.round(y + scrollY)];
    }),
  );
}

for (const [way, press] of Object.entries(PRESSES)) {
  test.describe(`by ${way}`, () => {
    if (way === "touch") test.use(PHONE);
    test.beforeEach(async ({ page, network }) => {
      await open(page, EXAMPLE);
      network.spoil("*", FAULTS.delayed);
    });

    test("Copy gives the link of the board just typed", async ({ page, baseURL }) => {
      await field(page, "Target").fill("4123/5876");
      expect(await copied(page, "solution link", press)).toBe(
        `${baseURL}?start=12345678&target=41236785`,
      );
    });

    test("Scramble, Watch, a move and a tile act on the board just typed", async ({ page }) => {
      await field(page, "Start").fill("87654321");
      await press(button(page, "Scramble"));
      await expect(field(page, "Target")).not.toHaveValue("2 6 8 4 5 7 3 1");
      await settled(page);
      await expect(field(page, "Start")).toHaveValue("8 7 6 5 4 3 2 1");
      await expect(page.locator("#answer")).toHaveText("7 moves");

      await field(page, "Target").fill("12345678");
      await press(button(page, "Watch"));
      await expect(page.locator("#progress")).toHaveText("Step 1 of 1");

      await field(page, "Start").fill("12345678");
      await press(tab(page, "Play"));
      await press(button(page, "Move B"));
      await expect(page.locator("#standing")).toHaveText("3 moves to go");

      await press(tab(page, "Solve"));
      await field(page, "Target").fill("14236785");
      for (const cell of [0, 1]) await press(cells(page, "Target").nth(cell));
      await expectSolution(page, "B");
    });

    test("a faulty board is kept, with the reason, until it is mended", async ({ page }) => {
      await page.evaluate(() => navigator.clipboard.writeText("untouched"));
      await field(page, "Target").fill("4123 5876");
      const [tile, copy] = [cells(page, "Target").first(), button(page, "Copy the level link")];
      for (const [control, slot] of [
        [tile, "#target-error"],
        [button(page, "Reverse"), "#target-error"],
        [copy, "#copied"],
      ]) {
        await press(control);
        await settled(page);
        await expect(
          page.getByText(/^Target: .*ambiguous/).and(page.locator(slot)),
        ).toBeInViewport();
        await expect(field(page, "Target")).toHaveValue("4123 5876");
      }
      expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("untouched");

      await field(page, "Target").fill("4123/5876");
      await press(button(page, "Solve"));
      await expect(page.locator("#progress")).toHaveText("Step 1 of 1");
      await expect(page.locator(".error:not(:empty)")).toHaveCount(0);
    });

    test("Undo ten times in one place takes back ten moves", async ({ page }) => {
      await press(tab(page, "Play"));
      await field(page, "Type moves").pressSequentially("bcabccbbcabc\n");
      await expectPlayed(page, "BCABCCBBCABC");
      await button(page, "Undo").scrollIntoViewIfNeeded();
      const { x, y } = await button(page, "Undo").boundingBox();
      for (let presses = 0; presses < 10; presses++) {
        if (way === "touch") await page.touchscreen.tap(x + 9, y + 9);
        else await page.mouse.click(x + 9, y + 9, { delay: 200 });
      }
      await expectPlayed(page, "BC");
    });
  });
}

for (const width of [320, 800, 1280]) {
  test(`no button moves as the page changes, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(page, EXAMPLE);
    const changes = {
      Solve: [
        () => button(page, "Watch").click(),
        () => enter(page, "Start", "2684 1375"),
        () => enter(page, "Start", "RRRRGGGG"),
        () => scramble(page, 2),
      ],
      Play: [
        () => field(page, "Type moves").fill("bc".repeat(40)),
        () => button(page, "Make").click(),
        () => field(page, "Type moves").pressSequentially("z\n"),
        () => scramble(page, 22),
      ],
    };
    for (const view of ["Solve", "Play"]) {
      await tab(page, view).click();
      const places = await buttonPlaces(page);
      for (const change of changes[view]) {
        await change();
        await settled(page);
        expect(await buttonPlaces(page)).toEqual(places);
      }
    }
  });
}

testWith(PHONE, "Solve brings the answer into view on a phone", async ({ page }) => {
  await open(page);
  await expect(page.locator("#player-board")).not.toBeInViewport();
  await button(page, "Solve").tap();
  for (const id of ["#answer", "#player-board", "#watch"]) {
    await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
  }
});

testWith(
  { ...PHONE, viewport: { width: 320, height: 568 } },
  "the slider reaches every distance at 320 px",
  async ({ page }) => {
    await open(page, EXAMPLE);
    const slider = page.getByRole("slider");
    await slider.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await slider.boundingBox();
    const reached = new Set();
    for (let along = 2; along < width; along += 8) {
      await page.touchscreen.tap(x + along, y + height / 2);
      reached.add(await page.getByRole("slider").inputValue());
    }
    expect(reached.size).toBe(23);
  },
);
