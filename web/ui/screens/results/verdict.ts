// The line that says how a run ended.
import type { Bible } from "../../../../host/content/schema.ts";
import { RESULTS } from "../../../messages/results.ts";
import { runTime } from "../../game/run-records.ts";
import { type Child, column, icon, row, text, type Tone } from "../../widgets.ts";
import { harmLook } from "./debrief.ts";
import type { Results } from "./index.ts";

function headline(bible: Bible, { run, summary, boss }: Results): string | undefined {
  const source = summary.killedBy === null ? undefined : harmLook(bible, summary.killedBy).name;
  if (run.breach) {
    const time = runTime(run.breach.ticks);
    return source === undefined ? RESULTS.heldBreach({ time }) : RESULTS.heldBreachUntil({ time, source });
  }
  if (run.outcome === "won") return boss === undefined ? RESULTS.won() : RESULTS.wonAgainst({ boss });
  return source === undefined ? undefined : RESULTS.killedBy({ source });
}

function footnote(bible: Bible, { run, career, banking }: Results, offersBreach: boolean): string | undefined {
  const best = career?.after.bestBreach;
  const breach = bible.modes.find(({ id }) => id === run.mode)?.breach;
  if (run.practice) return RESULTS.practice();
  if (banking?.banked === false) return RESULTS.bankedBefore();
  if (run.breach) return best && RESULTS.bestBreach({ time: runTime(best.ticks), horde: best.horde });
  return banking && breach && offersBreach ? RESULTS.aboutBreach({ seconds: breach.doubling_s }) : undefined;
}

export function verdict(bible: Bible, results: Results, offersBreach: boolean): Child {
  const { run, summary } = results;
  const [words, note] = [headline(bible, results), footnote(bible, results, offersBreach)];
  const killer = summary.killedBy === null ? undefined : harmLook(bible, summary.killedBy);
  const tone: Tone = run.breach || run.outcome === "won" ? "gold" : run.outcome === "lost" ? "danger" : "muted";
  if (words === undefined && note === undefined) return undefined;
  return row(
    { id: "verdict", role: "status", surface: "highlight", tone, pad: [3, 10], gap: 10 },
    killer && icon(killer.icon, { size: 30, color: killer.color, name: killer.name }),
    column(
      { grow: 1 },
      words !== undefined && text(words, { style: "heading", tone }),
      note !== undefined && text(note, { style: "small" }),
    ),
  );
}
