// Reads a pack of version 1 back into a bible. Release 1 stored a run's pack without its bible, so this is all that is
// left of a custom game's content. data/packs/1.json describes that pack's layout, which today's may have left behind.
import { EVOLUTION, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { type CardIds, formatCard } from "./card-id.ts";
import type { Entry } from "./layout/fields.ts";

type Measure = "real" | "ticks" | "beats" | "rate" | "turns";

type PackedField = { key: string } & (
  | { as: "whole" | "flag" | "gift" | "target" | "offer" }
  | { as: Measure; min: number; max: number }
  | { as: "word" | "words"; words: string[] }
  | { as: "ref" | "list" | "child"; table: string }
);

export interface PackedTable {
  table: string;
  named: boolean;
  /** Stands in for what only a bible holds, in a row that the released bible does not have. */
  plain: Entry;
  fields: PackedField[];
}

const WORD_BYTES = 4;
const RULES_END_AT = 8;
const DIRECTORY_AT = 16;
const BEAT_TICKS = 8;
const CARD_WORDS = 4;
const CARDS_PER_OFFER = 3;
const SHOP_TARGETS: Record<string, string> = { stat: "stats", unlock_weapon: "weapons", unlock_ship: "ships" };

const DECODERS: Record<Measure, (whole: number, real: number) => number> = {
  real: (_, real) => real,
  ticks: (ticks) => ticks / TICKS_PER_SECOND,
  // Seconds are rounded up to beats, so they must be rounded down on the way back.
  beats: (beats) => Math.floor((beats * BEAT_TICKS * 1000) / TICKS_PER_SECOND) / 1000,
  rate: (_, perTick) => perTick * TICKS_PER_SECOND,
  turns: (_, turns) => turns * 360,
};

function wordsIn({ as }: PackedField): number {
  return as === "offer" ? CARD_WORDS * CARDS_PER_OFFER : as === "list" ? 2 : 1;
}

export const wordsPerRow = ({ fields }: PackedTable): number => fields.reduce((sum, field) => sum + wordsIn(field), 0);

/** A pack that a core has accepted, so every index in it is in range. */
class Pack {
  private readonly view: DataView;
  private readonly labels = new Map<string, { id: string; name: string }[]>();

  constructor(
    private readonly bytes: Uint8Array,
    private readonly tables: readonly PackedTable[],
    private readonly cardIds: CardIds,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset);
    let at = this.word(RULES_END_AT) - WORD_BYTES;
    const nextText = (): string => this.text(this.word((at += WORD_BYTES)));
    for (const [number, { table, named }] of tables.entries()) {
      const length = named ? this.word(DIRECTORY_AT + (2 * number + 1) * WORD_BYTES) : 0;
      this.labels.set(
        table,
        Array.from({ length }, () => ({ id: nextText(), name: nextText() })),
      );
    }
  }

  /** @param siblings The released bible's entries in the same place. The one with this row's id lends its display. */
  entry(table: string, row: number, siblings: readonly Entry[], parent: Entry = {}): Entry {
    const number = this.tables.findIndex((candidate) => candidate.table === table);
    const layout = this.tables[number] as PackedTable;
    const { plain, fields } = layout;
    const label = this.labels.get(table)?.[row];
    const released = siblings.find(({ id }) => id === label?.id) ?? {};
    const entry: Entry = { ...plain, ...released, ...label };
    let at = this.word(DIRECTORY_AT + 2 * number * WORD_BYTES) + row * wordsPerRow(layout) * WORD_BYTES;
    for (const field of fields) {
      entry[field.key] = this.value(field, at, {
        entry,
        parent,
        siblings: [released[field.key] ?? []].flat() as Entry[],
      });
      at += wordsIn(field) * WORD_BYTES;
    }
    return entry;
  }

  private value(field: PackedField, at: number, around: { entry: Entry; parent: Entry; siblings: Entry[] }): unknown {
    const word = this.word(at);
    switch (field.as) {
      case "whole":
        return word < 0 ? undefined : word;
      case "flag":
        return word !== 0;
      case "word":
        return field.words[word];
      case "words":
        return field.words.filter((_, bit) => word & (1 << bit));
      case "ref":
        return this.labels.get(field.table)?.[word]?.id;
      case "target":
        return this.labels.get(SHOP_TARGETS[String(around.entry.effect)] ?? "")?.[word]?.id;
      case "gift":
        return word === EVOLUTION ? "evolve" : (around.parent.mods as Entry[])[word]?.id;
      case "offer":
        return Array.from({ length: CARDS_PER_OFFER }, (_, card) => this.card(at + card * CARD_WORDS * WORD_BYTES));
      case "child":
        return this.entry(field.table, word, around.siblings, around.entry);
      case "list":
        return Array.from({ length: this.word(at + WORD_BYTES) }, (_, place) =>
          this.entry(field.table, word + place, around.siblings, around.entry),
        );
      case "real":
      case "ticks":
      case "beats":
      case "rate":
      case "turns": {
        // Six digits are as many as an f32 always keeps, so 0.1 comes back as 0.1.
        const decoded = Number(DECODERS[field.as](word, this.view.getFloat32(at, true)).toPrecision(6));
        return Math.max(field.min, Math.min(field.max, decoded));
      }
    }
  }

  private card(at: number): string {
    const [kind = 0, index = 0, mod = 0] = this.bytes.subarray(at);
    const crystals = this.cardIds.elements.map((_, element) =>
      this.view.getUint16(at + WORD_BYTES + 2 * element, true),
    );
    return formatCard({ kind, index, mod, crystals }, this.cardIds);
  }

  private word(at: number): number {
    return this.view.getInt32(at, true);
  }

  private text(at: number): string {
    return new TextDecoder().decode(this.bytes.subarray(at, this.bytes.indexOf(0, at)));
  }
}

/** An unchecked bible with the pack's rules, ids and names. The rest comes from `released`, in its version. */
export function unpackBible(
  pack: Uint8Array,
  layout: readonly PackedTable[],
  cardIds: CardIds,
  released: Entry,
): Entry {
  return new Pack(pack, layout, cardIds).entry("bible", 0, [released]);
}
