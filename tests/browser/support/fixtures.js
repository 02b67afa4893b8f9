// Gives each test a server, and fails it on any console error or request to another host.

import { writeFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { ROOT, startProxy, startServer } from "./servers.js";

export { expect };

export const test = base.extend({
  /** The name of a file in puzzles/, or a puzzle file's content. */
  puzzle: [null, { option: true }],
  prefix: [null, { option: true }],

  baseURL: async ({ puzzle, prefix }, use, testInfo) => {
    let file = puzzle && `${ROOT}/puzzles/${puzzle}.json`;
    if (puzzle?.moves) {
      file = testInfo.outputPath("puzzle.json");
      await writeFile(file, JSON.stringify(puzzle));
    }
    const server = await startServer(file);
    const proxy = prefix && (await startProxy(server.url, prefix));
    await use((proxy ?? server).url);
    proxy?.stop();
    server.stop();
  },

  /** Chromium logs an error for each failed call. A test lists those that it provokes. */
  provoked: [
    async ({ page, baseURL }, use) => {
      const [faults, provoked] = [[], []];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => {
        if (message.type() !== "error") return;
        const status = /^Failed to load resource: .* status of (\d+)/.exec(message.text())?.[1];
        const route = message.location().url.replace(baseURL, "");
        faults.push(status ? `${status} ${route}` : message.text());
      });
      page.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(baseURL) && !/^(data|blob):/.test(url)) faults.push(`fetched ${url}`);
      });
      await use(provoked);
      await expect.poll(() => faults.toSorted()).toEqual(provoked.toSorted());
    },
    { auto: true },
  ],
});
