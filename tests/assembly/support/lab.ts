// The shipped content plus a few instruments, so that a test sees one behaviour at a time whatever the balance is.
import type { Bible } from "../../../host/content/schema.ts";
import { loadCore, type Core, type Run, type Setup } from "../../../host/index.ts";
import { editedBible } from "../../host/support.ts";
import { byId } from "./content.ts";

export const TAP_DAMAGE = 10;
export const TAP_TICKS = 30;
export const THORN_DAMAGE = 10;
export const DUMMY_RADIUS_PX = 10;
export const TOUGH = 1e6;

export const UNSCALED = { hp_times: 1, speed_times: 1, damage_times: 1 };

const named = (id: string) => ({ id, name: id, text: "" });

function addInstruments(bible: Bible): void {
  const weapon = (id: string, element: string, parts: object) => ({
    ...named(id),
    ...{ icon: "target", element, motion: "still", radius_px: 1, range_px: 400 },
    ...{ mods: [], evolution: named(`${id}-evolved`), rules: [], ...parts },
  });
  const post = (id: string, touch_damage: number) => ({
    ...named(id),
    ...{ shape: "drifter", color: "#ffffff", hp: TOUGH, radius_px: DUMMY_RADIUS_PX, speed_px_per_s: 0, xp: 0 },
    touch_damage,
  });
  // A tap hits its target at once and does nothing else. A dud is a mine that is gone before it arms.
  const tap = { emitter: "target", form: "bolt", damage: TAP_DAMAGE, cooldown_s: TAP_TICKS / 60 };
  const dud = weapon("dud", "light", { emitter: "rear", form: "mine", damage: 0, cooldown_s: 60 });
  // The schema fills in the defaults when the core loads.
  (bible.weapons as object[]).push(dud, ...bible.elements.map(({ id }) => weapon(`tap-${id}`, id, tap)));
  (bible.enemies as object[]).push(post("dummy", 0), post("thorn", THORN_DAMAGE));
  bible.ships.push({ ...bible.ships[0]!, ...named("unarmed"), starter: "dud", bonuses: [], rule: "", perks: [] });
}

function removeLuck(bible: Bible): void {
  byId(bible.stats, "crit").base = 0;
  for (const pickup of bible.pickups) pickup.chance = pickup.id === "gem" ? 1 : 0;
  for (const stage of byId(bible.modes, "survival").stages) {
    Object.assign(stage, { xp_times: 1, damage_times: 1, sites_every_s: 0 });
    for (const wave of stage.waves) Object.assign(wave, UNSCALED);
  }
  for (const map of bible.maps) Object.assign(map, { body_chance: 0, perks: [], hazard: "" });
  bible.traits = [];
}

export function loadLab(edit: (bible: Bible) => unknown = () => undefined): Promise<Core> {
  const bible = editedBible((copy) => {
    addInstruments(copy);
    removeLuck(copy);
    edit(copy);
  });
  return loadCore({ bible });
}

/** Empty space around an unarmed ship at the origin, which can be hurt and gains no XP. */
export async function emptySpace(core: Core, setup: Partial<Setup> = {}): Promise<Run> {
  const run = await core.start({ seed: 7, sandbox: true, ship: "unarmed", ...setup });
  run.dev.setWaves(false);
  run.dev.setNoXp(true);
  run.step([], 2);
  run.drainEvents();
  return run;
}

export function grant(run: Run, ...cards: string[]): void {
  for (const card of cards) run.dev.grant(card);
}

/** Enemies arrive at the end of a tick, so this takes one. */
export function place(run: Run, enemy: string, places: [x: number, y: number][], hp?: number): void {
  for (const [x, y] of places) run.dev.spawn(enemy, { x, y, hp });
  run.step();
}

/** A square lattice around a point, without the point itself, too loose for its enemies to push each other. */
export function lattice(reach: number, centreX = 0): [number, number][] {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => (index - reach) * 32);
  return steps.flatMap((x) => steps.filter((y) => x !== 0 || y !== 0).map((y): [number, number] => [centreX + x, y]));
}

/** One thorn touches a ship and is removed. */
export function prick(run: Run, pilot = 0): void {
  const { x, y } = run.pilot(pilot);
  place(run, "thorn", [[x + DUMMY_RADIUS_PX, y]]);
  run.step();
  run.dev.blast({ x: x + DUMMY_RADIUS_PX, y, radius: 20 });
  run.step();
}

/** Destroys a ship that is not protected, with the core's own rules. */
export function bringDown(run: Run, pilot = 0): void {
  const { x, y } = run.pilot(pilot);
  for (let tick = 0; run.pilot(pilot).hp > 0 && tick < 10_000; tick++) {
    if (tick % 5 === 0) run.dev.spawn("thorn", { x, y });
    if (tick % 5 === 3) run.dev.blast({ x, y, radius: 30 });
    run.step();
  }
  if (run.status === "running") run.dev.blast({ x, y, radius: 30 });
}
