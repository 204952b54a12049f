// A real Survival run: its worst minute on each build and in an interpreter, and how fast its replay plays.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TICKS_PER_SECOND } from "../assembly/abi.ts";
import { fullShop } from "../host/content/full-shop.ts";
import { autoplay } from "../host/run/autoplay.ts";
import { BUILDS, bibleOf, loadCore } from "../host/core.ts";
import { internalsOf } from "../host/run/run.ts";
import type { Core, Run } from "../host/run/api.ts";
import { cpuClock } from "../host/node/cpu-clock.ts";
import { inCheckout } from "../scripts/generated.ts";
import { measureCopying, type Copying } from "./operations.ts";

const MINUTE_TICKS = 60 * TICKS_PER_SECOND;
const MINUTE_MS = 60_000;
const PASSES = 4;
/** The minutes before the last boss, all of which a run plays whole. */
const MINUTES = 14;

export interface SurvivalFigures {
  /** From 1. */
  worstMinute: number;
  mostEnemies: number;
  /** Multiples of real time for that minute, the autopilot included. Null where the engine is not installed. */
  timesRealTime: Record<string, number | null>;
  replayTimesRealTime: number;
  /** At the start of that minute. */
  copying: Copying;
}

async function timed(work: () => unknown): Promise<number> {
  const began = cpuClock();
  await work();
  return cpuClock() - began;
}

/** The weakest TV's stand-in: JavaScriptCore's interpreter, on the scalar build. It times itself by the wall. */
function minuteInJsc(from: Run, expected: string): number | null {
  const { instance } = internalsOf(from);
  const folder = mkdtempSync(join(tmpdir(), "shardwake-bench-"));
  try {
    const state = join(folder, "state.bin");
    writeFileSync(state, instance.bytes(instance.address("STATE_PTR"), instance.call.snapshot()));
    const script = [inCheckout("bench/jsc-minute.js"), "--", inCheckout("build/core-scalar.wasm"), state];
    const { error, stdout, stderr } = spawnSync("jsc", ["--useJIT=false", ...script], { encoding: "utf8" });
    if (error) return null;
    const [ms, checksum] = stdout.trim().split(" ");
    if (checksum !== expected) throw new Error(`jsc did not play the same minute: ${stdout}${stderr}`);
    return MINUTE_MS / Number(ms);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function playByMinute(core: Core): Promise<{ run: Run; minutes: { snapshot: Uint8Array; ms: number }[] }> {
  const heaviest = { ruleset: "reactions", difficulty: "hard", shop: fullShop(bibleOf(core)) } as const;
  const run = await core.start({ seed: 1, sandbox: true, ...heaviest });
  run.dev.setInvulnerable(true);
  const minutes = [];
  while (minutes.length < MINUTES) {
    const snapshot = run.snapshot();
    minutes.push({ snapshot, ms: await timed(() => autoplay(run, { untilTick: run.tick + MINUTE_TICKS })) });
  }
  return { run, minutes };
}

export async function measureSurvival(): Promise<SurvivalFigures> {
  const core = await loadCore();
  const { run, minutes } = await playByMinute(core);
  // Each minute keeps its least time, or the compiler's warm-up and the machine's hiccups would choose the worst.
  for (let pass = 1; pass < PASSES; pass++) {
    const again = await playByMinute(core);
    for (const [at, minute] of minutes.entries()) minute.ms = Math.min(minute.ms, again.minutes[at]?.ms ?? Infinity);
  }
  const worst = minutes.reduce((a, b) => (b.ms > a.ms ? b : a));

  const timesRealTime: SurvivalFigures["timesRealTime"] = {};
  let mostEnemies = 0;
  let checksum = "";
  for (const build of BUILDS) {
    const minute = await (await loadCore({ build })).restore(worst.snapshot);
    const onTick = ({ enemyCount }: Run): void => void (mostEnemies = Math.max(mostEnemies, enemyCount));
    const ms = await timed(() => autoplay(minute, { untilTick: minute.tick + MINUTE_TICKS, onTick }));
    timesRealTime[build] = MINUTE_MS / ms;
    checksum = minute.checksum();
  }
  timesRealTime.jsc = minuteInJsc(await core.restore(worst.snapshot), checksum);

  const replay = run.replay();
  const replayTimesRealTime = (minutes.length * MINUTE_MS) / (await timed(() => core.playReplay(replay)));
  const copying = await measureCopying(core, await core.restore(worst.snapshot));
  return { worstMinute: minutes.indexOf(worst) + 1, mostEnemies, timesRealTime, replayTimesRealTime, copying };
}
