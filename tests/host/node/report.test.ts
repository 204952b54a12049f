import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { EMPTY_QUEUE, enqueueRun, exportQueue } from "../../../host/telemetry/queue.ts";
import { loadCore } from "../../../host/index.ts";
import { runEndEvent } from "../../../host/run/telemetry.ts";
import { eventfulRun } from "../support.ts";
import { SAMPLE } from "../telemetry/sample.ts";
import { scratchFolder, shardwake } from "./cli-support.ts";

const folder = scratchFolder();

function reportOn(text: string | Buffer, ...options: string[]) {
  const file = join(folder, "telemetry.jsonl");
  writeFileSync(file, text);
  return shardwake("report", file, ...options);
}

it("prints the rates and the cards as tables", async () => {
  const { code, out } = await reportOn(SAMPLE);
  expect(out).toMatch(/^all +2 +4 +50\.0% +25\.0% +25\.0%$/m);
  expect(out).toMatch(/^damage +3 +1 +0 +1 +33\.3%$/m);
  expect([code, out.includes("#")]).toEqual([0, false]);
});

it("reads what a real run puts in the queue", async () => {
  const run = await eventfulRun(await loadCore());
  const end = runEndEvent({ outcome: "quit", setup: run.setup, summary: run.summary(), rerollsOwned: 2 });
  const { out } = await reportOn(exportQueue(enqueueRun(EMPTY_QUEUE, "r", [...run.telemetry(), end])), "--json");
  expect(JSON.parse(out)).toMatchObject({ runs: 1, offers: 3, picks: 1, rerolls: 1, skips: 1 });
});

it("warns of a misspelt card, and still reports", async () => {
  const { code, err } = await reportOn(SAMPLE.replace("haste", "hast"));
  expect([code, err]).toEqual([0, expect.stringContaining("misspelt or from another bible: hast\n")]);
});

it("says so when there is no run to count", async () => {
  expect(await reportOn("")).toMatchObject({ code: 0, out: expect.stringContaining("no finished run") });
});

it("leaves out a last line that is cut off at any byte, with a warning", async () => {
  const whole = await reportOn(SAMPLE);
  const line = Buffer.from('{"event":"run_end","by":"Zoë \\"}\\"","at":{"ms":-1.5e3},"won":true}');
  for (let length = 1; length < line.length; length++) {
    const { code, out, err } = await reportOn(Buffer.concat([Buffer.from(SAMPLE), line.subarray(0, length)]));
    expect([code, out, err]).toEqual([0, whole.out, expect.stringContaining(".jsonl:5: the last line is cut off")]);
  }
});

it.each([`{"event":\n${SAMPLE}`, `${SAMPLE}{"event":oops}`])("takes no other damage for a cut", async (text) => {
  expect((await reportOn(text)).code).toBe(2);
});

it("exits 2 and names the line when the file is damaged", async () => {
  expect(await reportOn(`${SAMPLE}oops`)).toMatchObject({
    code: 2,
    out: "",
    err: expect.stringContaining(".jsonl:5:1"),
  });
});
