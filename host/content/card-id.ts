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

/** What a card's id says by itself, with no content to check it against. */
export interface CardIdParts {
  /** Undefined for a prefix that no card has. */
  kind: CardKind | undefined;
  /** What follows the prefix, such as a link's two weapons. An upgrade has no prefix, so this is its whole id. */
  names: string[];
}

const KINDS_BY_PREFIX = new Map([
  ["weapon", CardKind.Weapon],
  ["wm", CardKind.WeaponMod],
  ["evolve", CardKind.Evolve],
  ["crystals", CardKind.Crystals],
  ["relic", CardKind.Relic],
  ["link", CardKind.Link],
  ["aim", CardKind.Aim],
]);

export function splitCardId(id: string): CardIdParts {
  const [prefix = "", ...names] = id.split(":");
  return names.length === 0 ? { kind: CardKind.Upgrade, names: [id] } : { kind: KINDS_BY_PREFIX.get(prefix), names };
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
  const { kind, names } = splitCardId(id);
  const [first = "", second] = names;
  const card = (kind: CardKind, index: number, mod = 0): CardFields => ({ kind, index, mod, crystals: NO_CRYSTALS });
  const weapon = (): number => rowOf("weapon", first, ids.weapons);

  if (names.length === 1) {
    if (kind === CardKind.Upgrade) return card(kind, rowOf("upgrade", id, ids.upgrades));
    if (kind === CardKind.Weapon) return card(kind, weapon());
    if (kind === CardKind.Evolve) return card(kind, weapon());
    if (kind === CardKind.Relic) return card(kind, rowOf("relic", first, ids.relics));
    if (kind === CardKind.Aim) return card(kind, rowOf("aim mode", first, ids.aims));
    if (kind === CardKind.Crystals) return { ...card(kind, 0), crystals: parseBundle(first, ids.elements) };
  } else if (kind === CardKind.Evolve && names.length === 2) {
    return card(kind, weapon(), rowOf(`${first} evolution`, second, ids.evolutions[weapon()] ?? []));
  } else if (kind === CardKind.Link && names.length === 2) {
    const link = card(kind, weapon(), rowOf("link that casts", second, ids.links));
    if (first === second) throw new CardIdError("a link joins two different weapons");
    return link;
  } else if (kind === CardKind.WeaponMod && names.length === 2) {
    const index = weapon();
    const own = ids.mods.filter((mod) => mod.weapon === index).map((mod) => mod.id);
    const firstMod = ids.mods.findIndex((mod) => mod.weapon === index);
    return card(kind, index, firstMod + rowOf(`${first} mod`, second, own));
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
