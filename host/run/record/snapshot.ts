// A snapshot is a header, the core's state, the log as JSON, and a hash of those three: see docs/formats.md.
import { z } from "zod";
import { MAX_INBOX_BYTES } from "../../../assembly/abi.ts";
import type { ContentLoader } from "../content-loader.ts";
import { ShardwakeError } from "../../base/error.ts";
import { HASH_BYTES, hashText, type Instance } from "../../wasm/instance.ts";
import { runField } from "../info.ts";
import { Recorder } from "../recorder.ts";
import { refusal } from "../../base/refusal.ts";
import { readJson } from "../../files/json.ts";
import { checkSize, isBytes, type FileKind } from "../../files/text.ts";
import { blaming, checkVersion, validate } from "../../files/validate.ts";
import { checkReplay, replayToJson } from "./replay-file.ts";

/** Version 1 is the same, but that none of its answers has a `source`. */
export const SNAPSHOT_VERSION = 2;
const SNAPSHOT_FILE: FileKind = { noun: "a snapshot", code: "BAD_SNAPSHOT", maxBytes: MAX_INBOX_BYTES };
const PLACE = "snapshot";

/** "SWRN" as a little-endian word. */
const MAGIC = 0x4e525753;
const HEADER = { magic: 0, version: 4, rulesVersion: 8, contentHash: 12, stateBytes: 20, logBytes: 24, size: 28 };

const answerSchema = z.strictObject({
  level: z.int(),
  source: z.literal("boss").optional(),
  pilot: z.int(),
  offered: z.array(z.string()),
  picked: z.string(),
  tick: z.int(),
  rerollsLeft: z.int(),
  xpRefund: z.number(),
});

export const logSchema = z.strictObject({ replay: z.unknown(), answers: z.array(answerSchema) });

const damaged = (cause: string): ShardwakeError => new ShardwakeError("BAD_SNAPSHOT", `${PLACE}: ${cause}`);

export function writeSnapshot(recorder: Recorder): Uint8Array {
  const { instance, content } = recorder;
  const json = { replay: replayToJson(recorder.toReplay()), answers: recorder.log.answers };
  const log = new TextEncoder().encode(JSON.stringify(json));
  const state = recorder.state();
  const bytes = new Uint8Array(HEADER.size + state.length + log.length);
  bytes.set(state, HEADER.size);
  bytes.set(log, HEADER.size + state.length);
  bytes.set(instance.bytes(instance.call.contentHash(), HASH_BYTES), HEADER.contentHash);
  const header = new DataView(bytes.buffer);
  header.setUint32(HEADER.magic, MAGIC, true);
  header.setUint32(HEADER.version, SNAPSHOT_VERSION, true);
  header.setUint32(HEADER.rulesVersion, content.origin.rulesVersion, true);
  header.setUint32(HEADER.stateBytes, state.length, true);
  header.setUint32(HEADER.logBytes, log.length, true);
  return instance.seal(bytes, PLACE);
}

/** Checks the length, the version and the hash, before anything inside is read. */
function splitSnapshot(instance: Instance, bytes: Uint8Array): { state: Uint8Array; log: Uint8Array } {
  checkSize(bytes.length, PLACE, SNAPSHOT_FILE);
  if (bytes.length < HEADER.size + HASH_BYTES) throw damaged(`its length of ${bytes.length} bytes is too short`);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const word = (at: number): number => header.getUint32(at, true);
  if (word(HEADER.magic) !== MAGIC) throw damaged("these bytes are not from run.snapshot()");
  checkVersion(word(HEADER.version), SNAPSHOT_VERSION, PLACE, "BAD_SNAPSHOT");
  const stateEnd = HEADER.size + word(HEADER.stateBytes);
  const logEnd = stateEnd + word(HEADER.logBytes);
  if (bytes.length !== logEnd + HASH_BYTES) {
    throw damaged(`its length is ${bytes.length} bytes, but its header says ${logEnd + HASH_BYTES}`);
  }
  const hash = instance.hashOf(bytes.subarray(0, logEnd), PLACE);
  if (hashText(hash) !== hashText(bytes.subarray(logEnd))) throw damaged("it is damaged: its hash does not match");
  // Copied, because the caller may reuse its buffer while the instance is being made.
  return { state: new Uint8Array(bytes.subarray(HEADER.size, stateEnd)), log: bytes.subarray(stateEnd, logEnd) };
}

export async function restoreSnapshot(loader: ContentLoader, bytes: unknown): Promise<Recorder> {
  if (!isBytes(bytes)) throw refusal("BAD_SNAPSHOT", PLACE, bytes, "the Uint8Array from run.snapshot()");
  const parts = splitSnapshot(loader.own.idle, bytes);
  const json = validate(logSchema, readJson(parts.log, PLACE, SNAPSHOT_FILE), PLACE, "BAD_SNAPSHOT");
  const { origin, setup, end, ...recorded } = blaming("BAD_SNAPSHOT", () => checkReplay(json.replay, PLACE));
  const log = { ...recorded, answers: json.answers };
  const content = await loader.contentOf(origin, { place: PLACE, code: "BAD_SNAPSHOT" });
  const recorder = await Recorder.resume(content, setup, parts.state, log);
  if (runField(recorder.instance, "tick") !== end.tick || recorder.fullChecksum() !== end.fullChecksum) {
    throw damaged("its state and its log are from different runs");
  }
  return recorder;
}
