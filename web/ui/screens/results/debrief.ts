// What hurt, and when.
import { TICKS_PER_SECOND } from "../../../../assembly/abi.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import type { HistoryRow, RunSummary } from "../../../../host/run/api.ts";
import { FIELD } from "../../../messages/field.ts";
import { RESULTS } from "../../../messages/results.ts";
import { ruleLook } from "../../game/field.ts";
import { type Look, weaponLook } from "../../game/names.ts";
import { nameIn, runTime } from "../../game/run-records.ts";
import { COLORS } from "../../theme.ts";
import { column, plot, row, type Series, text, type Widget } from "../../widgets.ts";
import { shareRows } from "./panels.ts";

type Named = Omit<Look, "text">;

/** The bars stay under the hull's line for as long as the hull is sound. */
const BARS_SHARE = 0.6;

function knownSource(bible: Bible, table: string | undefined, id: string): Named | undefined {
  const find = <Row extends { readonly id: string }>(rows: readonly Row[]): Row | undefined =>
    rows.find((one) => one.id === id);
  const [map, rule, link] = [find(bible.maps), find(bible.depths), find(bible.links)];
  if (table === "map") return map && { ...map, name: FIELD.hazardOf({ map: map.name }) };
  if (table === "depth") return rule && ruleLook(rule);
  if (table === "relic") return find(bible.relics);
  if (table === "link") return link && { ...weaponLook(bible, id), name: link.name, color: COLORS.link };
  const shaped = table === "site" ? find(bible.sites) : table === "ship" ? find(bible.ships) : find(bible.enemies);
  return shaped && { ...shaped, icon: shaped.shape };
}

/** @param source As the summary names it: an enemy's id, or a table and an id. */
export function harmLook(bible: Bible, source: string): Named {
  const [id = "", table] = source.split(":").reverse();
  return knownSource(bible, table, id) ?? { name: nameIn([], id), icon: "warning" };
}

export function harmRows(bible: Bible, { damageTaken }: RunSummary): Widget[] {
  const rows = shareRows(damageTaken, (source) => harmLook(bible, source));
  return rows.length > 0 ? rows : [text(RESULTS.untouched(), { style: "small", tone: "muted" })];
}

/** How fast a total grew in each stretch, a second. */
function ratesOf(history: readonly HistoryRow[], total: "damageDealt" | "damageTaken"): number[] {
  return history.map((now, at) => {
    const before = history[at - 1];
    const seconds = (now.tick - (before?.tick ?? 0)) / TICKS_PER_SECOND;
    // The last stretch may be a single tick, in which one blow would dwarf the rest.
    return (now[total] - (before?.[total] ?? 0)) / Math.max(seconds, (history[0]?.tick ?? 1) / TICKS_PER_SECOND);
  });
}

/** Each kind of damage is scaled to its own peak. */
export function historyPlot({ history }: RunSummary, height: number): Widget {
  const ticks = history[history.length - 1]?.tick ?? 1;
  const [dealt, taken] = [ratesOf(history, "damageDealt"), ratesOf(history, "damageTaken")];
  const scaled = (values: readonly number[], top: number): Series["points"] =>
    history.map(({ tick }, at) => [tick / ticks, (values[at] ?? 0) / (top || 1)]);
  const hull = history.map((stretch) => stretch.hull);
  const series: Series[] = [
    { form: "area", tone: "good", points: [[0, 1], ...scaled(hull, 1)] },
    { form: "bars", tone: "danger", points: scaled(taken, Math.max(...taken) / BARS_SHARE) },
    { form: "dashes", tone: "accent", points: [[0, 0], ...scaled(dealt, Math.max(...dealt))] },
  ];
  const labels = [RESULTS.hull(), RESULTS.taken(), RESULTS.dealt({ damage: Math.max(0, ...dealt) })];
  const keys = series.map((one, at) =>
    row({ gap: 4 }, swatch(one), text(labels[at] ?? "", { style: "small", tone: one.tone })),
  );
  return column(
    { gap: 4, grow: 1 },
    plot({ id: "plot", name: RESULTS.plot({ time: runTime(ticks) }), series, height, grow: 1 }),
    row({ gap: 10, rowGap: 0, wrap: true }, ...keys),
  );
}

function swatch({ form, tone }: Series): Widget {
  const points = [0, 0.5, 1].map((x) => [x, 0.75] as const);
  return plot({ series: [{ form, tone, points }], width: 14, height: 10 });
}
