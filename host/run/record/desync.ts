// What makes a replay a desync report: the checksums on which the peers of an online run disagreed.
import { z } from "zod";
import { MAX_PILOTS, Section, SECTION_COUNT } from "../../../assembly/abi.ts";
import { memberName } from "../../base/enum-names.ts";

export const hashSchema = z.string().regex(/^[0-9a-f]{16}$/, "16 hex digits");
const whole = z.int32().min(0);

/** A later core may have more sections. */
const MAX_SECTIONS = 4 * SECTION_COUNT;

export const checkSchema = z.strictObject({
  tick: whole,
  fullChecksum: hashSchema,
  /** By `Section`. */
  sections: z.array(hashSchema).max(MAX_SECTIONS),
});

const pilotCheckSchema = checkSchema.extend({ pilot: whole });

export const desyncSchema = z.strictObject({
  /** Whose device wrote the report. */
  pilot: whole,
  turn: whole,
  checks: z.array(pilotCheckSchema).min(2).max(MAX_PILOTS),
});

export type Check = z.output<typeof checkSchema>;
export type PilotCheck = z.output<typeof pilotCheckSchema>;
export type Desync = z.output<typeof desyncSchema>;

/** The names of the parts of the state on which the peers disagreed. */
export function differingSections({ checks }: Desync): string[] {
  const differs = (section: number): boolean => new Set(checks.map(({ sections }) => sections[section])).size > 1;
  const all = Array.from({ length: MAX_SECTIONS }, (_, section) => section);
  return all.filter(differs).map((section) => memberName(Section, section));
}
