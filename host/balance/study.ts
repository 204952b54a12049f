// Which runs the balance study plays.
import { fullShop } from "../content/full-shop.ts";
import type { Bible } from "../content/schema.ts";
import type { Policy } from "../run/autoplay.ts";
import type { Core, Ruleset } from "../run/api.ts";
import { playCareer, type Career, type CareerResult } from "./career.ts";
import { playTrial, type Trial, type TrialResult } from "./trial.ts";

interface Condition {
  label: string;
  shop: "none" | "full";
  policy: Policy;
  difficulty?: string;
  still?: boolean;
}

/** Each is played on every seed. */
export const CONDITIONS = {
  fresh: { label: "Fresh save, BEST", shop: "none", policy: "best" },
  random: { label: "Fresh save, random picks", shop: "none", policy: "random" },
  worst: { label: "Fresh save, last card", shop: "none", policy: "worst" },
  still: { label: "Fresh save, never moves", shop: "none", policy: "best", still: true },
  full: { label: "Full shop, BEST", shop: "full", policy: "best" },
  hard: { label: "Full shop, Hard", shop: "full", policy: "best", difficulty: "hard" },
} as const satisfies Record<string, Condition>;

export type ConditionName = keyof typeof CONDITIONS;
export const CONDITION_NAMES = Object.keys(CONDITIONS) as ConditionName[];

export type Job = { condition: ConditionName; trial: Trial } | { career: Career };
export type JobResult = TrialResult | CareerResult;

export interface StudyPlan {
  seeds: number;
  firstSeed: number;
  ruleset: Ruleset;
  /** How many with Reroll, and as many without. */
  careers: number;
}

export interface Study extends StudyPlan {
  trials: Record<ConditionName, TrialResult[]>;
  careerResults: CareerResult[];
}

/** The long jobs come first, so that no core is left with one at the end. */
export function jobsOf({ seeds, firstSeed, ruleset, careers }: StudyPlan, bible: Bible): Job[] {
  const someSeeds = (length: number): number[] => Array.from({ length }, (_, index) => firstSeed + index);
  const careerJobs = someSeeds(careers).flatMap((seed) =>
    [true, false].map((withReroll) => ({ career: { seed, withReroll } })),
  );
  const trialJobs = CONDITION_NAMES.flatMap((condition) => {
    const { shop, policy, difficulty, still }: Condition = CONDITIONS[condition];
    const setup = { ruleset, difficulty, shop: shop === "full" ? fullShop(bible) : {} };
    return someSeeds(seeds).map((seed) => ({ condition, trial: { setup: { ...setup, seed }, policy, still } }));
  });
  return [...careerJobs, ...trialJobs];
}

export function playJob(core: Core, job: Job): Promise<JobResult> {
  return "career" in job ? playCareer(core, job.career) : playTrial(core, job.trial);
}

/** `results` are in the order of `jobs`. */
export function assembleStudy(plan: StudyPlan, jobs: readonly Job[], results: readonly JobResult[]): Study {
  const resultsWhere = (wanted: (job: Job) => boolean): JobResult[] =>
    results.filter((_, at) => wanted(jobs[at] as Job));
  const trials = CONDITION_NAMES.map((name) => [name, resultsWhere((job) => "trial" in job && job.condition === name)]);
  const careerResults = resultsWhere((job) => "career" in job) as CareerResult[];
  return { ...plan, trials: Object.fromEntries(trials) as Study["trials"], careerResults };
}
