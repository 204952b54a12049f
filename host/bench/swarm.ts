// The benchmark's workload: the game's own Swarm mode, with a full build flying circles through a converged crowd.
import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { copyDefaultBible } from "../content/default-bible.ts";
import type { Bible } from "../content/schema.ts";
import type { Core, Input, Ruleset, Run } from "../run/api.ts";
import { crowdingOf, enemyPoints, type Crowding } from "./crowd.ts";
import type { Subject } from "./timing.ts";

/** One of each element, so that Reactions has every pair to work with. */
const WEAPONS = ["blaster", "orbit", "nova", "tesla", "well", "mines"];
/** At Swarm's own hit points this build would kill a small crowd before it could gather, and the tick would be idle. */
export const HP_TIMES = 600;
const CIRCLE_RADIANS_PER_TICK = 1 / TICKS_PER_SECOND;

type Wave = Bible["modes"][number]["stages"][number]["waves"][number];

export const swarmWavesOf = ({ modes }: Bible): Wave[] =>
  modes.filter(({ director }) => director === "swarm").flatMap(({ stages }) => stages.flatMap(({ waves }) => waves));

/** Makes Swarm's enemies tough enough to crowd around the benchmark's build. */
export function benchmarkBible(bible = copyDefaultBible()): Bible {
  for (const wave of swarmWavesOf(bible)) wave.hp_times = HP_TIMES;
  return bible;
}

/** The stick that flies a circle of about 200 px radius. Rounding to whole steps keeps it the same on every engine. */
export function circlingInput(tick: number): Input {
  const radians = tick * CIRCLE_RADIANS_PER_TICK;
  return { x: Math.round(Math.cos(radians) * 127) / 127, y: Math.round(Math.sin(radians) * 127) / 127 };
}

export function flyCircles(run: Run, ticks: number): void {
  for (let flown = 0; flown < ticks; flown++) run.step([circlingInput(run.tick)]);
}

/** A run with six evolved weapons, an invulnerable pilot and XP off. `core` must have `benchmarkBible()`. */
export async function startSwarm(core: Core, enemies: number, ruleset: Ruleset): Promise<Run> {
  const run = await core.start({ seed: 1, mode: "swarm", ruleset, enemies, sandbox: true });
  run.dev.setInvulnerable(true);
  run.dev.setNoXp(true);
  // The core may be of release 1's package, which `bibleOf` does not know.
  const weapons = core.bible.weapons as Bible["weapons"];
  for (const { id, mods } of weapons.filter((weapon) => WEAPONS.includes(weapon.id))) {
    for (const card of [`weapon:${id}`, ...mods.map((mod) => `wm:${id}:${mod.id}`), `evolve:${id}`])
      run.dev.grant(card);
  }
  return run;
}

/** Long enough for the outermost enemies to reach the crowd. */
export const convergenceTicks = (enemies: number): number => Math.round(900 + 4 * Math.sqrt(enemies));

/** About as much work in every batch, whatever the count, and whole pairs of the horde's alternating ticks. */
export const batchTicks = (enemies: number): number => 2 * Math.max(4, Math.round(200_000 / enemies));

export interface WorkloadFacts extends Crowding {
  killsPerTick: number;
  checksum: string;
}

export interface Workload extends Subject {
  /** What the work was like, once it is done. */
  facts(): WorkloadFacts;
}

export function swarmWorkload(run: Run): Workload {
  const { tick, kills } = run;
  const ticks = batchTicks(run.setup.enemies);
  return {
    runBatch() {
      flyCircles(run, ticks);
      return ticks;
    },
    facts() {
      const killsPerTick = (run.kills - kills) / (run.tick - tick);
      return { ...crowdingOf(enemyPoints(run)), killsPerTick, checksum: run.checksum() };
    },
  };
}
