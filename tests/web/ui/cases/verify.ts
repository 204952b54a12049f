import type { BuildResult } from "../../../../host/pins/verify.ts";
import type { Screen } from "../../../../web/ui/screen.ts";
import { VerifyScreen } from "../../../../web/ui/screens/verify.ts";

/** A check of two pins on both builds, with these results so far. */
export function verifyScreen(...results: BuildResult[]): VerifyScreen {
  const browser = "Samsung Internet 27 on ChromeOS";
  const screen = new VerifyScreen({ browser, rulesVersion: 12, builds: ["simd", "scalar"], pinCount: 2 });
  screen.show({ fraction: results.length / 4, results });
  return screen;
}

const unloaded = `The game core could not be loaded: http://tv.example/games/shardwake/assets/core-Dx81kPq2.wasm: ${"no ".repeat(99)}`;
const differs =
  "checkpoint 12 of 19 (tick 36000) differs in world, pilots, horde, shots, hazards, pickups, spawns, levelup: fullChecksum 2845a6c4439e2086, pinned 7d3d7260c5eca681";

export const cases: Record<string, () => Screen<unknown>> = {
  "verify running": () => verifyScreen(),
  "verify gone wrong": () =>
    verifyScreen(
      { build: "simd", pin: "clip", verdict: "not-run", cause: unloaded },
      { build: "scalar", pin: "clip", verdict: "pass" },
      { build: "simd", pin: "swarm-large", verdict: "not-run", cause: unloaded },
      { build: "scalar", pin: "swarm-large", verdict: "fail", cause: differs },
    ),
};
