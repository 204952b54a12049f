// The ABI's `Card` record has a field for each element's crystals, where the rest of the host has a list.
import { ELEMENT_COUNT } from "../../assembly/abi.ts";
import type { CardFields } from "../content/card-id.ts";
import type { Instance } from "./instance.ts";
import type { FieldName, Fields } from "./records.ts";

const AMOUNT_FIELDS = Array.from({ length: ELEMENT_COUNT }, (_, element) => `crystals${element}` as FieldName<"Card">);

/** By default, to where `preview` and a grant look for their card. */
export function writeCard(instance: Instance, card: CardFields, at = instance.address("CARD_PTR")): void {
  const { kind, index, mod, crystals } = card;
  const amounts = Object.fromEntries(AMOUNT_FIELDS.map((field, element) => [field, crystals[element]]));
  instance.write("Card", at, { kind, index, mod, ...amounts });
}

export function cardOf(record: Fields<"Card">): CardFields {
  const { kind, index, mod } = record;
  return { kind, index, mod, crystals: AMOUNT_FIELDS.map((field) => record[field]) };
}
