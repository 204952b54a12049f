// Ties each stored format's keys to its version. A game that meets a key it does not know calls the file damaged,
// unless the file's version tells it that the file is newer.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { SAVE_VERSION, saveSchema } from "../host/career/save.ts";
import { RECORD_VERSION } from "../web/storage/records.ts";
import { replayEntrySchema } from "../web/storage/replay-library.ts";
import { suspendedRecordSchema } from "../web/storage/suspended-runs.ts";
import { QUEUE_VERSION, queueSchema } from "../web/storage/telemetry-store.ts";

type JsonSchema = z.core.JSONSchema._JSONSchema;

const FORMATS: [name: string, version: number, schema: z.ZodType][] = [
  ["save", SAVE_VERSION, saveSchema],
  ["suspended-record", RECORD_VERSION, suspendedRecordSchema],
  ["replay-entry", RECORD_VERSION, replayEntrySchema],
  ["telemetry-queue", QUEUE_VERSION, queueSchema],
];

/** Such as `paid.*[]`: `*` is any key of a record, and `[]` any item of a list. */
function keyPaths(schema: JsonSchema | undefined, path: string): string[] {
  if (typeof schema !== "object") return [];
  const { properties = {}, additionalProperties, items, prefixItems, anyOf, oneOf, allOf } = schema;
  const inside = (key: string): string => (path ? `${path}.${key}` : key);
  return [
    ...Object.entries(properties).flatMap(([key, value]) => [inside(key), ...keyPaths(value, inside(key))]),
    ...keyPaths(additionalProperties, inside("*")),
    ...[items, prefixItems].flat().flatMap((item) => keyPaths(item, `${path}[]`)),
    ...[anyOf, oneOf, allOf].flat().flatMap((option) => keyPaths(option, path)),
  ];
}

function keysOf(schema: z.ZodType): string[] {
  return [...new Set(keyPaths(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), ""))].sort();
}

test.each(FORMATS)("the keys of the %s format are those of its version, %i", (name, version, schema) => {
  const file = `tests/fixtures/formats/${name}.${version}.txt`;
  const keys = keysOf(schema);
  if (process.env.REFRESH_FORMAT?.split(",").includes(name)) writeFileSync(file, `${keys.join("\n")}\n`);
  const listed = existsSync(file) ? readFileSync(file, "utf8").trim().split(/\r?\n/) : [];
  const advice =
    `The keys differ from ${file}. If version ${version} has been released, raise the version and add a migration. ` +
    `To write the list of an unreleased version, run: REFRESH_FORMAT=${name} npx vitest run tests/formats.test.ts`;
  expect(keys, advice).toEqual(listed);
});
