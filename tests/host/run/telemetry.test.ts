import { expect, test } from "vitest";
import { loadCore } from "../../../host/index.ts";
import { levelUp, quietRun } from "../support.ts";

const core = await loadCore();

test("each reroll and skip is one event, and the run's end sums them over pilots", async () => {
  const run = await quietRun(core);
  run.addPilot();
  run.step([], 59);
  levelUp(run);
  const first = run.offer()!.ids;
  const second = run.reroll();
  const refund = run.skip();
  levelUp(run, 1);
  run.skip();
  run.removePilot(1);
  const shared = { event: "levelup_action", run_time: 1, level: 2, pilot: 0, rerolls_left: 1 };
  expect(run.telemetry()).toEqual([
    { ...shared, action: "reroll", shown: first, xp_refund: 0 },
    { ...shared, action: "skip", shown: second, xp_refund: refund },
    expect.objectContaining({ action: "skip", pilot: 1, rerolls_left: 2 }),
  ]);

  run.dev.setInvulnerable(false);
  run.dev.spawn("brute", { count: 50, hp: 1e6 });
  run.step([], 10_000);
  expect(run.telemetry().at(-1)).toMatchObject({
    event: "run_end",
    outcome: "lost",
    ruleset: "crystals",
    rerolls_used: 1,
    levelup_skips: 2,
    rerolls_owned: 2,
    timeline: run.summary().timeline,
  });
});
