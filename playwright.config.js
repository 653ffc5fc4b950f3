import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/programs.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  // The engines already use every core.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    // The offline tests turn it back on.
    serviceWorkers: "block",
    launchOptions: chromiumOptions(),
  },
});
