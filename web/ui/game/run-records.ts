// The words for a recorded run, which the results and the replay screens share.
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { type CardDescription, describeCard } from "../../../host/content/describe-card.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { Ruleset } from "../../../host/run/api.ts";
import { clock } from "../../language/format.ts";
import { FIELD } from "../../messages/field.ts";
import { RUN_RECORDS } from "../../messages/run-records.ts";
import type { Outcome, RunFacts } from "../../storage/records.ts";
import { currentLanguage } from "../../language/current.ts";
import type { Tone } from "../widgets.ts";

export interface OutcomeLook {
  readonly title: () => string;
  readonly icon: string;
  readonly tone: Tone;
}

const OUTCOME_LOOKS: Readonly<Record<Outcome, OutcomeLook>> = {
  won: { title: RUN_RECORDS.won, icon: "trophy", tone: "gold" },
  lost: { title: RUN_RECORDS.lost, icon: "skull", tone: "danger" },
  quit: { title: RUN_RECORDS.quit, icon: "exit", tone: "muted" },
};

/** The Breach always ends in a wreck, and is no defeat. Nor is practice a victory. */
export function outcomeLook(run: Pick<RunFacts, "practice" | "breach"> & { readonly outcome: Outcome }): OutcomeLook {
  if (run.practice) return { title: RUN_RECORDS.practice, icon: "replay", tone: "accent" };
  return run.breach ? { title: RUN_RECORDS.breached, icon: "swarm", tone: "gold" } : OUTCOME_LOOKS[run.outcome];
}

const rulesetNames = (): { id: Ruleset; name: string }[] => [
  { id: "reactions", name: RUN_RECORDS.reactions() },
  { id: "crystals", name: RUN_RECORDS.crystals() },
];

/** A run may be from other content, whose ids this bible does not have. Those are made to read as words. */
export function nameIn(rows: readonly { id: string; name: string }[], id: string): string {
  return rows.find((row) => row.id === id)?.name ?? id.charAt(0).toUpperCase() + id.slice(1, 40).replace(/-/g, " ");
}

/** So too for its cards. */
export function cardLook(bible: Bible, id: string): Pick<CardDescription, "name" | "icon" | "element"> {
  try {
    return describeCard(bible, id, currentLanguage());
  } catch {
    return { name: nameIn([], id.replace(/^.*:/, "")), icon: "sparkle", element: null };
  }
}

export function modeLine(bible: Bible, run: Pick<RunFacts, "mode" | "practice" | "breach">): string {
  const mode = nameIn(bible.modes, run.mode);
  return run.practice ? RUN_RECORDS.practiceOf({ mode }) : run.breach ? RUN_RECORDS.breachOf({ mode }) : mode;
}

/** `Kestrel · Crystals · Hard · The Forge · Depth 2`. The first difficulty and depth go without saying. */
export function setupLine(
  bible: Bible,
  run: Pick<RunFacts, "ship" | "ruleset" | "difficulty" | "map" | "depth">,
): string {
  const setup = rulesLine(bible, run);
  if (run.map === undefined) return setup;
  const { depth = 0 } = run;
  const map = nameIn(bible.maps, run.map);
  return RUN_RECORDS.setupAndField({ setup, field: depth > 0 ? FIELD.mapAndDepth({ map, depth }) : map });
}

function rulesLine(bible: Bible, run: Pick<RunFacts, "ship" | "ruleset" | "difficulty">): string {
  const setup = { ship: nameIn(bible.ships, run.ship), ruleset: nameIn(rulesetNames(), run.ruleset) };
  if (run.difficulty === bible.difficulties[0]?.id) return RUN_RECORDS.setup(setup);
  return RUN_RECORDS.setupAndDifficulty({ ...setup, difficulty: nameIn(bible.difficulties, run.difficulty) });
}

export const runTime = (ticks: number): string => clock(ticks / TICKS_PER_SECOND);
