// The lab, with one part of the field put back at a time.
import { Layer, TICKS_PER_SECOND, type HazardForm } from "../../../assembly/abi.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { Core, Input, Run, Setup } from "../../../host/index.ts";
import { autoplay } from "../../../host/run/autoplay.ts";
import type { Sprite } from "../../../host/run/frame.ts";
import { bible, byId } from "../support/content.ts";
import { UNSCALED } from "../support/lab.ts";
import { distance, look, spritesOn, type Point, type SeenEnemy } from "../support/watch.ts";

export type Stage = Bible["modes"][number]["stages"][number];

/** An arrival in view and a volley are both announced for less than this. */
export const WARNING_TICKS = 45;

export const QUIET_WAVE: Stage["waves"][number] = {
  ...{ from_s: 0, spawns_per_s: 0, most_alive: 1000, coin_times: 1, guests: 0, ...UNSCALED },
  mix: [{ enemy: "dummy", weight: 1 }],
};

export const survivalOf = ({ modes }: Bible): Stage => byId(modes, "survival").stages[0]!;

/** Survival sends nothing, but for what is given here. */
export function silence(copy: Bible, stage: Partial<Stage> = {}): void {
  Object.assign(survivalOf(copy), { waves: [QUIET_WAVE], surges: [], ...stage });
}

export function restoreTerrain(copy: Bible): void {
  for (const map of copy.maps) map.body_chance = byId(bible.maps, map.id).body_chance;
}

export interface Party extends Partial<Setup> {
  pilots?: number;
}

export const PARTIES: Party[] = [1, 2].flatMap((pilots) =>
  (["crystals", "reactions"] as const).map((ruleset) => ({ pilots, ruleset })),
);

/** Unarmed ships at tick 0, which gain no XP. The waves are on. */
export async function launch(core: Core, { pilots = 1, ...setup }: Party = {}): Promise<Run> {
  const run = await core.start({ seed: 7, sandbox: true, ship: "unarmed", ...setup });
  while (run.pilotCount < pilots) run.addPilot({ ship: "unarmed" });
  run.dev.setNoXp(true);
  return run;
}

function towards(from: Point, to: Point): Input {
  const far = Math.max(distance(from, to), 1);
  return { x: (to.x - from.x) / far, y: (to.y - from.y) / far };
}

/** One tick in which every ship heads for a point. */
export const headFor = (run: Run, goal: Point): number =>
  run.step(run.pilotIndexes.map((seat) => towards(run.pilot(seat), goal)));

/** Does something again and again until `isDone`, and returns how often. */
export function repeatUntil(isDone: () => unknown, action: () => unknown, most = 20_000): number {
  for (let times = 0; times <= most; times++, action()) if (isDone()) return times;
  throw new Error(`It is still not done after ${most} times.`);
}

/** Takes a tick. */
export function killAll(run: Run): void {
  run.dev.blast({ radius: 1e6 });
  run.step();
}

/** Kills all, and returns the damage dealt in the run so far. */
export function damageToClear(run: Run): number {
  killAll(run);
  autoplay(run, { untilTick: run.tick + TICKS_PER_SECOND });
  return run.summary().history.at(-1)!.damageDealt;
}

export const enemyIdOf = (run: Run, { kind }: { kind: number }): string => run.bible.enemies[kind]!.id;

export const enemiesCalled = (run: Run, id: string): SeenEnemy[] =>
  look(run).enemies.filter((enemy) => enemyIdOf(run, enemy) === id);

export const hazardsOf = (run: Run, form: HazardForm): Sprite[] =>
  spritesOn(Layer.Hazard, look(run)).filter((sprite) => sprite.form === form);
