// Survival cut down to seconds, for tests of what follows a win or a loss.
import { autoplay } from "../../host/run/autoplay.ts";
import type { Run } from "../../host/index.ts";

/** A mod in which the final boss comes at once, and falls to the first hit. */
export const QUICK_WIN = {
  format: "shardwake-mod",
  version: 1,
  id: "quick-win",
  name: "Quick win",
  modes: [{ id: "survival", stages: [{ id: "shardfield", goal: 1, boss_hp_times: 0.0001 }] }],
};

/** Stands still and takes the first card, until the run ends or reaches that tick. */
export function drift(run: Run, untilTick = Infinity): Run {
  while (run.tick < untilTick && (run.status === "running" || run.status === "levelup")) {
    const [card] = run.offer()?.ids ?? [];
    if (card) run.pick(card);
    else run.step([], Math.min(600, untilTick - run.tick));
  }
  return run;
}

/** A copy of the run from a few ticks before it ends, if nobody steers. */
export async function justBeforeItsEnd(run: Run): Promise<Run> {
  const ended = drift(await run.fork());
  return drift(run, ended.tick - 5);
}

export function flown(run: Run, seconds: number): Run {
  autoplay(run, { untilTick: seconds * 60 });
  return run;
}
