import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// The shell opens no window for each test, and so is much quicker.
const FIND_BROWSER = "command -v chromium-headless-shell || command -v chromium";

export default defineConfig({
  testDir: "specs",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  // A test may be the first to start a large puzzle's server.
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1280, height: 1000 },
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: {
      executablePath: execSync(FIND_BROWSER, { encoding: "utf8" }).trim(),
    },
  },
});
