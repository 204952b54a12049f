import { defineConfig } from "@playwright/test";
import usual from "../../playwright.config.ts";

export default defineConfig(usual, {
  testDir: ".",
  testMatch: "*.play.ts",
  outputDir: "../../test-results",
  timeout: 30 * 60_000,
  use: { actionTimeout: 30_000 },
});
