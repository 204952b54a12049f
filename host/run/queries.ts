// Reads a run's state into plain data with ids. Nothing here changes it.
import {
  ELEMENT_COUNT,
  MAX_MODS_PER_WEAPON,
  MAX_PILOTS,
  NONE,
  Objective,
  OFFER_SIZE,
  Ruleset,
  Table,
  TICKS_PER_SECOND,
} from "../../assembly/abi.ts";
import { formatCard } from "../content/card-id.ts";
import { cardOf } from "../wasm/card-record.ts";
import { memberName } from "../base/enum-names.ts";
import type { Machine } from "./machine.ts";
import type { FieldName, Fields } from "../wasm/records.ts";
import { oneOf, refusal } from "../base/refusal.ts";
import type { ActionState, HeldWeapon, Offer, Pilot, RunInfo, RunSummary } from "./api.ts";

export function runField({ instance }: Machine, field: FieldName<"RunInfo">): number {
  return instance.layouts.RunInfo.get(instance.view, instance.call.readRun(), field);
}

export function runRecord({ instance }: Machine): Fields<"RunInfo"> {
  return instance.read("RunInfo", instance.call.readRun());
}

export function pilotRecord({ instance }: Machine, seat: number): Fields<"PilotInfo"> {
  return instance.read("PilotInfo", instance.call.readPilot(seat));
}

export const setBits = (mask: number, count: number): number[] =>
  Array.from({ length: count }, (_, bit) => bit).filter((bit) => mask & (1 << bit));

export function readSeats(machine: Machine): number[] {
  return setBits(runField(machine, "seats"), MAX_PILOTS);
}

export function checkPilot(machine: Machine, pilot: unknown): number {
  const seats = readSeats(machine);
  if (typeof pilot === "number" && seats.includes(pilot)) return pilot;
  throw refusal("BAD_PILOT", "pilot", pilot, oneOf(seats));
}

/** The given pilot; without one, the offer's, else the first. */
export function pilotOrDefault(machine: Machine, pilot: unknown): number {
  if (pilot !== undefined) return checkPilot(machine, pilot);
  const offerPilot = runField(machine, "offerPilot");
  return offerPilot === NONE ? (readSeats(machine)[0] ?? 0) : offerPilot;
}

export function readOffer(machine: Machine): Offer | null {
  const { instance, tables } = machine;
  const { offerPilot: pilot, offerSerial: serial } = runRecord(machine);
  if (pilot === NONE) return null;
  const cards = instance.readAll("Card", instance.call.readOffer(), OFFER_SIZE);
  return { pilot, ids: cards.map((card) => formatCard(cardOf(card), tables.cardIds)), serial };
}

export function readActionState(machine: Machine, seat: number): ActionState {
  const { rerollsLeft, rerollsMax, canReroll, canSkip, skipPct } = pilotRecord(machine, seat);
  return { rerollsLeft, rerollsMax, canReroll: canReroll !== 0, canSkip: canSkip !== 0, skipPct };
}

function readWeapon({ instance, tables }: Machine, seat: number, slot: number): HeldWeapon {
  const { weapon, level, evolved, firstMod, mods } = instance.read("WeaponInfo", instance.call.readWeapon(seat, slot));
  const modIds = setBits(mods, MAX_MODS_PER_WEAPON).map((bit) => tables.id(Table.Mod, firstMod + bit));
  return { id: tables.id(Table.Weapon, weapon), level, evolved: evolved !== 0, mods: modIds };
}

export function readPilot(machine: Machine, seat: number): Omit<Pilot, "taken"> {
  const { instance, tables } = machine;
  const record = pilotRecord(machine, seat);
  const { x, y, hp, maxHp, shield, gold, level, xp, xpToNext } = record;
  const { pendingLevelups, invulnerableTicks, rerollsUsed, levelupSkips, topSpeed } = record;
  const statCount = tables.ids(Table.Stat).length;
  return {
    ship: tables.id(Table.Ship, record.ship),
    ...{ x, y, hp, maxHp, shield, gold, level, xp, xpToNext },
    ...{ pendingLevelups, invulnerableTicks, rerollsUsed, levelupSkips, topSpeed },
    aim: tables.id(Table.Aim, record.aim),
    weapons: Array.from({ length: record.weaponCount }, (_, slot) => readWeapon(machine, seat, slot)),
    crystals: tables.byId(Table.Element, instance.numbers("Int32", instance.call.readWallet(seat), ELEMENT_COUNT)),
    stats: tables.byId(Table.Stat, instance.numbers("Float32", instance.call.readStats(seat), statCount)),
  };
}

export function readInfo(machine: Machine): RunInfo {
  const { tables } = machine;
  const run = runRecord(machine);
  const { cameraX: x, cameraY: y, prevCameraX: prevX, prevCameraY: prevY, viewRadius } = run;
  return {
    ruleset: memberName(Ruleset, run.ruleset),
    stage: tables.id(Table.Stage, run.stage),
    gold: run.gold,
    objective: { kind: memberName(Objective, run.objective), done: run.objectiveDone, goal: run.objectiveGoal },
    boss: run.boss === NONE ? null : { id: tables.id(Table.Enemy, run.boss), health: run.bossHealth },
    pressure: run.pressure,
    camera: { x, y, prevX, prevY, viewRadius },
    ready: run.ready !== 0,
  };
}

export function readTotals(machine: Machine): Omit<RunSummary, "timeline"> {
  const { instance, tables } = machine;
  const { tick: ticks, kills, gold } = runRecord(machine);
  const weapons = tables.ids(Table.Weapon);
  const damage = instance.numbers("Float64", instance.call.readDamage(), weapons.length);
  const heldTicks = instance.numbers("Int32", instance.call.readHeldTicks(), weapons.length);
  const ofHeld = (values: number[], scale: number): Record<string, number> =>
    Object.fromEntries(weapons.flatMap((id, row) => (heldTicks[row] ? [[id, (values[row] ?? 0) / scale]] : [])));
  return {
    ticks,
    kills,
    gold,
    damageByWeapon: ofHeld(damage, 1),
    secondsHeldByWeapon: ofHeld(heldTicks, TICKS_PER_SECOND),
  };
}
