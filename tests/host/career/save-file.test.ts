import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { examineSave, readSave, writeSave } from "../../../host/career/save-file.ts";
import { freshSave, SAVE_VERSION } from "../../../host/career/save.ts";
import { ShardwakeError } from "../../../host/base/error.ts";
import { savedForms } from "../support.ts";
import { saveWith } from "./support.ts";
import { patience, runs } from "../../fuzzing.ts";

const save = saveWith({ gold: 420, paid: { "levelup-reroll": [150] }, bankedRuns: ["a1"] });
const text = writeSave(save);
const edited = (fields: object) => JSON.stringify({ ...save, ...fields });

describe("a save as people store it", () => {
  it.each([
    ...Object.entries(savedForms(text)),
    ["in another key order", JSON.stringify(Object.fromEntries(Object.entries(save).reverse()))],
    ["with a comment and a trailing comma", text.replace(/\n}\n$/, ", // mine\n}")],
  ])("opens %s", (_, source) => {
    expect(readSave(source, "save.json")).toEqual(save);
  });

  it("needs only its format, version, gold and ledger", () => {
    expect(readSave('{"format":"shardwake-save","version":1,"gold":0,"paid":{}}', "s")).toEqual(freshSave());
  });
});

describe("a bad save", () => {
  it.each([
    [edited({ gold: -5 }), "BAD_SAVE", "save.json: gold: found -5; allowed: a whole number from 0 to"],
    [edited({ gold: "1,000" }), "BAD_SAVE", 'save.json: gold: found "1,000"; allowed: a whole number'],
    [edited({ paid: { "levelup-reroll": [1.5] } }), "BAD_SAVE", "paid.levelup-reroll[0]: found 1.5"],
    [edited({ settings: { shake: 2 } }), "BAD_SAVE", "settings.shake: found 2; allowed: at most 1"],
    [text.replace('"gold"', '"glod"'), "BAD_SAVE", 'unknown key "glod"'],
    [text.replace('"gold": 420', '"gold": 420, "gold": 1'), "BAD_SAVE", '"gold" appears twice'],
    [edited({ format: "shardwake-replay" }), "BAD_SAVE", 'format: found "shardwake-replay"'],
    [text.slice(0, 90), "BAD_SAVE", "save.json:6"],
    [edited({ version: SAVE_VERSION + 1, gold: "else" }), "NEWER_VERSION", `found version ${SAVE_VERSION + 1}`],
    [text.padEnd(600_000), "TOO_LARGE", "at most 500 KB"],
  ])("is refused with its cause and place (%#)", (source, code, message) => {
    const refusal = expect.objectContaining({ code, message: expect.stringContaining(message) });
    expect(() => readSave(source, "save.json")).toThrow(refusal);
  });

  it("is told apart from none and from a newer one", () => {
    const found = [undefined, 7, "{", edited({ version: SAVE_VERSION + 1 })].map(examineSave);
    expect(found).toEqual(["absent", "damaged", "damaged", "newer"]);
  });
});

it("opens a save of version 1 with all that it holds", () => {
  const released = readFileSync("tests/fixtures/released/1/save.json", "utf8");
  expect(readSave(released, "save.json")).toMatchObject({ ...(JSON.parse(released) as object), version: SAVE_VERSION });
});

describe("fuzzing", () => {
  function opensOrIsRefused(source: string | Uint8Array): void {
    let opened;
    try {
      opened = readSave(source, "fuzz.json");
    } catch (error) {
      expect(error).toBeInstanceOf(ShardwakeError);
      return expect((error as Error).message).toMatch(/^fuzz\.json/);
    }
    expect(writeSave(readSave(writeSave(opened), "again.json"))).toBe(writeSave(opened));
  }

  it("finds no changed byte that does more than refuse", patience, () => {
    const edits = fc.array(fc.tuple(fc.nat(text.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const property = fc.property(edits, (changes) => {
      const bytes = Buffer.from(text);
      for (const [at, byte] of changes) bytes[at] = byte;
      opensOrIsRefused(bytes);
    });
    fc.assert(property, runs(500));
  });

  it("finds no value that does more than refuse", patience, () => {
    const key = fc.constantFrom(...Object.keys(save), ...Object.keys(save.settings), "__proto__");
    const property = fc.property(key, fc.jsonValue(), (name, value) => {
      opensOrIsRefused(edited(name in save.settings ? { settings: { [name]: value } } : { [name]: value }));
    });
    fc.assert(property, runs(500));
  });
});
