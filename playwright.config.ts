import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/e2e/support/browser.ts";

export default defineConfig({
  testDir: "tests/e2e",
  testMatch: "**/*.spec.ts",
  // Rendering in software takes every core, so a second browser only slows the first.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    launchOptions: chromiumOptions(),
    // Small, because a frame's cost is in its pixels.
    viewport: { width: 800, height: 450 },
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
