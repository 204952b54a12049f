import { CardKind } from "../../assembly/abi.ts";
import { type CardFields, checkCard } from "./card-id.ts";
import { evolutionsOf } from "./evolutions.ts";
import { cardIdsOf } from "./layout/walk.ts";
import { ENGLISH, type Language } from "../text/language.ts";
import { cardWords } from "./card-words.ts";
import type { Bible } from "./schema.ts";

/** What a card looks like, whoever holds it. What it would do is in its preview. */
export interface CardDescription {
  /** `upgrade` is a stat upgrade, and `mod` a transformative one. */
  kind: "weapon" | "weaponMod" | "evolution" | "crystals" | "aim" | "upgrade" | "mod" | "filler" | "relic" | "link";
  name: string;
  /** What picking it is called: its name, or `Add Orbit` for a weapon. */
  headline: string;
  text: string;
  /** Only a relic has one: what it costs, as `text` is what it gives. */
  price?: string;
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
  const name = own?.name ?? "";
  return { kind, name, headline: name, text: own?.text ?? "", icon, element: weapon?.element ?? null };
}

function describeBundle({ elements }: Bible, crystals: readonly number[], language: Language): CardDescription {
  const main = elements[crystals.indexOf(Math.max(...crystals))];
  const words = cardWords(language);
  const name = elements
    .map((element, row) => ({ element: element.name, amount: crystals[row] ?? 0 }))
    .filter(({ amount }) => amount > 0)
    .map(words.crystals)
    .reduce((earlier, last) => words.moreCrystals({ earlier, last }));
  const text = words.aboutCrystals();
  return { kind: "crystals", name, headline: name, text, icon: main?.icon ?? "", element: main?.id ?? null };
}

/** A link's text, with the name of the weapon that sets it off. */
export const linkText = ({ text }: Shown, from: string): string => text.split("{from}").join(from);

function describeLink(bible: Bible, from: string, row: number, language: Language): CardDescription {
  const link = bible.links[row] ?? { id: "", name: "", text: "" };
  const cast = bible.weapons.find(({ id }) => id === link.id);
  const name = cardWords(language).link({ from, to: cast?.name ?? "" });
  return described("link", { ...link, name, text: linkText(link, from) }, cast);
}

function upgradeKind({ stats }: Bible, upgrade?: Bible["upgrades"][number]): CardDescription["kind"] {
  if (upgrade?.effect !== "stat") return "filler";
  return stats.find(({ id }) => id === upgrade.stat)?.group === "mod" ? "mod" : "upgrade";
}

export function describeCardFields(
  bible: Bible,
  { kind, index, mod, crystals }: CardFields,
  language: Language,
): CardDescription {
  const weapon = bible.weapons[index];
  switch (kind) {
    case CardKind.Weapon: {
      const card = described("weapon", weapon, weapon);
      return { ...card, headline: cardWords(language).addWeapon({ weapon: card.name }) };
    }
    case CardKind.WeaponMod:
      return described("weaponMod", bible.weapons.flatMap(({ mods }) => mods)[mod], weapon);
    case CardKind.Evolve:
      return described("evolution", weapon && evolutionsOf(weapon)[mod], weapon);
    case CardKind.Crystals:
      return describeBundle(bible, crystals, language);
    case CardKind.Relic:
      return { ...described("relic", bible.relics[index]), price: bible.relics[index]?.price ?? "" };
    case CardKind.Link:
      return describeLink(bible, weapon?.name ?? "", mod, language);
    case CardKind.Aim:
      return described("aim", bible.aims[index]);
    case CardKind.Upgrade:
      return described(upgradeKind(bible, bible.upgrades[index]), bible.upgrades[index]);
  }
}

/** Throws `BAD_CARD` for an id that this bible does not have. The bible must be in `language` already. */
export function describeCard(bible: Bible, id: string, language = ENGLISH): CardDescription {
  return describeCardFields(bible, checkCard(id, cardIdsOf(bible)), language);
}
