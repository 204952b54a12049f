// The shipped bible, for tests that read their numbers from it.
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { evolutionCard, evolutionsOf } from "../../../host/content/evolutions.ts";
import type { Bible } from "../../../host/content/schema.ts";

export const bible = defaultBible;
export const { rules } = bible;

export type Weapon = Bible["weapons"][number];
export type Enemy = Bible["enemies"][number];

export function byId<Entry extends { id: string }>(entries: readonly Entry[], id: string): Entry {
  const entry = entries.find((candidate) => candidate.id === id);
  if (!entry) throw new Error(`The bible has no "${id}".`);
  return entry;
}

export const idsOf = (entries: readonly { id: string }[]): string[] => entries.map(({ id }) => id);
export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);
export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export const FILLERS = idsOf(bible.upgrades.filter(({ effect }) => effect !== "stat"));

export const linksAmong = (weapons: string[]): string[] =>
  weapons.flatMap((from) => weapons.filter((to) => to !== from).map((to) => `link:${from}:${to}`));

/** Every card but the bundles. */
export const NAMED_CARDS = [
  ...bible.weapons.flatMap((weapon) => [
    `weapon:${weapon.id}`,
    ...evolutionsOf(weapon).map((evolution) => evolutionCard(weapon, evolution)),
    ...weapon.mods.map((mod) => `wm:${weapon.id}:${mod.id}`),
  ]),
  ...bible.aims.map(({ id }) => `aim:${id}`),
  ...idsOf(bible.upgrades),
  ...bible.relics.map(({ id }) => `relic:${id}`),
  ...linksAmong(idsOf(bible.weapons)),
];
