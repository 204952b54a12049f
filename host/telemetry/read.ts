import { z } from "zod";
import { OFFER_SIZE } from "../../assembly/abi.ts";
import { REROLL, SKIP } from "../content/card-id.ts";
import { refusal } from "../base/refusal.ts";
import { readJsonLines } from "../files/json.ts";
import { type FileKind, type FileSource, MB } from "../files/text.ts";
import { isRecord } from "../base/is-record.ts";
import { checkVersion, validate } from "../files/validate.ts";
import { TELEMETRY_VERSION } from "./queue.ts";

export const TELEMETRY_FILE: FileKind = {
  noun: "a telemetry file",
  code: "BAD_FILE",
  maxBytes: 64 * MB,
  mayBeCutOff: true,
};

/** Anything looser would print whatever a file holds on a terminal. */
const id = z.string().regex(/^#?[a-z][a-z0-9:=,-]{0,119}$/, "an id in lower case, such as weapon:orbit");

/** Above what four pilots can answer in a run. */
const MAX_TIMELINE_ROWS = 20_000;

/** The length is checked before the items, so that a long list of bad ones costs one complaint and not a million. */
const listOf = <Item extends z.ZodType>(item: Item, most: number): z.ZodType<z.output<Item>[]> =>
  z.array(z.unknown()).max(most).pipe(z.array<z.ZodType>(item)) as z.ZodType<z.output<Item>[]>;

// Only what the report reads is checked, so a collector may add fields of its own.
const stampSchema = z.object({ event: z.string(), run: z.string().optional(), seq: z.int().optional() });
const actionSchema = z.object({ action: z.enum(["reroll", "skip"]), xp_refund: z.number().min(0).default(0) });
const rowSchema = z
  .object({ offered: listOf(id, OFFER_SIZE), picked: id })
  .refine(({ offered, picked }) => [...offered, REROLL, SKIP].includes(picked), {
    path: ["picked"],
    error: `one of the offered cards, ${REROLL} or ${SKIP}`,
  });
const runEndSchema = z.object({
  ruleset: id,
  rerolls_owned: z.int().min(0),
  timeline: listOf(rowSchema, MAX_TIMELINE_ROWS),
});

export type RecordedAction = z.output<typeof actionSchema>;
export type RecordedRun = z.output<typeof runEndSchema>;

export interface Telemetry {
  readonly runs: RecordedRun[];
  readonly actions: RecordedAction[];
  /** Lines that were dropped because they were delivered or exported twice. */
  readonly duplicates: number;
  /** The last line, if it was left out because it stops halfway. */
  readonly cutOffLine?: number;
}

/** Reads an export, or the plain events of `run.telemetry()`. Events of other kinds are passed over. */
export function readTelemetry(source: FileSource, file: string): Telemetry {
  const runs: RecordedRun[] = [];
  const actions: RecordedAction[] = [];
  const seen = new Set<string>();
  let duplicates = 0;
  let cutOffLine: number | undefined;
  for (const { line, value } of readJsonLines(source, file, TELEMETRY_FILE, (last) => (cutOffLine = last))) {
    const place = `${file}:${line}`;
    if (!isRecord(value)) throw refusal("BAD_FILE", place, value, "one event on each line, as an object");
    checkVersion(value.version ?? TELEMETRY_VERSION, TELEMETRY_VERSION, `${place}: version`, "BAD_FILE");
    const { event, run, seq } = validate(stampSchema, value, place, "BAD_FILE");
    const stamp = run !== undefined && seq !== undefined && `${run}/${seq}`;
    if (stamp && seen.has(stamp)) duplicates++;
    else if (event === "run_end") runs.push(validate(runEndSchema, value, place, "BAD_FILE"));
    else if (event === "levelup_action") actions.push(validate(actionSchema, value, place, "BAD_FILE"));
    if (stamp) seen.add(stamp);
  }
  return { runs, actions, duplicates, cutOffLine };
}
