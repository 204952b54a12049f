import { defineConfig } from "vitest/config";

export default defineConfig({
  // By default one core is left idle, which on a two-core machine doubles the time.
  test: { include: ["tests/**/*.test.ts"], maxWorkers: "100%", testTimeout: 120_000, hookTimeout: 300_000 },
});
