import { defineConfig } from "vitest/config";

/** These share their modules, and so their compiled cores, which saves a third of their time. */
const OF_THE_CORE = ["tests/assembly/**/*.test.ts"];

export default defineConfig({
  test: {
    // By default one core is left idle, which on a two-core machine doubles the time.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: "core", include: OF_THE_CORE, isolate: false } },
      { extends: true, test: { name: "rest", include: ["tests/**/*.test.ts"], exclude: OF_THE_CORE } },
    ],
  },
});
