import fc from "fast-check";
import { expect, it } from "vitest";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { cardIdsOf } from "../../../host/content/layout/walk.ts";
import { ShardwakeError } from "../../../host/base/error.ts";
import { readTelemetry } from "../../../host/telemetry/read.ts";
import { buildReport } from "../../../host/telemetry/report.ts";
import { SAMPLE } from "./sample.ts";
import { patience, runs } from "../../fuzzing.ts";

const reportOn = (source: string | Uint8Array) =>
  buildReport(readTelemetry(source, "t.jsonl"), cardIdsOf(defaultBible));

it("gives the pick, reroll and skip rates of all offers", () => {
  expect(reportOn(SAMPLE)).toMatchObject({
    runs: 2,
    offers: 4,
    pickRate: 0.5,
    rerollRate: 0.25,
    skipRate: 0.25,
    xpRefunded: 2.5,
    byRuleset: { crystals: { offers: 3, picks: 1 }, reactions: { offers: 1, pickRate: 1 } },
    byRerollsOwned: { 0: { rerolls: 0 }, 1: { rerolls: 1 } },
  });
});

it("never counts an action as a card, and counts bundles by their elements", () => {
  const { cards } = reportOn(SAMPLE);
  expect(cards.map(({ id }) => id)).toEqual(["crystals:fire", "damage", "hull", "area", "haste", "speed"]);
  expect(cards[0]).toEqual({ id: "crystals:fire", offered: 2, picked: 1, rerolled: 1, skipped: 0, pickRate: 0.5 });
});

it("counts a card that the content lacks, and lists it as unknown", () => {
  const { cards, unknownCards } = reportOn(SAMPLE.replace("haste", "hast").replace("fire=4", "fier=4"));
  expect(unknownCards).toEqual(["crystals:fier=4", "hast"]);
  expect(cards.map(({ id }) => id)).toContain("hast");
  expect(reportOn(SAMPLE).unknownCards).toEqual([]);
});

it("counts a run once however often it was delivered", () => {
  expect(reportOn(SAMPLE + SAMPLE)).toEqual({ ...reportOn(SAMPLE), duplicates: 4 });
});

it("reads the plain events of a run, and passes over other kinds", () => {
  const plain = SAMPLE.replace(/"version":1,"run":"\w","seq":\d,/g, "");
  expect(reportOn(`${plain}{"event":"later_kind"}`)).toEqual(reportOn(SAMPLE));
});

it("reads UTF-16 with CRLF and blank lines", () => {
  expect(reportOn(Buffer.from(`\uFEFF${SAMPLE.replace(/\n/g, "\r\n\r\n")}`, "utf16le"))).toEqual(reportOn(SAMPLE));
});

it("reports zeros, never NaN, for no events", () => {
  expect(reportOn("")).toMatchObject({ runs: 0, pickRate: 0, rerollRate: 0, skipRate: 0, cards: [] });
});

it.each([
  [`${SAMPLE}{"event":"run_\n{}`, "t.jsonl:5:"],
  [SAMPLE.replace('"picked":"damage"', '"picked":3'), "t.jsonl:4: timeline[0].picked: found 3; allowed: text"],
  [SAMPLE.replace('"picked":"damage"', '"picked":"damag"'), 'picked: found "damag"; allowed: one of the offered cards'],
  [SAMPLE.replace("#skip", "#skp"), 't.jsonl:3: timeline[2].picked: found "#skp"'],
  ['{"version":2,"event":"run_end"}', "t.jsonl:1: version: found version 2"],
  [SAMPLE.replace('"timeline":[', `"timeline":[${"0,".repeat(30_000)}`), "t.jsonl:3: timeline: found a list of 30003"],
  ["[1]", "t.jsonl:1: found a list of 1; allowed: one event on each line"],
])("names the line of what it cannot read (%#)", (source, message) => {
  expect(() => reportOn(source)).toThrow(message);
});

it("gives sound figures or a refusal, whichever bytes are changed", patience, () => {
  const edits = fc.array(fc.tuple(fc.nat(SAMPLE.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const property = fc.property(edits, (changes) => {
    const bytes = Buffer.from(SAMPLE);
    for (const [at, byte] of changes) bytes[at] = byte;
    let report;
    try {
      report = reportOn(bytes);
    } catch (error) {
      return void expect(error).toBeInstanceOf(ShardwakeError);
    }
    expect(report.pickRate + report.rerollRate + report.skipRate).toBeLessThanOrEqual(1);
  });
  fc.assert(property, runs(500));
});
