import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/programs.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  // The engines use every core, but much of a test is loading pages and waiting for clocks.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
    // The offline tests turn it back on.
    serviceWorkers: "block",
    launchOptions: chromiumOptions(),
  },
});
