// One autopilot run, with its invariants checked as it goes. A broken one throws.
import assert from "node:assert/strict";
import { Layer, MAX_PILOTS, OFFER_SIZE, TICKS_PER_SECOND, WEAPON_SLOTS } from "../../assembly/abi.ts";
import { fullShop } from "../../host/content/full-shop.ts";
import { RULESETS } from "../../host/content/layout/parts.ts";
import type { Bible } from "../../host/content/schema.ts";
import { autopilotStep, cardFor, POLICIES } from "../../host/run/autoplay.ts";
import { bibleOf } from "../../host/core.ts";
import type { Core, Run, Setup } from "../../host/index.ts";
import { Ledger } from "./ledger.ts";
import { assertNothingTrapped, insideTerrain } from "./terrain.ts";

const SWARM_ENEMIES = 1000;
const BREACH_ENEMIES = 2000;
/** Odd, so that both of the horde's alternating ticks are seen. */
const TERRAIN_CHECK_TICKS = 7;
/** A guided run has its last bosses killed for it from here on. */
const GUIDED_TICKS = 14.5 * 60 * TICKS_PER_SECOND;
const AUDIT_TICKS = 60 * TICKS_PER_SECOND;
/** Long enough for a gem to cross the furthest that a ship can fly in a run. */
const SWEEP_TICKS = 20_000;
const FRESH_GEM_TICKS = 2 * TICKS_PER_SECOND;

export interface SoakResult {
  mode: string;
  /** A run that is won flies on into the Breach where it can, and still counts as won. */
  status: string;
  breached: boolean;
  ticks: number;
  /** Whether its XP, gold and damage could be followed to its end, or to its Breach. */
  audited: boolean;
}

interface Variant {
  setup: Setup;
  pilots: number;
  policy: (typeof POLICIES)[number];
  /** Cannot be hurt before the Breach, so that the late waves are seen at every depth. */
  guided: boolean;
}

/** Even seeds go through the modes, and odd ones through Survival's depths and maps. */
function placeOf(seed: number, { modes, maps, depths }: Bible): Partial<Setup> {
  const turn = Math.floor(seed / 2);
  if (seed % 2 === 0) return { mode: modes[turn % modes.length]?.id };
  const levels = depths.length + 1;
  return { depth: turn % levels, map: maps[(turn + Math.floor(turn / levels)) % maps.length]?.id };
}

/** The other choices vary independently of the place. */
function variantOf(seed: number, bible: Bible): Variant {
  let bits = Math.imul(seed + 1, 0x9e3779b1) >>> 8;
  const any = <Choice>(choices: readonly Choice[]): Choice => {
    const choice = choices[bits % choices.length] as Choice;
    bits = Math.floor(bits / choices.length);
    return choice;
  };
  const setup = {
    ...{ seed, sandbox: true, enemies: SWARM_ENEMIES, ...placeOf(seed, bible) },
    ...{ ruleset: any(RULESETS), difficulty: any(bible.difficulties).id, ship: any(bible.ships).id },
    shop: any([{}, fullShop(bible)]),
  };
  return { setup, pilots: any([1, 1, 1, 2, MAX_PILOTS]), policy: any(POLICIES), guided: seed % 6 === 1 };
}

function checkBounds(run: Run, bible: Bible): void {
  const { x, y } = run.frame();
  assert.ok(x.every(Number.isFinite) && y.every(Number.isFinite), "a position is not finite");
  const isSwarm = bible.modes.some(({ id, director }) => id === run.setup.mode && director === "swarm");
  const capacity = run.info().breach?.ceiling ?? (isSwarm ? SWARM_ENEMIES : bible.rules.max_enemies);
  assert.ok(run.enemyCount <= capacity, `${run.enemyCount} enemies are more than the horde holds`);
  for (const { hp, maxHp, xp, xpToNext, weapons, stats } of run.pilotIndexes.map((seat) => run.pilot(seat))) {
    assert.ok(hp >= 0 && hp <= maxHp, `a hull is at ${hp} of ${maxHp}`);
    assert.ok(xp >= 0 && xp < xpToNext, `an XP bar is at ${xp} of ${xpToNext}`);
    assert.ok(weapons.length <= WEAPON_SLOTS, "a pilot has too many weapons");
    for (const { id, cap } of bible.stats) assert.ok((stats[id] ?? NaN) <= Math.fround(cap), `${id} is over its cap`);
  }
}

/** Collects, in a copy of the run, every gem on the field. Together they must be worth what the ledger says. */
async function auditField(core: Core, run: Run, ledger: Ledger): Promise<void> {
  const bible = bibleOf(core);
  const copy = await core.restore(run.snapshot());
  assert.equal(copy.fullChecksum(), run.fullChecksum(), "a restored run differs");
  const books = new Ledger(copy, bible, ledger);
  const hasGems = ({ layer, kind } = copy.frame()): boolean =>
    layer.some((on, index) => on === Layer.Pickup && bible.pickups[kind[index] ?? 0]?.id === "gem");
  copy.dev.setNoXp(true);
  copy.dev.setInvulnerable(true);
  copy.dev.setWaves(false);
  let lastKillTick = 0;
  for (let tick = 0; copy.status === "running" && (tick % 30 > 0 || hasGems()); tick++) {
    // A boss that outlives the sweep may summon without end, and then fresh gems are always on their way.
    if (tick === SWEEP_TICKS && tick - lastKillTick < FRESH_GEM_TICKS) return;
    assert.ok(tick < SWEEP_TICKS, "a gem never reached a ship");
    const collector = tick % 30 === 0 && copy.pilotIndexes.map((seat) => copy.pilot(seat)).find(({ hp }) => hp > 0);
    if (collector) copy.dev.drop("magnet", { x: collector.x, y: collector.y });
    const { kills } = copy;
    copy.step();
    if (copy.kills > kills) lastKillTick = tick;
    books.enter();
  }
  if (books.complete && copy.status === "running") assert.equal(books.xpOnField, 0, "XP was lost or made on the field");
  assertNothingTrapped(copy, bible);
}

function killBosses(run: Run, { enemies }: Bible): void {
  const { layer, kind, x, y } = run.frame();
  for (const [at, on] of layer.entries()) {
    if (on === Layer.Enemy && enemies[kind[at] ?? 0]?.boss) run.dev.blast({ x: x[at], y: y[at], radius: 1 });
  }
}

export async function soakRun(core: Core, seed: number, untilTick = Infinity): Promise<SoakResult> {
  const bible = bibleOf(core);
  const { setup, pilots, policy, guided } = variantOf(seed, bible);
  const run = await core.start(setup);
  while (run.pilotCount < pilots) run.addPilot();
  run.dev.setInvulnerable(guided);
  const ledger = new Ledger(run, bible);
  let auditedAtWin: boolean | undefined;
  while (run.tick < untilTick && autopilotStep(run) > 0) {
    ledger.enter();
    if (run.tick % TERRAIN_CHECK_TICKS === 0) assert.deepEqual(insideTerrain(run), []);
    if (run.status === "running" && run.tick % TICKS_PER_SECOND > 0) continue;
    ledger.settle();
    checkBounds(run, bible);
    if (run.info().canBreach) {
      auditedAtWin = ledger.complete;
      run.breach({ enemies: BREACH_ENEMIES });
      run.dev.setInvulnerable(false);
    }
    for (let offer = run.offer(); offer; offer = run.offer()) {
      assert.equal(new Set(offer.ids).size, OFFER_SIZE, `the offer ${offer.ids.join(" ")} repeats a card`);
      run.pick(cardFor(policy, run, offer));
    }
    ledger.open();
    if (run.status === "running" && run.tick % AUDIT_TICKS === 0) await auditField(core, run, ledger);
    if (run.status === "running" && guided && run.tick >= GUIDED_TICKS) killBosses(run, bible);
  }
  const breached = auditedAtWin !== undefined;
  const status = breached ? "won" : run.status;
  return { mode: run.setup.mode, status, breached, ticks: run.tick, audited: auditedAtWin ?? ledger.complete };
}
