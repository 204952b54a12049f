// Maps, depths and sites, as every screen words them.
import { deepestOpen, isOpen } from "../../../host/career/feats.ts";
import type { Save } from "../../../host/career/save.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { RunInfo, SiteReward } from "../../../host/run/api.ts";
import { count } from "../../language/format.ts";
import { FIELD } from "../../messages/field.ts";
import { section } from "../kit/facts.ts";
import { TONES } from "../theme.ts";
import { type Child, column, text } from "../widgets.ts";
import type { Look } from "./names.ts";
import { explained } from "./perks.ts";
import { nameIn } from "./run-records.ts";

type GameMap = Bible["maps"][number];

/** One of the things to step through in a menu. */
export interface Offered {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** Why it cannot be had yet, and what opens it. */
  readonly lock?: string;
}

export function mapLock(save: Save, bible: Bible, map: GameMap): string | undefined {
  if (isOpen(save, map)) return undefined;
  const task = bible.feats.find(({ id }) => id === map.needs_feat)?.text ?? "";
  return FIELD.lockedMap({ map: map.name, feat: nameIn(bible.feats, map.needs_feat ?? ""), task });
}

export function depthLock(save: Save, bible: Bible, depth: number): string | undefined {
  return depth > deepestOpen(save, bible) ? FIELD.lockedDepth({ depth, before: depth - 1 }) : undefined;
}

/** What all the rules down to a depth add together, as a share. */
export function depthGain(bible: Bible, depth: number, key: "gold_times" | "hp_times"): number {
  return bible.depths.slice(0, depth).reduce((times, rule) => times * rule[key], 1) - 1;
}

export function offeredMaps(save: Save, bible: Bible): Offered[] {
  return bible.maps.map((map) => ({ ...map, text: map.hazard || map.text, lock: mapLock(save, bible, map) }));
}

/** Those that are open, and the next. @param chosen It is among them too, as when another player chose it. */
export function offeredDepths(save: Save, bible: Bible, chosen = 0): Offered[] {
  const rules = bible.depths.slice(0, Math.max(deepestOpen(save, bible) + 1, chosen));
  const deeper = rules.map(({ name, text: rule }, earlier) => {
    const depth = earlier + 1;
    return {
      id: String(depth),
      name: FIELD.depthAndRule({ depth, rule: name }),
      text: FIELD.aboutDepth({ rule, earlier, gold: depthGain(bible, depth, "gold_times") }),
      lock: depthLock(save, bible, depth),
    };
  });
  return deeper.length > 0 ? [{ id: "0", name: count(0), text: FIELD.surface() }, ...deeper] : [];
}

export const mapLook = (map: GameMap): Look => ({ ...map, text: map.hazard || map.text });
export const ruleLook = (rule: Bible["depths"][number]): Look => ({ ...rule, icon: "down", color: TONES.warn });

/** The map's hazard, and every rule of the depths that is in force. */
export function fieldList(bible: Bible, { map, depthRules }: Pick<RunInfo, "map" | "depthRules">): Child {
  const looks = [
    ...bible.maps.filter(({ id }) => id === map).map(mapLook),
    ...bible.depths.filter(({ id }) => depthRules.includes(id)).map(ruleLook),
  ];
  const lines = looks.map((look) => explained(look, text(look.text, { style: "small", tone: "muted" })));
  return lines.length > 0 && section(FIELD.inForce(), column({ gap: 4, role: "list" }, ...lines));
}

/** @param element The name of the crystals' element. */
export function rewardText({ kind, amount, levels }: Omit<SiteReward, "element">, element: string): string {
  switch (kind) {
    case "xp":
      return FIELD.xp({ levels });
    case "crystals":
      return FIELD.xpAndCrystals({ levels, amount, element });
    case "gold":
      return FIELD.xpAndGold({ levels, amount });
    case "repair":
      return FIELD.xpAndRepair({ levels, amount });
  }
}
