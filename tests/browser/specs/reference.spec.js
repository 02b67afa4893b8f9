import { expect, PHONE, test, testWith } from "../support/fixtures.js";
import { EXAMPLE, expectSolution, open } from "../support/page.js";
import { STRIPES } from "../support/puzzles.js";

for (const prefix of ["/", "/tools/squares/"]) {
  test.describe(`served at ${prefix}`, () => {
    test.use({ prefix });

    test("the playground leads to a reference that tries out a call", async ({ page, baseURL }) => {
      await open(page, EXAMPLE);
      await expectSolution(page, "BCABCCB");
      await expect(page.locator("#snippet")).toContainText(`'${baseURL}solve'`);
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

      await page.getByRole("link", { name: "Playground" }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Magic Squares");
    });
  });
}

testWith(
  PHONE,
  "the reference has a title, fits a phone and links its licence",
  async ({ page, request }) => {
    const { license } = (await (await request.get("openapi.json")).json()).info;
    await page.goto("docs");
    await expect(page).toHaveTitle("msquare API reference");
    await expect(page.locator(".info__license")).toHaveText(license.name);
    await expect(page.locator(".info__license a")).toHaveAttribute("href", license.url);
    expect(await page.evaluate(() => document.documentElement.clientWidth)).toBe(
      PHONE.viewport.width,
    );
  },
);

test("the playground is also at index.html", async ({ page }) => {
  await open(page, `index.html${EXAMPLE}`);
  await expectSolution(page, "BCABCCB");
});

/** Quicker than a real click, which scrolls and then waits for Swagger UI to come to rest. */
const press = (operation, control) => operation.locator(control).dispatchEvent("click");

for (const puzzle of ["magic-squares", "pocket-cube", "loopover-4x4", STRIPES, "8-puzzle"]) {
  testWith(
    { puzzle },
    `every example for ${puzzle.name ?? puzzle} runs as offered`,
    async ({ page, baseURL }) => {
      await page.goto("docs");
      await expect(page.locator(".opblock").first()).toBeVisible();
      const calls = {};
      for (const operation of await page.locator(".opblock").all()) {
        await press(operation, ".opblock-summary-control");
        await press(operation, ".try-out__btn");
        const [response] = await Promise.all([
          page.waitForResponse((one) => one.request().resourceType() === "fetch"),
          press(operation, ".execute"),
        ]);
        const request = response.request();
        const name = `${request.method()} ${request.url().slice(baseURL.length).split("?")[0]}`;
        expect(response.status(), name).toBe(200);
        calls[name] = {
          sent: request.postDataJSON(),
          answer: await response.json().catch(() => null),
        };
        await press(operation, ".opblock-summary-control");
      }

      const solutions = [
        calls["GET solve"].answer,
        calls["POST solve"].answer,
        calls["POST solutions"].answer,
        calls["POST verify"].answer.best,
        calls["GET scramble"].answer.results[0],
        ...calls["POST solve/batch"].answer.results.map(({ solution }) => solution),
      ];
      for (const { steps } of solutions) expect(steps).toBeGreaterThan(0);
      for (const name of ["POST apply", "POST verify"])
        expect(calls[name].sent.moves.length, name).toBeGreaterThan(0);
    },
  );
}
