import { statText } from "../../../host/content/wording.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { Widget } from "../widgets.ts";
import { fact } from "../kit/facts.ts";
import { nameIn } from "./run-records.ts";

/** A ship's starter and its trade-off. */
export function shipFacts(bible: Bible, ship: Bible["ships"][number]): Widget[] {
  const bonuses = ship.bonuses.map(({ stat, amount }) => {
    const change = statText(amount, bible.stats.find(({ id }) => id === stat)?.format);
    return fact(nameIn(bible.stats, stat), amount < 0 ? change : `+${change}`, amount < 0 ? "danger" : "good");
  });
  return [fact("Starts with", nameIn(bible.weapons, ship.starter)), ...bonuses];
}
