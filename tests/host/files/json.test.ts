import { describe, expect, test } from "vitest";
import {
  MAX_JSON_BACKSLASHES,
  MAX_JSON_BLANKS,
  MAX_JSON_CONTAINERS,
  MAX_JSON_DEPTH,
  MAX_JSON_KEYS,
  MAX_JSON_VALUES,
} from "../../../host/files/json-limits.ts";
import { readJson, readJsonLines } from "../../../host/files/json.ts";
import { KB, MB, type FileKind } from "../../../host/files/text.ts";
import { expectRefusal, savedForms } from "../support.ts";

const KIND: FileKind = { noun: "a note", code: "BAD_FILE", maxBytes: 64 * KB };
const read = (source: Uint8Array | string): unknown => readJson(source, "note.json", KIND);
const readLarge = (text: string): unknown => readJson(text, "note.json", { ...KIND, maxBytes: 16 * MB });
const VALUE = { name: "Éclair → ☄", list: [1, -2.5e3, null, true], nested: { empty: {} } };

describe("a JSON file", () => {
  test.each(Object.entries(savedForms(JSON.stringify(VALUE, null, "\t"))))("reads the same as %s", (_form, bytes) => {
    expect(read(bytes)).toEqual(VALUE);
  });

  test("may have comments and trailing commas", () => {
    expect(read('// Notes\n{ "a": [1, 2,], /* why */ "b": "// text", }')).toEqual({ a: [1, 2], b: "// text" });
  });

  test.each([
    ['{\n "a": {"b": 1,\n  "b": 2}}', 'note.json:3:3: a.b: the key "b" appears twice'],
    ['{"list": [1, {"rate": 0,25}]}', 'note.json:1:25: list[1].rate: found "25"'],
    ['{"a": 1\n"b": 2}', "note.json:2:1: a: "],
    ["{“a”: 1}", "straight double quotes"],
    ['{"a": NaN}', 'found "NaN"'],
    ['{"a": [1', "found the end of the file"],
    ["{} {}", "expected the end of the file"],
    [" \n", "the file is empty"],
  ])("%j is refused with its place and cause", (text, message) => expectRefusal(() => read(text), "BAD_FILE", message));

  test("in a legacy encoding is refused instead of misread", () =>
    expectRefusal(() => read(Buffer.from('{"name": "Éclair"}', "latin1")), "BAD_FILE", "note.json", "UTF-8"));

  test("is refused past its size", () =>
    expectRefusal(() => read(new Uint8Array(KIND.maxBytes + 1)), "TOO_LARGE", "a note is at most 64 KB"));

  test("is refused past its depth, without running out of stack", async () => {
    expect(read("[".repeat(MAX_JSON_DEPTH) + "]".repeat(MAX_JSON_DEPTH))).toHaveLength(1);
    await expectRefusal(() => read("[".repeat(60_000)), "BAD_FILE", "nested too deeply");
  });

  test("is refused once it has more keys or values than memory should hold", async () => {
    const keys = Array.from({ length: MAX_JSON_KEYS + 1 }, (_, key) => `"${key}":0`);
    await expectRefusal(() => readLarge(`{${keys}}`), "BAD_FILE", "too many keys");
    await expectRefusal(() => readLarge(`[${"0,".repeat(MAX_JSON_VALUES)}]`), "BAD_FILE", "too many values");
    await expectRefusal(() => readLarge(`[${"{},".repeat(MAX_JSON_CONTAINERS)}]`), "BAD_FILE", "too many objects");
  });

  test("is refused once it has more blanks in a row, or backslashes, than the parser should join", async () => {
    const [blanks, escapes] = [" ".repeat(MAX_JSON_BLANKS), "\\n".repeat(MAX_JSON_BACKSLASHES)];
    expect(readLarge(`${blanks}[${blanks}"${escapes}"]`)).toHaveLength(1);
    await expectRefusal(() => readLarge(`[${blanks}\t]`), "BAD_FILE", "too many spaces or tabs");
    await expectRefusal(() => readLarge(`"${escapes}\\n"`), "BAD_FILE", "too many backslashes");
  });

  test("keeps a __proto__ key as an ordinary one", () => {
    const value = read('{"__proto__": {"gold": 1}}') as object;
    expect(Object.keys(value)).toEqual(["__proto__"]);
    expect("gold" in value).toBe(false);
  });
});

describe("JSON Lines", () => {
  test("skip blank lines and the marks where files were joined", () => {
    const lines = [...readJsonLines('\uFEFF{"a":1}\r\n\r\n\uFEFF{"a":2}\n', "log.jsonl", KIND)];
    expect(lines).toEqual([
      { line: 1, value: { a: 1 } },
      { line: 3, value: { a: 2 } },
    ]);
  });

  test("skip a line that is only a comment", () => {
    expect([...readJsonLines("// From the TV\nnull // why", "log.jsonl", KIND)]).toEqual([{ line: 2, value: null }]);
  });

  test("are counted alike whichever way they end", () => {
    const lines = [...readJsonLines("1\r2\r\n \n\r3", "log.jsonl", KIND)];
    expect(lines.map(({ line }) => line)).toEqual([1, 2, 5]);
  });

  test("say that a value may not run over several lines", () =>
    expectRefusal(() => [...readJsonLines('{\n"a": 1}', "log.jsonl", KIND)], "BAD_FILE", "one whole value on each"));

  test("name the line that is broken", () =>
    expectRefusal(() => [...readJsonLines('{}\n\n{"a":}', "log.jsonl", KIND)], "BAD_FILE", "log.jsonl:3:6"));
});
