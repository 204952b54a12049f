// Ties each stored format's keys to its version. A game that meets a key it does not know calls the file damaged,
// unless the file's version tells it that the file is newer.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { isRecord } from "../host/base/is-record.ts";
import { SAVE_VERSION, saveSchema } from "../host/career/save.ts";
import { defaultBible } from "../host/content/default-bible.ts";
import { BIBLE } from "../host/content/layout/bible.ts";
import { BIBLE_VERSION } from "../host/content/migrations.ts";
import { MOD_HEADER, MOD_VERSION } from "../host/content/mods/format.ts";
import { listTunables, SHOP_FIELDS, shopKey } from "../host/content/tunables.ts";
import { loadCore } from "../host/index.ts";
import { commandSchema } from "../host/run/commands.ts";
import { REPLAY_VERSION, replaySchema } from "../host/run/record/replay-file.ts";
import { logSchema, SNAPSHOT_VERSION } from "../host/run/record/snapshot.ts";
import { EMPTY_QUEUE, enqueueRun, TELEMETRY_VERSION } from "../host/telemetry/queue.ts";
import { NOTE_VERSION, noteSchema } from "../web/app/online/gold-notes.ts";
import { keptModSchema, MOD_LIST_VERSION } from "../web/storage/mod-library.ts";
import { RECORD_VERSION } from "../web/storage/records.ts";
import { replayEntrySchema } from "../web/storage/replay-library.ts";
import { suspendedRecordSchema } from "../web/storage/suspended-runs.ts";
import { QUEUE_VERSION, queueSchema } from "../web/storage/telemetry-store.ts";
import { levelUp, quietRun } from "./host/support.ts";

type JsonSchema = z.core.JSONSchema._JSONSchema;

const inside = (path: string, key: string): string => (path ? `${path}.${key}` : key);

/** Such as `paid.*[]`: `*` is any key of a record, and `[]` any item of a list. */
function keyPaths(schema: JsonSchema | undefined, path: string): string[] {
  if (typeof schema !== "object") return [];
  const { properties = {}, additionalProperties, items, prefixItems, anyOf, oneOf, allOf } = schema;
  return [
    ...Object.entries(properties).flatMap(([key, value]) => [inside(path, key), ...keyPaths(value, inside(path, key))]),
    ...keyPaths(additionalProperties, inside(path, "*")),
    ...[items, prefixItems].flat().flatMap((item) => keyPaths(item, `${path}[]`)),
    ...[anyOf, oneOf, allOf].flat().flatMap((option) => keyPaths(option, path)),
  ];
}

const schemaKeys = (schema: z.ZodType): string[] =>
  keyPaths(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), "");

/** For a format that has no schema of all that is written. */
function valueKeys(value: unknown, path = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => valueKeys(item, `${path}[]`));
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => [inside(path, key), ...valueKeys(item, inside(path, key))]);
}

async function telemetryKeys(): Promise<string[]> {
  const run = await quietRun(await loadCore());
  levelUp(run);
  run.skip();
  run.dev.setInvulnerable(false);
  run.dev.spawn("brute", { count: 50, hp: 1e6 });
  run.step([], 10_000);
  const lines = enqueueRun(EMPTY_QUEUE, "run", run.telemetry()).lines.map(
    (line) => JSON.parse(line) as { event: string },
  );
  return lines.flatMap((line) => valueKeys(line, line.event));
}

function overlayKeys(): string[] {
  const general = listTunables(defaultBible).filter(({ scope }) => scope === "core" || scope === "page");
  return [...general.map(({ key }) => key), ...Object.keys(SHOP_FIELDS).map((field) => shopKey("*", field))];
}

const FORMATS: [name: string, version: number, keys: string[]][] = [
  ["save", SAVE_VERSION, schemaKeys(saveSchema)],
  ["suspended-record", RECORD_VERSION, schemaKeys(suspendedRecordSchema)],
  ["gold-note", NOTE_VERSION, schemaKeys(noteSchema)],
  ["replay-entry", RECORD_VERSION, schemaKeys(replayEntrySchema)],
  ["telemetry-queue", QUEUE_VERSION, schemaKeys(queueSchema)],
  ["telemetry", TELEMETRY_VERSION, await telemetryKeys()],
  ["bible", BIBLE_VERSION, schemaKeys(BIBLE.schema)],
  // An overlay has no version of its own: its keys are places in a bible.
  ["overlay", BIBLE_VERSION, overlayKeys()],
  // A mod's other keys are a bible's, so a new version of that is one of this.
  ["mod", MOD_VERSION, [...schemaKeys(MOD_HEADER), `(those of bible version ${BIBLE_VERSION})`]],
  ["kept-mod", MOD_LIST_VERSION, schemaKeys(keptModSchema)],
  ["replay", REPLAY_VERSION, schemaKeys(replaySchema.extend({ commands: z.array(commandSchema) }))],
  ["snapshot", SNAPSHOT_VERSION, schemaKeys(logSchema)],
];

test.each(FORMATS)("the keys of the %s format are those of its version, %i", (name, version, found) => {
  const file = `tests/fixtures/formats/${name}.${version}.txt`;
  const keys = [...new Set(found)].sort();
  if (process.env.REFRESH_FORMAT?.split(",").includes(name)) writeFileSync(file, `${keys.join("\n")}\n`);
  const listed = existsSync(file) ? readFileSync(file, "utf8").trim().split(/\r?\n/) : [];
  const advice =
    `The keys differ from ${file}. If version ${version} has been released, raise the version and add a migration. ` +
    `To write the list of an unreleased version, run: REFRESH_FORMAT=${name} npx vitest run tests/formats.test.ts`;
  expect(keys, advice).toEqual(listed);
});
