import { ShardwakeError } from "../base/error.ts";
import { oneOf, refusal, show } from "../base/refusal.ts";
import { readJson } from "../files/json.ts";
import { KB, type FileKind, type FileSource } from "../files/text.ts";
import { isRecord } from "../base/is-record.ts";
import type { Bible } from "./schema.ts";
import { checkTunable, listTunables, SHOP_FIELDS, shopKey, type TunableSpec, type TunableValue } from "./tunables.ts";

/** Tunable keys and their values. */
export type Overlay = Readonly<Record<string, TunableValue>>;

export const OVERLAY_FILE: FileKind = { noun: "an overlay", code: "BAD_OVERLAY", maxBytes: 256 * KB };

/** Names the part of the key that is wrong, and what may stand there. */
function whyUnknown(key: string, bible: Bible, specs: readonly TunableSpec[]): string {
  const [group, itemId = ""] = key.split(".");
  if (group !== "meta_upgrades") {
    const general = specs.filter(({ scope }) => scope === "core" || scope === "page").map((spec) => spec.key);
    return `it is not a tunable; allowed: ${oneOf([...general, shopKey("<id>", "<field>")])}`;
  }
  const ids = bible.meta_upgrades.map(({ id }) => id);
  if (!ids.includes(itemId)) return `there is no shop item ${show(itemId)}; allowed: ${oneOf(ids)}`;
  return `an overlay cannot change a shop item's structure; allowed: ${oneOf(Object.keys(SHOP_FIELDS))}`;
}

/** One bad key or value refuses the whole overlay. */
export function checkOverlay(json: unknown, file: string, bible: Bible): Overlay {
  if (!isRecord(json)) throw refusal("BAD_OVERLAY", file, json, "an object from tunable key to value");
  const specs = listTunables(bible);
  const checked = Object.entries(json).map(([key, value]) => {
    const spec = specs.find((known) => known.key === key);
    if (spec && spec.scope !== "local") return [key, checkTunable(spec, value, `${file}: ${key}`, "BAD_OVERLAY")];
    const cause = spec ? "it is set on the device only, never from an overlay" : whyUnknown(key, bible, specs);
    throw new ShardwakeError("BAD_OVERLAY", `${file}: found the key ${show(key)}, but ${cause}`);
  });
  return Object.fromEntries(checked);
}

export function readOverlay(source: FileSource, file: string, bible: Bible): Overlay {
  return checkOverlay(readJson(source, file, OVERLAY_FILE), file, bible);
}

/** A copy of the bible with a checked overlay's values. */
export function applyOverlay(bible: Bible, overlay: Overlay): Bible {
  const patched = <Entry extends object>(entry: Entry, keyOf: (field: string) => string): Entry =>
    Object.fromEntries(Object.entries(entry).map(([field, value]) => [field, overlay[keyOf(field)] ?? value])) as Entry;
  return {
    ...bible,
    tunables: patched(bible.tunables, (key) => key),
    meta_upgrades: bible.meta_upgrades.map((item) => patched(item, (field) => shopKey(item.id, field))),
  };
}
