import type { Bible } from "../../../host/content/schema.ts";
import { statValue } from "../../language/format.ts";
import { BUILD } from "../../messages/build.ts";
import { COMMON } from "../../messages/common.ts";
import { type Child, column, text, type Widget } from "../widgets.ts";
import { fact } from "../kit/facts.ts";
import { nameIn } from "./run-records.ts";

type Ship = Bible["ships"][number];

/** What a ship or a relic adds to the stats, or takes from them. */
export function bonusFacts(bible: Bible, bonuses: Ship["bonuses"]): Widget[] {
  return bonuses.map(({ stat, amount }) => {
    const change = statValue(amount, bible.stats.find(({ id }) => id === stat)?.format);
    return fact(
      nameIn(bible.stats, stat),
      amount < 0 ? change : COMMON.plus({ amount: change }),
      amount < 0 ? "danger" : "good",
    );
  });
}

/** A ship's starter and its trade-off. */
export function shipFacts(bible: Bible, { starter, bonuses }: Ship): Widget[] {
  return [fact(BUILD.startsWith(), nameIn(bible.weapons, starter)), ...bonusFacts(bible, bonuses)];
}

/** The rule that changes how it is flown, if it has one. */
export function shipRule({ rule, color }: Pick<Ship, "rule" | "color">): Child {
  return !!rule && column({ surface: "highlight", color, pad: [4, 9] }, text(rule, { style: "small" }));
}
