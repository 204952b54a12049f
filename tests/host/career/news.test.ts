import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { hasNews, markNewsRead } from "../../../host/career/news.ts";
import { readSave, writeSave } from "../../../host/career/save-file.ts";

it("a player of release 1, who read the news of that time, is told of this release's once", () => {
  const released = JSON.parse(readFileSync(new URL("../../fixtures/released/1/save.json", import.meta.url), "utf8"));
  const save = readSave(JSON.stringify({ ...released, seen: ["news:reroll-and-skip"] }), "save.json");
  expect(hasNews(save)).toBe(true);
  expect(hasNews(readSave(writeSave(markNewsRead(save)), "save.json"))).toBe(false);
});
