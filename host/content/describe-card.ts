import { CardKind } from "../../assembly/abi.ts";
import { type CardFields, checkCard } from "./card-id.ts";
import { cardIdsOf } from "./layout/walk.ts";
import { bundleText } from "./wording.ts";
import type { Bible } from "./schema.ts";

/** What a card looks like, whoever holds it. What it would do is in its preview. */
export interface CardDescription {
  /** `upgrade` is a stat upgrade, and `mod` a transformative one. */
  kind: "weapon" | "weaponMod" | "evolution" | "crystals" | "aim" | "upgrade" | "mod" | "filler";
  name: string;
  text: string;
  icon: string;
  /** The weapon's element, or the largest share of a bundle. */
  element: string | null;
}

interface Shown {
  name: string;
  text: string;
  icon?: string;
}

function described(kind: CardDescription["kind"], own?: Shown, weapon?: Bible["weapons"][number]): CardDescription {
  const icon = own?.icon ?? weapon?.icon ?? "";
  return { kind, name: own?.name ?? "", text: own?.text ?? "", icon, element: weapon?.element ?? null };
}

function describeBundle({ elements }: Bible, crystals: readonly number[]): CardDescription {
  const main = elements[crystals.indexOf(Math.max(...crystals))];
  const names = elements.map(({ name }) => name);
  const name = bundleText(crystals, names);
  const text = "Crystals are never spent. Each weapon grows as your wallet reaches its thresholds.";
  return { kind: "crystals", name, text, icon: main?.icon ?? "", element: main?.id ?? null };
}

function upgradeKind({ stats }: Bible, upgrade?: Bible["upgrades"][number]): CardDescription["kind"] {
  if (upgrade?.effect !== "stat") return "filler";
  return stats.find(({ id }) => id === upgrade.stat)?.group === "mod" ? "mod" : "upgrade";
}

export function describeCardFields(bible: Bible, { kind, index, mod, crystals }: CardFields): CardDescription {
  const weapon = bible.weapons[index];
  switch (kind) {
    case CardKind.Weapon:
      return described("weapon", weapon, weapon);
    case CardKind.WeaponMod:
      return described("weaponMod", bible.weapons.flatMap(({ mods }) => mods)[mod], weapon);
    case CardKind.Evolve:
      return described("evolution", weapon?.evolution, weapon);
    case CardKind.Crystals:
      return describeBundle(bible, crystals);
    case CardKind.Aim:
      return described("aim", bible.aims[index]);
    case CardKind.Upgrade:
      return described(upgradeKind(bible, bible.upgrades[index]), bible.upgrades[index]);
  }
}

/** Throws `BAD_CARD` for an id that this bible does not have. */
export function describeCard(bible: Bible, id: string): CardDescription {
  return describeCardFields(bible, checkCard(id, cardIdsOf(bible)));
}
