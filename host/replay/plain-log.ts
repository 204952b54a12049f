// The plain log, which a host without JavaScript can print: see docs/formats.md. Its setup and its commands are those
// of a replay, and are checked by the same declarations.
import { z } from "zod";
import { INPUT_MAX, MAX_PILOTS, MAX_RUN_TICKS } from "../../assembly/abi.ts";
import { ShardwakeError } from "../base/error.ts";
import { isRecord } from "../base/is-record.ts";
import { readJsonLines } from "../files/json.ts";
import { decodeText, type FileKind, type FileSource } from "../files/text.ts";
import { checkVersion, validate } from "../files/validate.ts";
import type { Setup } from "../run/api.ts";
import { commandSchema } from "../run/commands.ts";
import type { Origin } from "../run/content.ts";
import { newSticks } from "../run/inputs.ts";
import { InputLog } from "../run/record/input-log.ts";
import type { LoggedCommand } from "../run/record/log.ts";
import { checkReplay, readReplay, type Replay, REPLAY_FILE, REPLAY_FORMAT } from "../run/record/replay-file.ts";
import { REPLAY_VERSION, replaySchema, replayToJson } from "../run/record/replay-file.ts";
import { setupSchema } from "../run/setup.ts";

export const LOG_FORMAT = "shardwake-log";
const LOG_VERSION = 1;
const LOG_FILE: FileKind = { ...REPLAY_FILE, noun: "a log" };
/** The first line is short, but comments may come before it. */
const MAX_HEAD_CHARS = 65_536;
const NAMES_FORMAT = new RegExp(`"format"\\s*:\\s*"${LOG_FORMAT}"`);

/** The full checksum at this place among the commands. */
export interface LoggedCheck {
  type: "check";
  tick: number;
  fullChecksum: string;
}

/** What playback needs. A replay has all of it. A log has its checksums among its commands, and as few as it likes. */
export interface Recording extends Omit<Replay, "setup" | "commands" | "end"> {
  setup: Setup;
  commands: (LoggedCommand | LoggedCheck)[];
  end: Replay["end"] | { tick: number };
  /** A log's last line, if its writer was stopped halfway. */
  cutOffLine?: number;
}

const { rulesVersion, contentHash } = replaySchema.shape;
const headSchema = z.strictObject({
  format: z.literal(LOG_FORMAT),
  version: z.int(),
  rulesVersion,
  contentHash,
  setup: setupSchema,
});

const lineSchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("step"),
    sticks: z
      .array(z.int().min(-INPUT_MAX).max(INPUT_MAX))
      .max(MAX_PILOTS * 2)
      .refine(({ length }) => length % 2 === 0, "an x and a y for each seat")
      .default([]),
    ticks: z.int().min(0).max(MAX_RUN_TICKS).default(1),
  }),
  z.strictObject({ type: z.literal("check"), fullChecksum: contentHash }),
  z.strictObject({ type: z.literal("content"), ...replaySchema.pick({ pack: true, bible: true }).shape }),
  ...(commandSchema as unknown as z.ZodDiscriminatedUnion<z.ZodObject[]>).options,
]) as z.ZodType<Line>;

type Line =
  | { type: "step"; sticks: number[]; ticks: number }
  | Omit<LoggedCheck, "tick">
  | { type: "content"; pack?: string; bible?: string }
  | z.output<typeof commandSchema>;

/** The line that tells a log's reader of content other than the game's own. */
export function contentLine(origin: Origin): string {
  const { pack, bible } = replayToJson({ origin, inputs: new InputLog() } as Replay);
  return `${JSON.stringify({ type: "content", pack, bible })}\n`;
}

/** The content is packed as in a replay, so it is read as that of a replay in which nothing happens. */
function originWith(origin: Origin, packed: object, place: string): Origin {
  const end = { tick: 0, status: "running", fullChecksum: origin.contentHash };
  const empty = { setup: { seed: 0, ship: "" }, end, commands: [], checkpoints: [], inputs: [] };
  return checkReplay({ format: REPLAY_FORMAT, version: REPLAY_VERSION, ...empty, ...origin, ...packed }, place).origin;
}

function beginLog(head: unknown, place: string): Recording {
  if (isRecord(head) && head.format === LOG_FORMAT) {
    checkVersion(head.version, LOG_VERSION, `${place}: version`, "BAD_REPLAY");
  }
  const { rulesVersion, contentHash, setup } = validate(headSchema, head, place, "BAD_REPLAY");
  const origin = { rulesVersion, contentHash };
  return { origin, setup, inputs: new InputLog(), commands: [], checkpoints: [], end: { tick: 0 } };
}

function readLog(text: string, file: string): Recording {
  let log: Recording | undefined;
  let cutOffLine: number | undefined;
  let hasContent = false;
  const sticks = newSticks();
  for (const { line, value } of readJsonLines(text, file, LOG_FILE, (cut) => (cutOffLine = cut))) {
    const place = `${file}:${line}`;
    if (!log) {
      log = beginLog(value, place);
      continue;
    }
    const entry = validate(lineSchema, value, place, "BAD_REPLAY");
    if (entry.type === "step") {
      if (log.inputs.ticks + entry.ticks > MAX_RUN_TICKS) {
        throw new ShardwakeError("TOO_LARGE", `${place}: too long; a run has at most ${MAX_RUN_TICKS} ticks`);
      }
      sticks.fill(0).set(entry.sticks);
      log.inputs.append(sticks, entry.ticks);
    } else if (entry.type === "content") {
      if (hasContent) throw new ShardwakeError("BAD_REPLAY", `${place}: a second line of content; keep one`);
      hasContent = true;
      log.origin = originWith(log.origin, { pack: entry.pack, bible: entry.bible }, place);
    } else log.commands.push({ tick: log.inputs.ticks, ...entry });
  }
  if (!log) throw new ShardwakeError("BAD_REPLAY", `${file}: it has no whole first line, with the setup`);
  return { ...log, end: { tick: log.inputs.ticks }, cutOffLine };
}

export const isLog = (text: string): boolean => NAMES_FORMAT.test(text.slice(0, MAX_HEAD_CHARS));

/** Checks the form of a replay or a log without playing it. */
export function readRecording(source: FileSource, file = "replay"): Recording {
  const text = decodeText(source, file, REPLAY_FILE);
  return isLog(text) ? readLog(text, file) : readReplay(text, file);
}
