// Gives each test a server behind a proxy, and fails it on a console error or a foreign request.

import { test as base, expect } from "@playwright/test";
import { startProxy } from "./proxy.js";
import { startServer } from "./server.js";

export { expect };

/** Chromium logs each refusal and outage. What the page makes of them is for the tests to check. */
const FAILED_CALL = /^Failed to load resource: (net::|.* status of (413|422|502|503))/;

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  puzzle: ["magic-squares", { option: true }],
  prefix: ["/", { option: true }],

  /** Gives the address of a server for a puzzle. Servers hold no state, so tests share them. */
  serverFor: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
    async ({}, use) => {
      const servers = new Map();
      await use(async (puzzle) => {
        const key = JSON.stringify(puzzle);
        if (!servers.has(key)) servers.set(key, await startServer(puzzle));
        return servers.get(key).url;
      });
      for (const server of servers.values()) server.stop();
    },
    { scope: "worker" },
  ],

  network: async ({ serverFor, puzzle, prefix }, use) => {
    const proxy = await startProxy(await serverFor(puzzle), prefix);
    await use(proxy);
    proxy.stop();
  },

  baseURL: ({ network }, use) => use(network.url),

  /** A test lists here any console error that it provokes. */
  provoked: [
    async ({ page, baseURL }, use) => {
      const [faults, provoked] = [[], []];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => {
        const text = message.text();
        if (message.type() === "error" && !FAILED_CALL.test(text)) faults.push(text);
      });
      page.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(baseURL) && !/^(data|blob):/.test(url)) faults.push(`fetched ${url}`);
      });
      await use(provoked);
      await expect.poll(() => faults).toEqual(provoked);
    },
    { auto: true },
  ],
});

/** A test with options of its own, such as `puzzle`. */
export function testWith(options, title, body) {
  test.describe(() => {
    test.use(options);
    test(title, body);
  });
}

/** The same test on a wide screen and on a phone. */
export function testOnBothScreens(options, title, body) {
  testWith(options, `${title}, on a wide screen`, body);
  testWith({ ...options, ...PHONE }, `${title}, on a phone`, body);
}
