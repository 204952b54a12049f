// Reads what the core says of a card beyond its changes: a weapon's figures, what it closes, and why it is worth taking.
import { Figure, NONE, Table, Why } from "../../assembly/abi.ts";
import { memberName } from "../base/enum-names.ts";
import { formatCard } from "../content/card-id.ts";
import { cardOf } from "../wasm/card-record.ts";
import { accepted } from "../wasm/faults.ts";
import type { Instance } from "../wasm/instance.ts";
import type { Fields } from "../wasm/records.ts";
import type { ContentTables } from "../wasm/tables.ts";

/** The members of `Figure` in the ABI, which says what each measures, in seconds and pixels. The list may grow. */
export type FigureName =
  | "damage"
  | "cooldown"
  | "count"
  | "pierce"
  | "jumps"
  | "size"
  | "blast"
  | "orbit"
  | "reach"
  | "range"
  | "duration"
  | "speed";

/** One number of a weapon, as it really fires. `before` is 0 for a figure that it did not have, as with a new weapon. */
export interface WeaponFigure {
  weapon: string;
  figure: FigureName;
  before: number;
  after: number;
}

const WHY_KINDS = {
  [Why.Evolves]: "evolves",
  [Why.EarnsEvolution]: "earns-evolution",
  [Why.AddsMods]: "adds-mods",
  [Why.NearsEvolution]: "nears-evolution",
  [Why.NearsMod]: "nears-mod",
  [Why.ArrivesWithMods]: "arrives-with-mods",
  [Why.Reacts]: "reacts",
  [Why.FillsSlot]: "fills-slot",
  [Why.Boosts]: "boosts",
  [Why.LowHull]: "low-hull",
  [Why.Protects]: "protects",
  [Why.Dodges]: "dodges",
  [Why.Levels]: "levels",
  [Why.Pays]: "pays",
  [Why.FeedsReactions]: "feeds-reactions",
  [Why.ThinsCrowds]: "thins-crowds",
  [Why.Finishes]: "finishes",
  [Why.Aims]: "aims",
  [Why.Suits]: "suits",
  [Why.ChangesRule]: "changes-rule",
  [Why.Links]: "links",
} as const satisfies Record<Exclude<Why, Why.None>, string>;

/** The chief thing that speaks for a card. Its kinds are the members of `Why` in the ABI, and the list may grow. */
export interface CardWhy {
  kind: (typeof WHY_KINDS)[keyof typeof WHY_KINDS];
  /** The weapon that it is about, or the first of several. */
  weapon?: string;
  /** How many weapons or mods; for the two that near a rule, how many crystals are then still missing. */
  count?: number;
}

export interface Explanation {
  /** Each number of a weapon that the card changes. */
  figures: WeaponFigure[];
  /** The ids of the cards that it puts out of reach. */
  closes: string[];
  /** Null for a dead card. */
  why: CardWhy | null;
}

function whyOf({ why, weapon, count }: Fields<"Explanation">, tables: ContentTables): CardWhy | null {
  if (why === Why.None) return null;
  return {
    kind: WHY_KINDS[why as keyof typeof WHY_KINDS],
    ...(weapon !== NONE && { weapon: tables.id(Table.Weapon, weapon) }),
    ...(count > 0 && { count }),
  };
}

/** Of the card that has been written to the instance. The core of rules version 1 has nothing to say. */
export function readExplanation(instance: Instance, seat: number): Explanation {
  const { call, layouts, tables } = instance;
  if (instance.hasFirstRules) return { figures: [], closes: [], why: null };
  const at = accepted(call.explain(seat), "explain");
  const explanation = instance.read("Explanation", at);
  const figuresAt = at + layouts.Explanation.size;
  const closesAt = figuresAt + explanation.figureCount * layouts.FigureChange.size;
  return {
    figures: instance.readAll("FigureChange", figuresAt, explanation.figureCount).map((change) => ({
      ...change,
      weapon: tables.id(Table.Weapon, change.weapon),
      figure: memberName(Figure, change.figure),
    })),
    closes: instance
      .readAll("Card", closesAt, explanation.closeCount)
      .map((card) => formatCard(cardOf(card), tables.cardIds)),
    why: whyOf(explanation, tables),
  };
}
