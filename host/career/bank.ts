import { applyMarks, type FeatMark } from "./feats.ts";
import { addGold, type BestRun, REMEMBERED_RUNS, type Save } from "./save.ts";

export interface RunResult extends BestRun {
  readonly id: string;
  readonly mode: string;
  readonly gold: number;
  readonly sandbox: boolean;
  /** Like a sandbox, practice earns nothing. */
  readonly practice?: boolean;
  /** Only for a mode in which the pilot chooses it. */
  readonly depth?: number;
  readonly feats?: readonly FeatMark[];
  /** The part of a run after its win, which has been banked under another id. Only its score and its feats count. */
  readonly breach?: { readonly ticks: number; readonly horde: number };
}

const earns = ({ sandbox, practice }: RunResult): boolean => !sandbox && !practice;

/** A win beats a loss. Wins are ranked by kills, and losses by how long they lasted. */
function beats(run: BestRun, best: BestRun): boolean {
  if (run.won !== best.won) return run.won;
  return run.won || run.ticks === best.ticks ? run.kills > best.kills : run.ticks > best.ticks;
}

/** The first run of a mode has nothing to beat, so it is not a new best. */
export function isNewBest(save: Save, run: RunResult): boolean {
  if (run.breach) return earns(run) && run.breach.ticks > (save.bestBreach?.ticks ?? Infinity);
  const best = save.bests[run.mode];
  return earns(run) && best !== undefined && beats(run, best);
}

/** Adds a run's gold and records. The save comes back unchanged when it has that run already. */
export function bankRun(save: Save, run: RunResult): Save {
  if (save.bankedRuns.includes(run.id)) return save;
  const remembered = { ...save, bankedRuns: [...save.bankedRuns, run.id].slice(-REMEMBERED_RUNS) };
  if (!earns(run)) return remembered;
  const marked = applyMarks(remembered, run.feats ?? []);
  if (run.breach) return !save.bestBreach || isNewBest(save, run) ? { ...marked, bestBreach: run.breach } : marked;
  const { ticks, kills, won, depth = -1 } = run;
  const { totals, bests } = save;
  return {
    ...addGold(marked, run.gold),
    depthsWon: Math.max(save.depthsWon, won ? depth + 1 : 0),
    totals: { runs: totals.runs + 1, wins: totals.wins + Number(won), kills: totals.kills + kills },
    bests: !bests[run.mode] || isNewBest(save, run) ? { ...bests, [run.mode]: { ticks, kills, won } } : bests,
  };
}

/**
 * The save after importing another. Runs that were banked here stay banked, and consent to telemetry is this
 * device's own: a file cannot give it.
 */
export function adoptSave(current: Save, imported: Save): Save {
  return {
    ...imported,
    revision: Math.max(current.revision, imported.revision),
    bankedRuns: [...new Set([...imported.bankedRuns, ...current.bankedRuns])].slice(-REMEMBERED_RUNS),
    settings: { ...imported.settings, telemetry: current.settings.telemetry },
  };
}
