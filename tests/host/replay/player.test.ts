import { expect, test } from "vitest";
import { loadCore } from "../../../host/index.ts";
import { readReplay } from "../../../host/run/record/replay-file.ts";
import { openReplay, ReplayPlayer } from "../../../host/replay/player.ts";
import { eventfulRun, expectRefusal, fly } from "../support.ts";

const core = await loadCore();
const original = await eventfulRun(core);
const moments = new Map<number, string>();
for (const ticks of [48, 1100, 4000]) {
  fly(original, ticks);
  moments.set(original.tick, original.replay());
}
const text = original.replay();
const [early, middle, last] = [...moments.keys()] as [number, number, number];

test("seeking in any order arrives at the run as it was", async () => {
  const player = await openReplay(core, text);
  for (const tick of [middle, early, last, middle, early]) {
    await player.seek(tick);
    expect(player.run.replay()).toBe(moments.get(tick));
    expect([player.finished, player.mismatches, player.run.drainEvents().events]).toEqual([tick === last, [], []]);
  }
});

test("advancing stops at the end", async () => {
  const player = await openReplay(core, text);
  expect([player.advance(10), player.advance(1e9), player.advance(1)]).toEqual([10, last - 10, 0]);
});

test("a seek reports progress, can be cancelled, and can be taken up again", async () => {
  const player = await openReplay(core, text);
  const cancel = new AbortController();
  const seen: number[] = [];
  const onProgress = (fraction: number): void => {
    seen.push(fraction);
    cancel.abort();
  };
  await expectRefusal(() => player.seek(last, { onProgress, signal: cancel.signal }), "CANCELLED");
  expect(seen).toEqual([player.tick / last]);
  expect(player.tick).toBeLessThan(last);
  await player.seek(Infinity);
  expect(player.run.replay()).toBe(text);
});

test("a seek to a tick that has been passed starts from a keyframe near it", async () => {
  const player = await openReplay(core, text);
  await player.seek(last);
  await expectRefusal(() => player.seek(middle + 7, { signal: AbortSignal.abort() }), "CANCELLED");
  expect(player.tick).toBe(1500);
});

test("keyframes thin out to stay within their budget", async () => {
  const budget = (await openReplay(core, text)).keyframeBytes * 4;
  const player = await ReplayPlayer.of(core, readReplay(text), "replay", budget);
  while (player.advance(300) > 0) expect(player.keyframeBytes).toBeLessThanOrEqual(budget);
  await player.seek(middle);
  expect(player.run.replay()).toBe(moments.get(middle));
});

test("going back and forth does not count a mismatch twice", async () => {
  const json = JSON.parse(text);
  json.checkpoints[10] = "0".repeat(16);
  const player = await openReplay(core, JSON.stringify(json));
  for (const tick of [middle, 0, middle]) await player.seek(tick);
  expect(player.mismatches).toMatchObject([{ tick: 660 }]);
});
