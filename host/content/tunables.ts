// The registry of tunables. Their ranges and labels are those of the bible's schema.
import { z } from "zod";
import { Tunable } from "../../assembly/abi.ts";
import type { ErrorCode } from "../base/error.ts";
import { oneOf, refusal } from "../base/refusal.ts";
import { rangeOf, rangeText, type NumberRange } from "../files/schema-words.ts";
import { SHOP_ITEM } from "./layout/arsenal.ts";
import { TUNABLES } from "./layout/numbers.ts";
import type { Bible } from "./schema.ts";

export type TunableValue = number | boolean;

/**
 * Where a change takes effect: at once in the `core` or the `page`; at once in the page but never from an overlay
 * (`local`); or in the `shop` and the next run.
 */
export type TunableScope = "core" | "page" | "local" | "shop";

export interface TunableSpec extends NumberRange {
  key: string;
  label: string;
  scope: TunableScope;
  /** A switch has the range 0 to 1. */
  type: "number" | "switch";
  /** What the bible has. */
  value: TunableValue;
}

type GeneralKey = keyof Bible["tunables"];

const CORE_TUNABLES = new Map<string, Tunable>([
  ["UpgradeSystem.SKIP_XP_REFUND_FRAC", Tunable.SkipXpRefundFrac],
  ["UpgradeSystem.REROLL_EXCLUDE_SHOWN", Tunable.RerollExcludeShown],
  ["UpgradeSystem.RESUME_INVULN_TICKS", Tunable.ResumeInvulnTicks],
] satisfies [GeneralKey, Tunable][]);

const LOCAL_KEY: GeneralKey = "VisualLook.glass_ui";

/** The fields of a shop item that can be tuned, and how a label ends for each. */
export const SHOP_FIELDS = { base_cost: "first price", cost_growth: "price growth", magnitude: "effect per level" };
export type ShopField = keyof typeof SHOP_FIELDS;

export const shopKey = (itemId: string, field: string): string => `meta_upgrades.${itemId}.${field}`;

function kindOf(schema: z.ZodType): Pick<TunableSpec, "type" | keyof NumberRange> {
  if (schema instanceof z.ZodNumber) return { type: "number", ...rangeOf(schema) };
  return { type: "switch", min: 0, max: 1, whole: true };
}

function generalTunable(bible: Bible, key: GeneralKey): TunableSpec {
  const { schema } = TUNABLES.fields[key];
  const scope = CORE_TUNABLES.has(key) ? "core" : key === LOCAL_KEY ? "local" : "page";
  return { key, label: schema.description ?? key, scope, ...kindOf(schema), value: bible.tunables[key] };
}

export function listTunables(bible: Bible): TunableSpec[] {
  const general = (Object.keys(TUNABLES.fields) as GeneralKey[]).map((key) => generalTunable(bible, key));
  const shop = bible.meta_upgrades.flatMap((item) =>
    (Object.keys(SHOP_FIELDS) as ShopField[]).map((field): TunableSpec => {
      const label = `${item.name}: ${SHOP_FIELDS[field]}`;
      const kind = kindOf(SHOP_ITEM.fields[field].schema);
      return { key: shopKey(item.id, field), label, scope: "shop", ...kind, value: item[field] };
    }),
  );
  return [...general, ...shop];
}

/** The value, if it is of the tunable's type and within its range. */
export function checkTunable(
  spec: TunableSpec,
  value: unknown,
  place = spec.key,
  code: ErrorCode = "BAD_TUNABLE",
): TunableValue {
  if (spec.type === "switch") {
    if (typeof value === "boolean") return value;
    throw refusal(code, place, value, "true or false");
  }
  const isInRange = typeof value === "number" && value >= spec.min && value <= spec.max;
  if (isInRange && (!spec.whole || Number.isInteger(value))) return value;
  throw refusal(code, place, value, rangeText(spec) + (typeof value === "string" ? ", without quotes" : ""));
}

/** A tunable that can change in mid-run, and its number in the ABI. */
export function coreTunable(bible: Bible, key: string): { spec: TunableSpec; index: Tunable } {
  const index = CORE_TUNABLES.get(key);
  if (index === undefined) throw refusal("BAD_TUNABLE", "core tunable", key, oneOf([...CORE_TUNABLES.keys()]));
  return { spec: generalTunable(bible, key as GeneralKey), index };
}
