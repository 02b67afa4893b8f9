import { expect, test } from "../support/fixtures.js";
import {
  button,
  EXAMPLE,
  enter,
  expectAccessibleAndFitting,
  fault,
  field,
  open,
  tab,
} from "../support/page.js";

async function tabTo(page, control) {
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element.matches(":focus"))) break;
    await page.keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
}

test("works by keyboard alone", async ({ page }) => {
  const { keyboard } = page;
  await open(page, "?target=62845731");
  await tabTo(page, button(page, "Cell 1: tile 6"));
  for (const key of ["Space", "Tab", "Enter"]) await keyboard.press(key);
  await expect(field(page, "Target")).toHaveValue("2 6 8 4 5 7 3 1");
  await expect(page.locator("#answer")).toHaveText("7 moves");

  await tabTo(page, field(page, "Target"));
  await keyboard.type("26845731\n");
  await expect(page.locator("#player")).toBeFocused();
  await keyboard.press("]");
  await expect(page.locator("#solution-number")).toContainText("2 of 4");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "a"]) await keyboard.press(key);
  await expect(page.locator("#progress")).toHaveText("Step 1 of 7");

  await tabTo(page, tab(page, "Play"));
  for (const key of ["Enter", "b", "Control+c", "a", "Backspace", "?"]) await keyboard.press(key);
  await expect(page.locator("#advice")).toHaveText("Try C next.");
  await expect(page.locator("#played-moves li")).toHaveText(["B"]);

  await tabTo(page, page.getByRole("slider"));
  for (const key of ["End", "Tab", "Enter"]) await keyboard.press(key);
  await expect(page.locator("#standing")).toHaveText("22 moves to go");
});

for (const [colorScheme, background, width] of [
  ["light", "rgb(244, 243, 239)", 1280],
  ["dark", "rgb(18, 20, 27)", 320],
]) {
  test(`passes axe-core and fits, ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await open(page, `${EXAMPLE}&step=3&moves=BCC`);
    await expect(page.locator("body")).toHaveCSS("background-color", background);
    await expectAccessibleAndFitting(page);

    await tab(page, "Play").click();
    await button(page, "Hint").click();
    await expect(page.locator(".hinted")).toBeVisible();
    await expectAccessibleAndFitting(page);

    await tab(page, "Solve").click();
    await enter(page, "Target", "2684 1375");
    await expect(fault(page)).toContainText(/^Target: .*ambiguous/);
    await expectAccessibleAndFitting(page);
  });
}
