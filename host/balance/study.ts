// Which runs the balance study plays.
import type { Bible } from "../content/schema.ts";
import type { Core, Ruleset, Setup } from "../run/api.ts";
import { playCareer, type Career, type CareerResult } from "./career.ts";
import { conditionsOf, type ConditionKind, seedsOf } from "./conditions.ts";
import { playStudyRun, type RunResult, type StudyRun } from "./study-run.ts";

export type Job = { run: StudyRun } | { career: Career };
export type JobResult = RunResult | CareerResult;

/** The ship, map and depth are for the conditions that have none of their own. A career chooses for itself. */
export interface StudyPlan extends Pick<Setup, "ship" | "map" | "depth"> {
  seeds: number;
  firstSeed: number;
  ruleset: Ruleset;
  /** How many with Reroll, and as many without. */
  careers: number;
}

/** One condition's runs, in the order of their seeds. */
export interface Series {
  kind: ConditionKind;
  label: string;
  runs: RunResult[];
}

export interface Study extends StudyPlan {
  series: Series[];
  careerResults: CareerResult[];
}

export function runsOf({ series }: Pick<Study, "series">, ...kinds: ConditionKind[]): RunResult[] {
  return series.filter(({ kind }) => kinds.includes(kind)).flatMap(({ runs }) => runs);
}

/** The long jobs come first, so that no core is left with one at the end. */
export function jobsOf({ seeds, firstSeed, ruleset, careers, ship, map, depth }: StudyPlan, bible: Bible): Job[] {
  const someSeeds = (length: number): number[] => Array.from({ length }, (_, index) => firstSeed + index);
  const careerJobs = someSeeds(careers).flatMap((seed) =>
    [true, false].map((withReroll) => ({ career: { seed, withReroll, ruleset } })),
  );
  const runJobs = conditionsOf(bible).flatMap((condition) => {
    const { setup, player, given, breaches } = condition;
    return someSeeds(seedsOf(condition, seeds)).map((seed) => ({
      run: { setup: { ship, map, depth, ...setup, ruleset, seed }, player, given, breaches },
    }));
  });
  return [...careerJobs, ...runJobs];
}

export function playJob(core: Core, job: Job): Promise<JobResult> {
  return "career" in job ? playCareer(core, job.career) : playStudyRun(core, job.run);
}

/** `results` are in the order of `jobsOf`. */
export function assembleStudy(plan: StudyPlan, bible: Bible, results: readonly JobResult[]): Study {
  const runs = results.filter((result) => "won" in result);
  const series = conditionsOf(bible).map((condition) => ({
    kind: condition.kind,
    label: condition.label,
    runs: runs.splice(0, seedsOf(condition, plan.seeds)),
  }));
  return { ...plan, series, careerResults: results.filter((result) => "purchases" in result) };
}
