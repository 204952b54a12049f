import type { Bible } from "../../../host/content/schema.ts";
import { statValue } from "../../language/format.ts";
import { BUILD } from "../../messages/build.ts";
import { COMMON } from "../../messages/common.ts";
import type { Widget } from "../widgets.ts";
import { fact } from "../kit/facts.ts";
import { nameIn } from "./run-records.ts";

/** A ship's starter and its trade-off. */
export function shipFacts(bible: Bible, ship: Bible["ships"][number]): Widget[] {
  const bonuses = ship.bonuses.map(({ stat, amount }) => {
    const change = statValue(amount, bible.stats.find(({ id }) => id === stat)?.format);
    return fact(
      nameIn(bible.stats, stat),
      amount < 0 ? change : COMMON.plus({ amount: change }),
      amount < 0 ? "danger" : "good",
    );
  });
  return [fact(BUILD.startsWith(), nameIn(bible.weapons, ship.starter)), ...bonuses];
}
