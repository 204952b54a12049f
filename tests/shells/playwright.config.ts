import { defineConfig } from "@playwright/test";
import base from "../../playwright.config.ts";

export default defineConfig({
  ...base,
  testDir: "..",
  testMatch: ["shells/*.spec.ts", "e2e/{element,bundle}.spec.ts"],
  timeout: 300_000,
  expect: { timeout: 90_000 },
});
