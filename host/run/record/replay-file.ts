// The replay file: see docs/formats.md.
import { z } from "zod";
import { MAX_PACK_BYTES, MAX_PILOTS, MAX_RUN_TICKS } from "../../../assembly/abi.ts";
import { commandSchema } from "../commands.ts";
import type { Origin } from "../content.ts";
import { placeIn, refusal } from "../../base/refusal.ts";
import { frozenSetup, setupSchema } from "../setup.ts";
import type { RunSetup, RunStatus } from "../api.ts";
import { BIBLE_FILE } from "../../content/bible.ts";
import { readJson } from "../../files/json.ts";
import { MB, type FileKind, type FileSource } from "../../files/text.ts";
import { isRecord } from "../../base/is-record.ts";
import { migrate, type Migrations, newestVersion } from "../../files/migrate.ts";
import { blaming, validate } from "../../files/validate.ts";
import { bytesToText, textToBytes } from "../../files/packed-bytes.ts";
import { type Desync, desyncSchema, hashSchema } from "./desync.ts";
import { InputLog } from "./input-log.ts";
import { CHECKPOINT_TICKS, type LoggedCommand, type RunLog } from "./log.ts";

export const REPLAY_FORMAT = "shardwake-replay";
/** Version 2 added the optional key `bible`. */
const REPLAY_MIGRATIONS: Migrations = [(replay) => replay];
export const REPLAY_VERSION = newestVersion(REPLAY_MIGRATIONS);
export const REPLAY_FILE: FileKind = { noun: "a replay", code: "BAD_REPLAY", maxBytes: 16 * MB };

export interface Replay extends Omit<RunLog, "answers"> {
  origin: Origin;
  setup: RunSetup;
  /** Where the recording stops, after every command. The run need not be over. */
  end: { tick: number; status: RunStatus; fullChecksum: string };
  /** Makes it a desync report. */
  desync?: Desync;
}

/** Its items are checked one by one, so that a long list of bad ones costs one complaint and not a million. */
const longList = z.custom<unknown[]>(Array.isArray, "a list");

export const replaySchema = z.strictObject({
  format: z.literal(REPLAY_FORMAT),
  version: z.int(),
  rulesVersion: z.int32().min(1),
  contentHash: hashSchema,
  setup: setupSchema.extend({ ship: z.string() }),
  end: z.strictObject({
    tick: z.int().min(0).max(MAX_RUN_TICKS),
    status: z.enum(["running", "levelup", "won", "lost"]),
    fullChecksum: hashSchema,
  }),
  commands: longList,
  checkpoints: longList,
  inputs: longList.refine((texts) => texts.length <= MAX_PILOTS, `a list of at most ${MAX_PILOTS}`),
  pack: z.string().optional(),
  bible: z.string().optional(),
  desync: desyncSchema.optional(),
});

/** A run is stored every few seconds, and its content is the same each time. */
const packedOrigins = new WeakMap<Origin, { pack?: string; bible?: string }>();

function packOrigin(origin: Origin): { pack?: string; bible?: string } {
  const { pack, bible } = origin;
  const packed = packedOrigins.get(origin) ?? {
    ...(pack && { pack: bytesToText(pack) }),
    ...(bible && { bible: bytesToText(new TextEncoder().encode(JSON.stringify(bible))) }),
  };
  packedOrigins.set(origin, packed);
  return packed;
}

function unpackOrigin(texts: { pack?: string; bible?: string }, file: string): Pick<Origin, "pack" | "bible"> {
  const damaged = (key: "pack" | "bible"): never => {
    const noun = key === "pack" ? "content pack" : "bible";
    throw refusal("BAD_REPLAY", placeIn(file, [key]), texts[key], `a packed ${noun}; this text is damaged`);
  };
  const readBibleKeys = (text: string): Record<string, unknown> => {
    const bytes = textToBytes(text, BIBLE_FILE.maxBytes) ?? damaged("bible");
    const json = blaming("BAD_REPLAY", () => readJson(bytes, placeIn(file, ["bible"]), BIBLE_FILE));
    return isRecord(json) ? json : damaged("bible");
  };
  return {
    ...(texts.pack !== undefined && { pack: textToBytes(texts.pack, MAX_PACK_BYTES) ?? damaged("pack") }),
    ...(texts.bible !== undefined && { bible: readBibleKeys(texts.bible) }),
  };
}

export function replayToJson(replay: Replay): Record<string, unknown> {
  const { origin, setup, end, desync, commands, checkpoints, inputs } = replay;
  const { rulesVersion, contentHash } = origin;
  const header = {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    rulesVersion,
    contentHash,
    setup,
    end,
    ...(desync && { desync }),
  };
  return { ...header, commands, checkpoints, inputs: inputs.toTexts(), ...packOrigin(origin) };
}

/** One key to a line, and one command to a line, so that a replay can be read and compared by eye. */
export function writeReplay(replay: Replay): string {
  const commands = `[${replay.commands.map((command) => `\n${JSON.stringify(command)}`).join(",")}\n]`;
  const lines = Object.entries(replayToJson(replay)).map(
    ([key, value]) => `"${key}":${key === "commands" ? commands : JSON.stringify(value)}`,
  );
  return `{\n${lines.join(",\n")}\n}\n`;
}

function checkCommands(items: unknown[], endTick: number, file: string): LoggedCommand[] {
  let earliest = 0;
  return items.map((item, index) => {
    const place = placeIn(file, ["commands", index]);
    if (!isRecord(item)) throw refusal("BAD_REPLAY", place, item, "an object");
    const { tick, ...command } = item;
    if (typeof tick !== "number" || !Number.isInteger(tick) || tick < earliest || tick > endTick) {
      throw refusal("BAD_REPLAY", `${place}.tick`, tick, `a whole number from ${earliest} to ${endTick}`);
    }
    earliest = tick;
    return { tick, ...validate(commandSchema, command, place, "BAD_REPLAY") };
  });
}

export function checkReplay(json: unknown, file: string): Replay {
  const refuse = (path: PropertyKey[], found: unknown, allowed: string): never => {
    throw refusal("BAD_REPLAY", placeIn(file, path), found, allowed);
  };
  if (!isRecord(json)) return refuse([], json, "an object, as run.replay() writes it");
  if (json.format !== REPLAY_FORMAT) refuse(["format"], json.format, `"${REPLAY_FORMAT}"; this is not a replay`);
  const current = migrate(json, REPLAY_MIGRATIONS, file, "BAD_REPLAY");
  const { rulesVersion, contentHash, setup, end, ...body } = validate(replaySchema, current, file, "BAD_REPLAY");
  const each = (key: "checkpoints" | "inputs", schema: z.ZodString): string[] =>
    body[key].map((item, index) => validate(schema, item, placeIn(file, [key, index]), "BAD_REPLAY"));

  const seconds = Math.floor(end.tick / CHECKPOINT_TICKS);
  if (body.checkpoints.length !== seconds) refuse(["checkpoints"], body.checkpoints, `${seconds}, one for each second`);
  const inputs = InputLog.fromTexts(each("inputs", z.string()), end.tick, (seat) =>
    refuse(["inputs", seat], body.inputs[seat], `the packed sticks of ${end.tick} ticks; this text is damaged`),
  );
  return {
    origin: { rulesVersion, contentHash, ...unpackOrigin(body, file) },
    setup: frozenSetup(setup),
    end,
    inputs,
    commands: checkCommands(body.commands, end.tick, file),
    checkpoints: each("checkpoints", hashSchema),
    ...(body.desync && { desync: body.desync }),
  };
}

/** Checks a replay's form without playing it. */
export function readReplay(source: FileSource, file = "replay"): Replay {
  return checkReplay(readJson(source, file, REPLAY_FILE), file);
}
