// The run that the page's address asks for.
import type { Save } from "../../../host/career/save.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { MAX_SEED } from "../../../host/run/setup.ts";
import { list } from "../../language/format.ts";
import { FIELD } from "../../messages/field.ts";
import { HOME } from "../../messages/home.ts";
import type { Address } from "../platform/address.ts";
import { depthLock, mapLock } from "../../ui/game/field.ts";
import { cutTo } from "../../ui/layout/breaks.ts";
import { knownId, rulesets, type RunChoice } from "./next-setup.ts";

const wholeUpTo = (typed: string | undefined, most: number): number | undefined =>
  /^\d+$/.test(typed ?? "") && Number(typed) <= most ? Number(typed) : undefined;

/** The address's presets that the content knows, and a message for each that it does not. */
export function readPresets(address: Address, bible: Bible): { presets: RunChoice; problems: string[] } {
  const presets = {
    seed: wholeUpTo(address.seed, MAX_SEED),
    mode: knownId(bible.modes, address.mode),
    ruleset: knownId(rulesets(), address.ruleset),
    map: knownId(bible.maps, address.map),
    depth: wholeUpTo(address.depth, bible.depths.length),
  };
  const idsOf = (rows: readonly { readonly id: string }[]): string => list(rows.map(({ id }) => id));
  const complaints = {
    seed: (value: string) => HOME.badSeed({ value, most: String(MAX_SEED) }),
    mode: (value: string) => HOME.badPreset({ name: "mode", value, allowed: idsOf(bible.modes) }),
    ruleset: (value: string) => HOME.badPreset({ name: "ruleset", value, allowed: idsOf(rulesets()) }),
    map: (value: string) => HOME.badPreset({ name: "map", value, allowed: idsOf(bible.maps) }),
    depth: (value: string) => FIELD.badDepth({ value, most: bible.depths.length }),
  };
  const problems = (["seed", "mode", "ruleset", "map", "depth"] as const).flatMap((name) => {
    const value = address[name];
    return value !== undefined && presets[name] === undefined ? [complaints[name](cutTo(value, 24))] : [];
  });
  return { presets: { ...presets, sandbox: address.dev }, problems };
}

/** A message for each of the address's presets that the save does not have open yet. */
export function lockedPresets({ map, depth = 0 }: RunChoice, save: Save, bible: Bible): string[] {
  const row = bible.maps.find(({ id }) => id === map);
  const locks = [
    { name: "map", value: map ?? "", why: row && mapLock(save, bible, row) },
    { name: "depth", value: String(depth), why: depthLock(save, bible, depth) },
  ];
  return locks.flatMap(({ why, ...preset }) => (why === undefined ? [] : FIELD.lockedPreset({ ...preset, why })));
}
