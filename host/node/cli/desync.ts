import type { Mismatch } from "../../run/api.ts";
import { type Desync, differingSections } from "../../run/record/desync.ts";
import { runTime, table } from "./output.ts";

export interface DesyncFindings extends Desync {
  readonly differingSections: string[];
  /** Whether the reporting device's run follows from its own log. */
  readonly followsFromLog: boolean;
}

export function examineDesync(desync: Desync, mismatches: readonly Mismatch[]): DesyncFindings {
  return { ...desync, differingSections: differingSections(desync), followsFromLog: mismatches.length === 0 };
}

export function desyncLines({ pilot, checks, differingSections: sections, followsFromLog }: DesyncFindings): string[] {
  const rows = checks.map((check) => [`  pilot ${check.pilot + 1}`, runTime(check.tick), check.fullChecksum]);
  return [
    `desync, as reported by pilot ${pilot + 1}:`,
    ...table(rows),
    `they differ in: ${sections.join(", ") || "no section"}`,
    followsFromLog
      ? `pilot ${pilot + 1}'s run follows from its log, so another device strayed or the logs differ: examine its report`
      : `pilot ${pilot + 1}'s run does not follow from its log, so that device strayed`,
  ];
}
