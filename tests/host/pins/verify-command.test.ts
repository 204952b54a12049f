import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shippedPins } from "../../../host/node/shipped-pins.ts";
import { checkpointsOf, quickPins, type Pins } from "../../../host/pins/pins.ts";
import { scratchFolder, shardwake, type Printed } from "../node/cli-support.ts";
import { savedForms } from "../support.ts";

const all = shippedPins();
const file = join(scratchFolder(), "host.trace");

/** What a correct host prints. */
function traceLines({ pins }: Pins): string[] {
  return pins.flatMap((pin) =>
    checkpointsOf(pin).map(({ tick, kills, level, checksum, fullChecksum, sections }) =>
      [pin.id, tick, kills, level, checksum, fullChecksum, ...sections.map((hash) => hash.padEnd(16, "0"))].join(" "),
    ),
  );
}

function judge(trace: string[] | Uint8Array, ...flags: string[]): Promise<Printed> {
  writeFileSync(file, Array.isArray(trace) ? trace.join("\n") : trace);
  return shardwake("verify", "--trace", file, ...flags);
}

const withWord = (line: string, at: number, word: string): string =>
  line
    .split(" ")
    .map((old, index) => (index === at ? word : old))
    .join(" ");

test("--quick plays the short pins on both builds", async () => {
  const { code, out } = await shardwake("verify", "--quick", "--json");
  const results = quickPins(all).pins.flatMap(({ id }) =>
    ["simd", "scalar"].map((build) => ({ pin: id, build, verdict: "pass" })),
  );
  const { rulesVersion, contentHash } = all;
  expect(JSON.parse(out)).toEqual({ verdict: "pass", rulesVersion, contentHash, results });
  expect(code).toBe(0);
});

test("a correct trace passes, however it was saved", async () => {
  const lines = traceLines(all);
  const clean = await judge(lines);
  expect(clean).toMatchObject({ code: 0, out: expect.stringContaining(`PASS: ${all.pins.length} of`) });
  const loose = lines.map((line) => ` ${line.replace(/ .*/, (rest) => rest.toUpperCase().replace(/ /g, "\t"))} # ok\n`);
  for (const form of [loose, ...Object.values(savedForms(lines.join("\n")))]) expect(await judge(form)).toEqual(clean);
});

test("a trace that differs fails, with the first checkpoint and the section", async () => {
  const hordeWord = 8;
  const lines = traceLines(all).map((line, at) => (at < 2 ? line : withWord(line, hordeWord, "f".repeat(16))));
  const { code, out } = await judge(lines);
  expect(out).toMatch(
    new RegExp(`${all.pins[0]!.id}, trace: checkpoint 3 of \\d+ \\(tick \\d+\\) differs in horde\\b`),
  );
  expect(code).toBe(1);
});

test("a trace that stops early, or goes on too long, fails", async () => {
  const lines = traceLines(all);
  for (const trace of [lines.slice(0, -1), [...lines, ...lines.slice(-1)]]) {
    expect(await judge(trace)).toMatchObject({ code: 1, out: expect.stringContaining("checkpoints were reported") });
  }
});

test("pins that a trace leaves out read NOT RUN, unless --quick does not ask for them", async () => {
  const quick = traceLines(quickPins(all));
  expect(await judge(quick)).toMatchObject({ code: 1, out: expect.stringMatching(/\nNOT RUN: .*\n$/) });
  expect((await judge(quick, "--quick")).code).toBe(0);
  expect((await judge([...quick, traceLines(all).pop()!], "--quick")).code).toBe(1);
});

test.each([
  ["an unknown pin", (line: string) => withWord(line, 0, "nope"), 'host.trace:2: pin: found "nope"; allowed: one of'],
  ["a short hash", (line: string) => withWord(line, 4, "abc"), 'checksum: found "abc"; allowed: 16 hex digits'],
  ["a spelled number", (line: string) => withWord(line, 2, "1,200"), 'kills: found "1,200"; allowed: a whole number'],
  ["a missing word", (line: string) => line.replace(/ \S+$/, ""), "host.trace:2: found 13 words; expected 14"],
  ["nothing", () => "", "no checkpoint in it"],
])("a trace with %s is bad input", async (_what, spoil, message) => {
  const printed = await judge(["", spoil(traceLines(all)[0]!)]);
  expect(printed).toEqual({ code: 2, out: "", err: expect.stringContaining(message) });
});
