// What a visitor does to the playground, and sees on it.

import { execSync } from "node:child_process";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "./fixtures.js";

/** The contest's example, whose first shortest solution is BCABCCB. */
export const EXAMPLE = "?target=26845731";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });

export async function open(page, query = "") {
  await page.goto(`./${query}`);
  await expect(page.getByRole("main")).toBeVisible();
}

export async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).blur();
}

/** Reads the tiles by where they are on the screen, once they have come to rest. */
export async function expectRows(page, boardId, rows) {
  const read = (tiles) => {
    if (tiles.some((tile) => tile.getAnimations().length > 0)) return "moving";
    const placed = tiles.map((tile) => ({ tile, box: tile.getBoundingClientRect() }));
    placed.sort((a, b) => Math.round(a.box.y - b.box.y) || a.box.x - b.box.x);
    return [...Map.groupBy(placed, ({ box }) => Math.round(box.y)).values()]
      .map((row) => row.map(({ tile }) => tile.textContent).join(""))
      .join("/");
  };
  await expect.poll(() => page.locator(`#${boardId} .tile`).evaluateAll(read)).toBe(rows);
}

export async function expectSolution(page, names) {
  await expect(page.locator("#solution-moves li")).toHaveText([...names]);
}

export async function copied(page, what) {
  await button(page, `Copy the ${what}`).click();
  await expect(page.locator("#copied")).toHaveText("Copied.");
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function runCopied(page, what) {
  const env = { ...process.env, no_proxy: "127.0.0.1" };
  return JSON.parse(execSync(await copied(page, what), { env, stdio: "pipe", timeout: 10_000 }));
}

export async function expectAccessibleAndFitting(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((n) => n.target)}`)).toEqual([]);
  const overflowing = await page
    .locator("html, .card")
    .evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).length);
  expect(overflowing).toBe(0);
}

/** Holds back the next answer from a route. `release` lets it through to the page. */
export async function holdNext(page, route) {
  let arrived;
  const held = new Promise((resolve) => {
    arrived = resolve;
  });
  await page.route(`**/${route}`, (call) => arrived(call), { times: 1 });
  const release = async () => {
    const call = await held;
    await call.continue();
    await (await call.request().response()).finished();
    // By the end of another round trip, the page has dealt with the late answer.
    await page.evaluate(() => fetch("healthz").then((answer) => answer.text()));
  };
  return { held, release };
}
