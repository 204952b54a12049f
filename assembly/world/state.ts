// The records at the head of the state, whose places never change. `layout.ts` puts the pools' rows after them.
import { MAX_DEPTHS, MAX_ENEMY_KINDS, MAX_MAPS, MAX_PILOTS, MAX_RELICS, MAX_SHIPS, MAX_SITES } from "../abi";
import { MAX_WEAPONS, OFFER_SIZE, OPEN_SITES, Section } from "../abi";
import { Numbers, Several } from "../base/columns";
import { STATE_PTR } from "../base/memory";
import { Pool } from "../base/pool";
import { Random } from "../base/random";
import { Card, Harm, Sample, Setup } from "../records";
import { Grid, Hazard, Horde, Pickup, Shot, Spawn } from "./entities";
import { Pilot, PILOT_BYTES } from "./pilot-records";
import { Allowance, Chronicle, Levelup, Progress, Seal, Site, World } from "./run-records";

/** One for every row that can do harm. A bible has at most as many links as weapons. */
export const HARM_CAPACITY = MAX_ENEMY_KINDS + MAX_MAPS + MAX_SITES + MAX_DEPTHS + MAX_SHIPS + MAX_RELICS + MAX_WEAPONS;
export const SAMPLE_CAPACITY = 128;

const SEAL_PTR: usize = STATE_PTR;

// `Section.Levelup`
export const LEVELUP_BEGIN: usize = SEAL_PTR + offsetof<Seal>();
const ALLOWANCES_PTR: usize = LEVELUP_BEGIN + offsetof<Random>();
const LEVELUP_PTR: usize = ALLOWANCES_PTR + (MAX_PILOTS + 1) * offsetof<Allowance>();
const OFFER_PTR: usize = LEVELUP_PTR + offsetof<Levelup>();

// `Section.World`
export const WORLD_BEGIN: usize = OFFER_PTR + OFFER_SIZE * offsetof<Card>();
const DAMAGE_PTR: usize = WORLD_BEGIN + offsetof<Random>();
const HELD_TICKS_PTR: usize = DAMAGE_PTR + (MAX_WEAPONS + 1) * sizeof<f64>();
const HULL_LOST_PTR: usize = HELD_TICKS_PTR + MAX_WEAPONS * sizeof<i32>();
const SETUP_PTR: usize = HULL_LOST_PTR + MAX_PILOTS * sizeof<f32>();
const WORLD_PTR: usize = SETUP_PTR + offsetof<Setup>();
const PROGRESS_PTR: usize = WORLD_PTR + offsetof<World>();
const SITES_PTR: usize = PROGRESS_PTR + offsetof<Progress>();
const SITES_DONE_PTR: usize = SITES_PTR + OPEN_SITES * offsetof<Site>();
const CHRONICLE_PTR: usize = SITES_DONE_PTR + MAX_SITES * sizeof<i32>();
const HARMS_PTR: usize = CHRONICLE_PTR + offsetof<Chronicle>();
const SAMPLES_PTR: usize = HARMS_PTR + HARM_CAPACITY * offsetof<Harm>();

// `Section.Pilots`
export const PILOTS_BEGIN: usize = SAMPLES_PTR + SAMPLE_CAPACITY * offsetof<Sample>();
export const PILOTS_END: usize = PILOTS_BEGIN + PILOT_BYTES * MAX_PILOTS;

// `Section.Horde` and the pools' sections: counts and places. Each hashes its own live rows.
const GRID_PTR: usize = PILOTS_END + offsetof<Horde>();
export const POOL_COUNT = 4;
const POOL_BYTES: usize = offsetof<Pool<Shot>>();
const POOLS_PTR: usize = GRID_PTR + offsetof<Grid>();
export const FIXED_STATE_END: usize = (POOLS_PTR + POOL_BYTES * POOL_COUNT + 15) & ~15;

export const seal = changetype<Seal>(SEAL_PTR);

/** Offers draw from this stream, and nothing else does. */
export const upgradeRandom = changetype<Random>(LEVELUP_BEGIN);
/** By seat. One more, after the last seat, is what a pilot who joins without a shop gets. */
export const allowances = changetype<Several<Allowance>>(ALLOWANCES_PTR);
export const levelup = changetype<Levelup>(LEVELUP_PTR);
export const offer = changetype<Several<Card>>(OFFER_PTR);

/** The tick draws from this stream, and nothing else does. */
export const worldRandom = changetype<Random>(WORLD_BEGIN);
/** By weapon row; the last entry is everything that is not a weapon. */
export const damageDealt = changetype<Numbers<f64>>(DAMAGE_PTR);
export const heldTicks = changetype<Numbers<i32>>(HELD_TICKS_PTR);
/** By seat: the share of its hull that the last pilot to leave it had lost. */
export const hullLost = changetype<Numbers<f32>>(HULL_LOST_PTR);
export const setup = changetype<Setup>(SETUP_PTR);
export const world = changetype<World>(WORLD_PTR);
export const progress = changetype<Progress>(PROGRESS_PTR);
export const sites = changetype<Several<Site>>(SITES_PTR);
/** By row of the bible's sites. */
export const sitesDone = changetype<Numbers<i32>>(SITES_DONE_PTR);
export const chronicle = changetype<Chronicle>(CHRONICLE_PTR);
export const harms = changetype<Several<Harm>>(HARMS_PTR);
export const samples = changetype<Several<Sample>>(SAMPLES_PTR);

export const horde = changetype<Horde>(PILOTS_END);
export const grid = changetype<Grid>(GRID_PTR);
export const shots = changetype<Pool<Shot>>(POOLS_PTR);
export const hazards = changetype<Pool<Hazard>>(POOLS_PTR + POOL_BYTES);
export const pickups = changetype<Pool<Pickup>>(POOLS_PTR + 2 * POOL_BYTES);
export const spawns = changetype<Pool<Spawn>>(POOLS_PTR + 3 * POOL_BYTES);

/**
 * The one list of pools, with each one's section and capacity. The layout, the checksum and the snapshot check each
 * walk it with a visitor: a record with a `visit` method, as a callback would cost the module a mutable global.
 */
export function visitPools<Visitor>(visitor: Visitor): void {
  visitor.visit<Shot>(shots, Section.Shots, 1024);
  visitor.visit<Hazard>(hazards, Section.Hazards, 512);
  visitor.visit<Pickup>(pickups, Section.Pickups, 768);
  visitor.visit<Spawn>(spawns, Section.Spawns, 512);
}

export function allDamageDealt(): f64 {
  let dealt: f64 = 0;
  for (let weapon = 0; weapon <= MAX_WEAPONS; weapon++) dealt += damageDealt[weapon];
  return dealt;
}

export function pilotAt(seat: i32): Pilot {
  assert(<u32>seat < <u32>MAX_PILOTS);
  return changetype<Pilot>(PILOTS_BEGIN + <usize>seat * PILOT_BYTES);
}

/** A record of the running state, as it stands in a snapshot at `snapshot`. */
export function inSnapshot<T>(snapshot: usize, record: T): T {
  return changetype<T>(snapshot + changetype<usize>(record) - STATE_PTR);
}
