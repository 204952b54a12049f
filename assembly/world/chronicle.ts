// What a debrief tells: who did the damage, and how the run went over time. No rule reads any of it.
import { MAX_PILOTS, Status, Table, TICKS_PER_SECOND } from "../abi";
import { copy } from "../base/memory";
import { Stat } from "../generated/defs";
import { allDamageDealt, chronicle, HARM_CAPACITY, harms, pilotAt, SAMPLE_CAPACITY, samples, world } from "./state";

const FIRST_SAMPLE_TICKS = TICKS_PER_SECOND;

/** Names a row that does harm, in one number. */
export function sourceOf(table: Table, row: i32): i32 {
  return (table << 8) | row;
}

export function tableOfSource(source: i32): Table {
  return source >> 8;
}

export function rowOfSource(source: i32): i32 {
  return source & 0xff;
}

function placeOfHarm(source: i32): i32 {
  for (let place = 0; place < chronicle.harmCount; place++) {
    if (sourceOf(harms[place].table, harms[place].row) == source) return place;
  }
  // Only a forged snapshot can have filled the list.
  if (chronicle.harmCount == HARM_CAPACITY) return 0;
  harms[chronicle.harmCount].table = tableOfSource(source);
  harms[chronicle.harmCount].row = rowOfSource(source);
  return chronicle.harmCount++;
}

export function noteHarm(source: i32, damage: f32, isFatal: bool): void {
  const place = placeOfHarm(source);
  harms[place].damage += damage;
  if (isFatal) chronicle.lastDown = place + 1;
}

function hullLostByParty(): f32 {
  let hp: f32 = 0;
  let most: f32 = 0;
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    hp += pilotAt(seat).build.hp;
    most += pilotAt(seat).build.stats[Stat.Hull];
  }
  return max<f32>(1 - hp / max<f32>(most, 1), 0);
}

/** Every two become one, so that a run of any length fits. */
function thinSamples(): void {
  for (let place = 0; place < SAMPLE_CAPACITY / 2; place++) {
    const hull = min<f32>(samples[2 * place].hull, samples[2 * place + 1].hull);
    copy(samples[place], samples[2 * place + 1]);
    samples[place].hull = hull;
  }
  chronicle.sampleCount = SAMPLE_CAPACITY / 2;
  chronicle.thinnings++;
}

function closeSample(): void {
  if (chronicle.sampleCount == SAMPLE_CAPACITY) thinSamples();
  const dealt = allDamageDealt();
  let taken: f32 = 0;
  for (let place = 0; place < chronicle.harmCount; place++) taken += harms[place].damage;
  const sample = samples[chronicle.sampleCount++];
  sample.tick = world.tick;
  sample.hull = 1 - chronicle.mostHullLost;
  sample.damageDealt = <f32>dealt;
  sample.damageTaken = taken;
  chronicle.mostHullLost = 0;
}

/** After the tick has been counted. */
export function keepChronicle(): void {
  if (world.onRange) return;
  chronicle.longestUnhurtTicks = max<i32>(chronicle.longestUnhurtTicks, world.tick - chronicle.lastHurtTick);
  chronicle.mostHullLost = max<f32>(chronicle.mostHullLost, hullLostByParty());
  const isDue = world.tick % (FIRST_SAMPLE_TICKS << chronicle.thinnings) == 0;
  if (isDue || world.outcome != Status.Running) closeSample();
}
