// Asks the core what cards would do. Nothing here changes a run.
import { MAX_RULES_PER_WEAPON, Table } from "../../assembly/abi.ts";
import { checkCard } from "../content/card-id.ts";
import { readExplanation } from "./explanation.ts";
import { describePreview, type UpgradeEffects, type Wording } from "./preview.ts";
import { isRecord } from "../base/is-record.ts";
import { writeCard } from "../wasm/card-record.ts";
import { accepted } from "../wasm/faults.ts";
import type { Instance } from "../wasm/instance.ts";
import { setBits } from "../base/bits.ts";
import { refusal, show } from "../base/refusal.ts";

const MAX_RANKED_CARDS = 4096;
const MAX_COUNT = 2 ** 31 - 1;

export function previewCard(instance: Instance, wording: Wording, id: unknown, seat: number): UpgradeEffects {
  const { tables } = instance;
  const card = checkCard(id, tables.cardIds);
  writeCard(instance, card);
  const at = accepted(instance.call.preview(seat), `card ${show(id)}`);
  const preview = instance.read("Preview", at);
  const changes = instance.readAll("Change", at + instance.layouts.Preview.size, preview.changeCount);
  return { ...describePreview(card, preview, changes, tables, wording), ...readExplanation(instance, seat) };
}

export function rankCards(instance: Instance, ids: readonly string[], seat: number): string[] {
  if (!Array.isArray(ids) || ids.length > MAX_RANKED_CARDS) {
    throw refusal("BAD_ARGUMENT", "rankUpgrades: ids", ids, `a list of at most ${MAX_RANKED_CARDS} card ids`);
  }
  if (ids.length === 0) return [];
  const cards = Array.from(ids, (id) => checkCard(id, instance.tables.cardIds));
  const { size } = instance.layouts.Card;
  const at = accepted(instance.call.inbox(cards.length * size), "rankUpgrades");
  cards.forEach((card, index) => writeCard(instance, card, at + index * size));
  const places = instance.numbers("Int32", instance.call.rankCards(seat, cards.length), cards.length);
  return places.map((place) => ids[place]);
}

export function rulesMet(instance: Instance, weapon: unknown, counts: unknown): number[] {
  const { tables } = instance;
  if (typeof weapon !== "string") throw refusal("BAD_ARGUMENT", "rulesMet: weapon", weapon, "a weapon's id");
  if (!isRecord(counts)) throw refusal("BAD_ARGUMENT", "rulesMet: counts", counts, "an object of crystal counts");
  const wallet = tables.ids(Table.Element).map(() => 0);
  for (const [element, count] of counts instanceof Map ? counts : Object.entries(counts)) {
    const row = tables.row(Table.Element, element, "BAD_ARGUMENT", "rulesMet: counts");
    if (!Number.isInteger(count) || count < 0) {
      throw refusal("BAD_ARGUMENT", `rulesMet: counts.${element}`, count, "a whole number from 0");
    }
    wallet[row] = Math.min(count, MAX_COUNT);
  }
  const row = tables.ids(Table.Weapon).indexOf(weapon);
  if (row < 0) return [];
  const at = instance.address("COUNTS_PTR");
  wallet.forEach((count, element) => instance.view.setInt32(at + element * Int32Array.BYTES_PER_ELEMENT, count, true));
  return setBits(accepted(instance.call.rulesMet(row), "rulesMet"), MAX_RULES_PER_WEAPON);
}
