import { expect, test } from "../support/fixtures.js";
import { EXAMPLE, expectSolution, open } from "../support/page.js";

for (const prefix of [null, "/tools/squares/"]) {
  test.describe(prefix ? "behind a proxy's path prefix" : "served directly", () => {
    test.use({ prefix });

    test("the playground leads to a reference that tries out a call", async ({ page, baseURL }) => {
      await open(page, EXAMPLE);
      await expectSolution(page, "BCABCCB");
      await expect(page.locator("#solve-command")).toContainText(`'${baseURL}solve'`);
      await expect(page).toHaveURL(`${baseURL}?start=12345678&target=26845731`);

      await page.getByRole("link", { name: "API reference" }).click();
      await expect(page).toHaveURL(`${baseURL}docs/`);
      const solve = page.locator(".opblock-post", { has: page.locator('[data-path="/solve"]') });
      await solve.locator(".opblock-summary-control").click();
      await solve.getByRole("button", { name: "Try it out" }).click();
      await solve.locator("textarea").fill('{"target":"26845731"}');
      await solve.getByRole("button", { name: "Execute" }).click();
      await expect(solve.locator(".request-url")).toContainText(`${baseURL}solve`);
      await expect(solve.locator(".live-responses-table")).toContainText('"moves": "BCABCCB"');
    });
  });
}
