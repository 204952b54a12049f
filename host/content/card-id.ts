import { CardKind, ELEMENT_COUNT, MAX_BUNDLE_AMOUNT } from "../../assembly/abi.ts";
import { ShardwakeError } from "../base/error.ts";
import { refusal, show } from "../base/refusal.ts";

/** The action id that asks for new cards. */
export const REROLL = "#reroll";
/** The action id that gives up the card for XP. */
export const SKIP = "#skip";

export const isAction = (id: string): boolean => id === REROLL || id === SKIP;

/** The fields of the ABI's `Card`. */
export interface CardFields {
  kind: CardKind;
  index: number;
  mod: number;
  crystals: readonly number[];
}

/** The ids that cards are spelled with, by row. Mods are numbered across all weapons. */
export interface CardIds {
  elements: readonly string[];
  weapons: readonly string[];
  mods: readonly { id: string; weapon: number }[];
  /** For each weapon, its one or two evolutions. */
  evolutions: readonly (readonly string[])[];
  aims: readonly string[];
  upgrades: readonly string[];
  relics: readonly string[];
  /** The weapons that a link can cast. */
  links: readonly string[];
}

/** Says what is wrong with a card id. */
export class CardIdError extends Error {}

const NO_CRYSTALS: readonly number[] = new Array<number>(ELEMENT_COUNT).fill(0);
const FORMS =
  "weapon:<weapon>, wm:<weapon>:<mod>, evolve:<weapon>[:<evolution>], crystals:<element>=<n>,..., " +
  "relic:<relic>, link:<from>:<to>, aim:<mode> or an upgrade";

function rowOf(what: string, id: string | undefined, ids: readonly string[]): number {
  const row = ids.indexOf(id ?? "");
  if (row < 0) throw new CardIdError(`there is no ${what} "${id ?? ""}"; allowed: ${ids.join(", ")}`);
  return row;
}

function parseBundle(text: string, elements: readonly string[]): number[] {
  const crystals = [...NO_CRYSTALS];
  let previous = -1;
  for (const part of text.split(",")) {
    const [, element, digits] = /^([^=]*)=([1-9]\d*)$/.exec(part) ?? [];
    if (digits === undefined || Number(digits) > MAX_BUNDLE_AMOUNT) {
      throw new CardIdError(`"${part}" must be <element>=<a whole number from 1 to ${MAX_BUNDLE_AMOUNT}>`);
    }
    const row = rowOf("element", element, elements);
    if (row <= previous) throw new CardIdError(`each element must come once, in the order ${elements.join(", ")}`);
    crystals[row] = Number(digits);
    previous = row;
  }
  return crystals;
}

/** The card that an id names. Only a first evolution has two ids, of which `formatCard` gives the shorter. */
export function parseCard(id: string, ids: CardIds): CardFields {
  const [prefix, first = "", second, ...rest] = id.split(":");
  const card = (kind: CardKind, index: number, mod = 0): CardFields => ({ kind, index, mod, crystals: NO_CRYSTALS });
  const weapon = (): number => rowOf("weapon", first, ids.weapons);

  if (prefix === id) return card(CardKind.Upgrade, rowOf("upgrade", id, ids.upgrades));
  if (second === undefined) {
    if (prefix === "weapon") return card(CardKind.Weapon, weapon());
    if (prefix === "evolve") return card(CardKind.Evolve, weapon());
    if (prefix === "relic") return card(CardKind.Relic, rowOf("relic", first, ids.relics));
    if (prefix === "aim") return card(CardKind.Aim, rowOf("aim mode", first, ids.aims));
    if (prefix === "crystals") return { ...card(CardKind.Crystals, 0), crystals: parseBundle(first, ids.elements) };
  } else if (prefix === "evolve" && rest.length === 0) {
    return card(CardKind.Evolve, weapon(), rowOf(`${first} evolution`, second, ids.evolutions[weapon()] ?? []));
  } else if (prefix === "link" && rest.length === 0) {
    const link = card(CardKind.Link, weapon(), rowOf("link that casts", second, ids.links));
    if (first === second) throw new CardIdError("a link joins two different weapons");
    return link;
  } else if (prefix === "wm" && rest.length === 0) {
    const index = weapon();
    const own = ids.mods.filter((mod) => mod.weapon === index).map((mod) => mod.id);
    const firstMod = ids.mods.findIndex((mod) => mod.weapon === index);
    return card(CardKind.WeaponMod, index, firstMod + rowOf(`${first} mod`, second, own));
  }
  throw new CardIdError(`a card id is ${FORMS}`);
}

export function formatCard({ kind, index, mod, crystals }: CardFields, ids: CardIds): string {
  switch (kind) {
    case CardKind.Weapon:
      return `weapon:${ids.weapons[index]}`;
    case CardKind.WeaponMod:
      return `wm:${ids.weapons[index]}:${ids.mods[mod]?.id}`;
    case CardKind.Evolve:
      return `evolve:${ids.weapons[index]}${mod === 0 ? "" : `:${ids.evolutions[index]?.[mod]}`}`;
    case CardKind.Crystals:
      return `crystals:${crystals.flatMap((amount, row) => (amount > 0 ? [`${ids.elements[row]}=${amount}`] : []))}`;
    case CardKind.Relic:
      return `relic:${ids.relics[index]}`;
    case CardKind.Link:
      return `link:${ids.weapons[index]}:${ids.links[mod]}`;
    case CardKind.Aim:
      return `aim:${ids.aims[index]}`;
    case CardKind.Upgrade:
      return `${ids.upgrades[index]}`;
  }
}

/** Far more than the longest bundle, and short enough for a message to quote any part. */
const MAX_CARD_ID_CHARS = 300;

/** The card that a caller's id names, or a `BAD_CARD` error. */
export function checkCard(id: unknown, ids: CardIds): CardFields {
  if (typeof id !== "string" || id.length > MAX_CARD_ID_CHARS || id.startsWith("#")) {
    throw refusal("BAD_CARD", "card", id, "a card id such as weapon:orbit; only an action's id begins with #");
  }
  try {
    return parseCard(id, ids);
  } catch (thrown) {
    throw thrown instanceof CardIdError
      ? new ShardwakeError("BAD_CARD", `card ${show(id)}: ${thrown.message}`)
      : thrown;
  }
}

/** A caller's card or action id as offers and logs spell it, or a `BAD_CARD` error. */
export function asOffered(id: string, ids: CardIds): string {
  return isAction(id) ? id : formatCard(checkCard(id, ids), ids);
}
