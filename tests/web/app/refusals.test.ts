import { expect, it } from "vitest";
import { freshSave } from "../../../host/career/save.ts";
import { readSave } from "../../../host/career/save-file.ts";
import { readReplay } from "../../../host/run/record/replay-file.ts";
import { type Importable, type Refusal, refusalOf } from "../../../web/app/career/refusals.ts";

const READERS = { save: readSave, replay: readReplay };

function refuse(wanted: Importable, content: string | Uint8Array): Refusal | undefined {
  try {
    READERS[wanted](content, "mine.json");
    return undefined;
  } catch (error) {
    return refusalOf(wanted, error);
  }
}

const WRONG: [string, string | Uint8Array][] = [
  ["an empty file", ""],
  ["a picture", new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff, 0xfe])],
  ["a letter", "Dear pilot,"],
  ["other JSON", '{ "name": "shardwake" }'],
  ["a file that is cut off", JSON.stringify(freshSave()).slice(0, 40)],
];

it.each(WRONG)("says of %s what it is not, and then the reader's cause", (_kind, content) => {
  const cause = expect.stringContaining("mine.json");
  expect(refuse("save", content)).toMatchObject({ title: "This is not a Shardwake save", cause });
  expect(refuse("replay", content)).toMatchObject({ title: "This is not a Shardwake replay", cause });
});

it("does not call a newer version's save a wrong file", () => {
  const newer = JSON.stringify({ ...freshSave(), format: "shardwake-save", version: 999 });
  expect(refuse("save", newer)?.title).toBe("This file is from another version of Shardwake");
});
