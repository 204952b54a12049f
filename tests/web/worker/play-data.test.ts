import { expect, it } from "vitest";
import { loadCore } from "../../../host/index.ts";
import { playDataOf } from "../../../web/worker/play-data.ts";
import type { RunState } from "../../../web/worker/protocol.ts";
import { readRun } from "../../../web/worker/read-state.ts";

/** The first pilot owns no reroll and skips; the second owns three, rerolls and picks. */
async function playData(source: object) {
  const run = await (await loadCore()).start({ seed: 1, sandbox: true });
  run.addPilot({ shop: { "levelup-reroll": 3 } });
  for (const seat of run.pilotIndexes) run.dev.grantXp(run.pilot(seat).xpToNext, seat);
  run.step();
  run.skip();
  run.pick(run.reroll()[0]!);
  return playDataOf(run, { ...readRun(run), source } as RunState);
}

it("a local run's play data has every pilot", async () => {
  expect(await playData({ kind: "local" })).toMatchObject([
    { action: "skip", pilot: 0 },
    { action: "reroll", pilot: 1 },
    { outcome: "quit", rerolls_used: 1, levelup_skips: 1, timeline: [{ pilot: 0 }, { pilot: 1 }, { pilot: 1 }] },
  ]);
});

it("an online run's has only this device's pilot, with its own budget", async () => {
  expect(await playData({ kind: "online", seat: 1 })).toMatchObject([
    { action: "reroll", pilot: 1 },
    { rerolls_owned: 3, rerolls_used: 1, levelup_skips: 0, timeline: [{ pilot: 1 }, { pilot: 1 }] },
  ]);
});
