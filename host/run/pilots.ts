// Who is in a run, and what each of them has.
import { CardKind, ELEMENT_COUNT, MAX_MODS_PER_WEAPON, MAX_PILOTS, NONE, Table } from "../../assembly/abi.ts";
import { setBits } from "../base/bits.ts";
import { oneOf, refusal } from "../base/refusal.ts";
import { formatCard } from "../content/card-id.ts";
import { cardOf } from "../wasm/card-record.ts";
import type { Instance } from "../wasm/instance.ts";
import type { Fields } from "../wasm/records.ts";
import { runField } from "./info.ts";

export interface HeldWeapon {
  id: string;
  /** The number of its mods applied. */
  level: number;
  evolved: boolean;
  /** The id of the evolution that it has taken. */
  evolution: string | null;
  mods: string[];
}

export interface Pilot {
  ship: string;
  x: number;
  y: number;
  /** 0 while the pilot is down. */
  hp: number;
  maxHp: number;
  shield: number;
  gold: number;
  level: number;
  xp: number;
  xpToNext: number;
  pendingLevelups: number;
  invulnerableTicks: number;
  rerollsUsed: number;
  levelupSkips: number;
  /** The pixels that it flies in a tick with the stick fully over. 0 in a run of rules version 1. */
  topSpeed: number;
  aim: string;
  weapons: HeldWeapon[];
  /** The ids of its relics, and the card ids of its links, each in the order taken. */
  relics: string[];
  links: string[];
  /** Every element's count. */
  crystals: Record<string, number>;
  /** Every stat's value. */
  stats: Record<string, number>;
  /** The ids of the cards taken, in order. */
  taken: string[];
}

export function pilotRecord(instance: Instance, seat: number): Fields<"PilotInfo"> {
  return instance.read("PilotInfo", instance.call.readPilot(seat));
}

export function readSeats(instance: Instance): number[] {
  return setBits(runField(instance, "seats"), MAX_PILOTS);
}

export function checkPilot(instance: Instance, pilot: unknown): number {
  const seats = readSeats(instance);
  if (typeof pilot === "number" && seats.includes(pilot)) return pilot;
  throw refusal("BAD_PILOT", "pilot", pilot, oneOf(seats));
}

/** The given pilot; without one, the offer's, else the first. */
export function pilotOrDefault(instance: Instance, pilot: unknown): number {
  if (pilot !== undefined) return checkPilot(instance, pilot);
  const offerPilot = runField(instance, "offerPilot");
  return offerPilot === NONE ? (readSeats(instance)[0] ?? 0) : offerPilot;
}

function readWeapon(instance: Instance, seat: number, slot: number): HeldWeapon {
  const record = instance.read("WeaponInfo", instance.call.readWeapon(seat, slot));
  const { weapon, level, evolved, firstMod, mods } = record;
  const evolution = evolved === 0 ? null : instance.tables.evolutionId(weapon, record.evolution);
  const modIds = setBits(mods, MAX_MODS_PER_WEAPON).map((bit) => instance.tables.id(Table.Mod, firstMod + bit));
  return { id: instance.tables.id(Table.Weapon, weapon), level, evolved: evolved !== 0, evolution, mods: modIds };
}

function readKept(instance: Instance, seat: number, count: number): Pick<Pilot, "relics" | "links"> {
  const { call, tables } = instance;
  const cards = instance.hasFirstRules ? [] : instance.readAll("Card", call.readKept(seat), count).map(cardOf);
  return {
    relics: cards.filter(({ kind }) => kind === CardKind.Relic).map(({ index }) => tables.id(Table.Relic, index)),
    links: cards.filter(({ kind }) => kind === CardKind.Link).map((card) => formatCard(card, tables.cardIds)),
  };
}

export function readPilot(instance: Instance, seat: number): Omit<Pilot, "taken"> {
  const { tables } = instance;
  const record = pilotRecord(instance, seat);
  const { x, y, hp, maxHp, shield, gold, level, xp, xpToNext } = record;
  const { pendingLevelups, invulnerableTicks, rerollsUsed, levelupSkips, topSpeed } = record;
  const statCount = tables.ids(Table.Stat).length;
  return {
    ship: tables.id(Table.Ship, record.ship),
    ...{ x, y, hp, maxHp, shield, gold, level, xp, xpToNext },
    ...{ pendingLevelups, invulnerableTicks, rerollsUsed, levelupSkips, topSpeed },
    aim: tables.id(Table.Aim, record.aim),
    weapons: Array.from({ length: record.weaponCount }, (_, slot) => readWeapon(instance, seat, slot)),
    ...readKept(instance, seat, record.keptCount),
    crystals: tables.byId(Table.Element, instance.numbers("Int32", instance.call.readWallet(seat), ELEMENT_COUNT)),
    stats: tables.byId(Table.Stat, instance.numbers("Float32", instance.call.readStats(seat), statCount)),
  };
}
