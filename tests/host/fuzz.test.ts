import fc from "fast-check";
import { expect, test } from "vitest";
import { checkBible } from "../../host/content/bible.ts";
import { defaultBible } from "../../host/content/default-bible.ts";
import { readOverlay } from "../../host/content/overlay.ts";
import { loaderOf } from "../../host/core.ts";
import { HASH_BYTES } from "../../host/wasm/instance.ts";
import { readJson } from "../../host/files/json.ts";
import { loadCore, ShardwakeError, type Command } from "../../host/index.ts";
import { REPLAY_FILE } from "../../host/run/record/replay-file.ts";
import { eventfulRun, quietRun, REFUND_KEY } from "./support.ts";
import { mutationsOf, patience, runs } from "../fuzzing.ts";

const core = await loadCore();
const recorded = await eventfulRun(core);

/** The result, or undefined for a proper refusal. Anything else that is thrown fails the test. */
async function unlessRefused<T>(action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (thrown) {
    if (!(thrown instanceof ShardwakeError)) throw thrown;
    expect(thrown.message).toMatch(/^[^\n]{1,2000}$/);
    return undefined;
  }
}

test("the JSON reader agrees with JSON.parse", patience, () => {
  const agrees = (text: string): void => void expect(readJson(text, "f", REPLAY_FILE)).toEqual(JSON.parse(text));
  fc.assert(fc.property(fc.json({ maxDepth: 8, stringUnit: "binary" }), agrees), runs(300));
});

test("any bytes are an overlay or a refusal", patience, () => {
  const good = Buffer.from(`{"${REFUND_KEY}": 0.5, /* c */ "meta_upgrades.levelup-reroll.base_cost": 90}`);
  const spliced = fc
    .tuple(fc.nat(good.length), fc.nat(4), fc.uint8Array({ maxLength: 3 }))
    .map(([at, cut, put]) => Buffer.concat([good.subarray(0, at), put, good.subarray(at + cut)]));
  const reads = async (bytes: Uint8Array) => void (await unlessRefused(() => readOverlay(bytes, "f", defaultBible)));
  return fc.assert(fc.asyncProperty(fc.oneof(spliced, fc.uint8Array()), reads), runs(500));
});

test("a bible that passes the schema is one that the core accepts", patience, () => {
  const loads = async (json: unknown): Promise<void> => {
    const bible = await unlessRefused(() => checkBible(json, "f"));
    if (bible) expect((await (await loadCore({ bible })).start({ seed: 1 })).step([], 30)).toBeGreaterThan(0);
  };
  return fc.assert(fc.asyncProperty(mutationsOf(defaultBible), loads), runs(40));
});

test("an altered replay is refused, or flagged, or plays to the recorded end", patience, () => {
  const plays = async (json: unknown): Promise<void> => {
    const played = await unlessRefused(() => core.playReplay(JSON.stringify(json)));
    if (played?.mismatches.length === 0) expect(played.run.fullChecksum()).toBe(recorded.fullChecksum());
  };
  return fc.assert(fc.asyncProperty(mutationsOf(JSON.parse(recorded.replay())), plays), runs(120));
});

test("a snapshot altered and sealed again is refused, or is the same run", patience, () => {
  const body = recorded.snapshot().subarray(0, -HASH_BYTES);
  const place = fc.oneof(
    fc.nat(body.length - 1),
    fc.nat(40),
    fc.integer({ min: body.length - 2000, max: body.length - 1 }),
  );
  const restores = async (at: number, flipped: number): Promise<void> => {
    const altered = body.slice();
    altered[at]! ^= flipped;
    const run = await unlessRefused(() => core.restore(loaderOf(core).own.idle.seal(altered, "f")));
    if (run) expect(run.fullChecksum()).toBe(recorded.fullChecksum());
  };
  return fc.assert(fc.asyncProperty(place, fc.integer({ min: 1, max: 255 }), restores), runs(60));
});

const pilot = fc.nat(2);
const number = fc.oneof(fc.double(), fc.nat(300));
const card = fc.constantFrom("damage", "weapon:orbit", "evolve:orbit", "crystals:cold=9999", "aim:crowd", "nope");
const kinds: Record<string, fc.Arbitrary<unknown>>[] = [
  { type: fc.constant("choose"), pilot, id: fc.oneof(card, fc.constantFrom("#skip", "#reroll")) },
  { type: fc.constantFrom("join", "resetUpgrades") },
  { type: fc.constant("leave"), pilot },
  { type: fc.constant("grant"), pilot, id: card },
  { type: fc.constant("grantXp"), pilot, amount: number },
  { type: fc.constant("setAim"), pilot, id: fc.constantFrom("crowd", "forward", "up") },
  { type: fc.constant("setTunable"), key: fc.constant(REFUND_KEY), value: number },
  { type: fc.constantFrom("setNoXp", "setInvulnerable", "setWaves"), on: fc.boolean() },
  { type: fc.constant("spawn"), id: fc.constantFrom("mite", "ram"), x: number, count: fc.nat(40), hp: number },
  { type: fc.constant("drop"), id: fc.constantFrom("gem", "bomb"), y: number, worth: number },
  { type: fc.constant("blast"), radius: number },
];
const turn = fc.tuple(
  fc.oneof(...kinds.map((kind) => fc.record(kind))),
  fc.nat(8),
  fc.double({ min: -2, max: 2, noNaN: true }),
);

test("any commands apply whole or not at all, and their replay has no mismatch", patience, () => {
  const holds = async (turns: [unknown, number, number][]): Promise<void> => {
    const run = await quietRun(core);
    for (const [command, ticks, x] of turns) {
      const before = run.fullChecksum();
      const result = await unlessRefused(() => run.apply(command as Command));
      if (result === undefined) expect(run.fullChecksum()).toBe(before);
      run.step(
        [
          { x, y: -x },
          { x: 1, y: x },
        ],
        ticks,
      );
    }
    expect(run.frame().x.every(Number.isFinite)).toBe(true);
    expect((await core.playReplay(run.replay())).mismatches).toEqual([]);
    expect((await core.restore(run.snapshot())).replay()).toBe(run.replay());
  };
  return fc.assert(fc.asyncProperty(fc.array(turn, { minLength: 10, maxLength: 40 }), holds), runs(30));
});
