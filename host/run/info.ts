// The state of a run as a whole.
import { NONE, Objective, Ruleset as RulesetNumber, Table } from "../../assembly/abi.ts";
import { memberName } from "../base/enum-names.ts";
import type { Instance } from "../wasm/instance.ts";
import type { FieldName, Fields } from "../wasm/records.ts";
import type { Ruleset } from "./setup.ts";
import { readSites, type Site } from "./sites.ts";

export type RunStatus = "running" | "levelup" | "won" | "lost";

/** The members of `Objective` in the ABI, which says what each counts. */
export type ObjectiveKind = "survive" | "kill" | "collect" | "level" | "travel" | "hold" | "react" | "hunt" | "boss";

export interface RunInfo {
  /** The ruleset in force; a stage can change it. */
  ruleset: Ruleset;
  stage: string;
  /** What all pilots have earned together. */
  gold: number;
  objective: { kind: ObjectiveKind; done: number; goal: number };
  /** `health` runs from 0 to 1. */
  boss: { id: string; health: number } | null;
  /** How hard the horde presses, from 0 to 1. */
  pressure: number;
  /** The point to follow, now and a tick ago, and half the diagonal of the view. */
  camera: { x: number; y: number; prevX: number; prevY: number; viewRadius: number };
  /** True from the answer to a Crystals run's last pending level until the next tick. Never in rules version 1. */
  ready: boolean;
  /** The map in force; a stage can change it. */
  map: string | null;
  /** The ids of the depths whose rules are in force. */
  depthRules: string[];
  sites: Site[];
  /** Whether `breach()` would be accepted now. */
  canBreach: boolean;
  /** Null until the Breach. `horde` is the number that it has grown to, and `ticks` is the score. */
  breach: { ceiling: number; horde: number; ticks: number } | null;
  /** True once the run's future has been drawn afresh, after which it earns nothing. */
  practice: boolean;
}

export function runField(instance: Instance, field: FieldName<"RunInfo">): number {
  const at = instance.call.readRun();
  return instance.layouts.RunInfo.get(instance.view, at, field);
}

export function runRecord(instance: Instance): Fields<"RunInfo"> {
  return instance.read("RunInfo", instance.call.readRun());
}

export function readInfo(instance: Instance): RunInfo {
  const { tables } = instance;
  const run = runRecord(instance);
  const { cameraX: x, cameraY: y, prevCameraX: prevX, prevCameraY: prevY, viewRadius } = run;
  return {
    ruleset: memberName(RulesetNumber, run.ruleset),
    stage: tables.id(Table.Stage, run.stage),
    gold: run.gold,
    objective: { kind: memberName(Objective, run.objective), done: run.objectiveDone, goal: run.objectiveGoal },
    boss: run.boss === NONE ? null : { id: tables.id(Table.Enemy, run.boss), health: run.bossHealth },
    pressure: run.pressure,
    camera: { x, y, prevX, prevY, viewRadius },
    ready: run.ready !== 0,
    map: tables.ids(Table.Map)[run.map] ?? null,
    depthRules: tables.ids(Table.Depth).filter((_, row) => run.depthRules & (1 << row)),
    sites: readSites(instance, run.siteCount),
    canBreach: run.canBreach !== 0,
    breach:
      run.breachCeiling > 0 ? { ceiling: run.breachCeiling, horde: run.breachHorde, ticks: run.breachTicks } : null,
    practice: run.reseeded !== 0,
  };
}
