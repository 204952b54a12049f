import { expect, test } from "@playwright/test";
import { EventFlag, EventType } from "../../assembly/abi.ts";
import { event, times, valuesOf } from "../web/render/support.ts";
import { bundleProbe, loadProbe, type Remote } from "./probes/load.ts";
import type * as Sound from "./probes/sound.ts";

const MASS_KILL = times(300, (index) => event(EventType.Kill, { x: index * 4 - 600 }));

let script: string;
let sound: Remote<typeof Sound>;
test.beforeAll(async () => void (script = await bundleProbe("sound")));
test.beforeEach(async ({ page }) => void (sound = await loadProbe(page, script)));

test("300 kills in one tick are audible and do not clip", async () => {
  const { peak, rms } = await sound("record", { seconds: 0.4, events: MASS_KILL });
  expect(rms).toBeGreaterThan(0.01);
  expect(peak).toBeLessThan(0.9);
});

test("every sound at once, over the boss music, keeps to 32 voices and does not clip", async () => {
  const variants = [0, EventFlag.Evolved, EventFlag.Boss].flatMap((flags) => times(12, (kind) => ({ kind, flags })));
  const events = valuesOf(EventType).flatMap((type) => variants.map((fields) => event(type, fields)));
  const { peak, mostVoices } = await sound("record", {
    seconds: 3,
    events,
    repeat: true,
    mood: { scene: "flight", boss: "ram" },
  });
  expect(mostVoices).toBe(32);
  expect(peak).toBeLessThan(0.99);
});

test("the music grows louder with the pressure", async () => {
  const calm = await sound("record", { seconds: 7, mood: { scene: "flight", pressure: 0 } });
  const flood = await sound("record", { seconds: 7, mood: { scene: "flight", pressure: 1 } });
  expect(calm.rms).toBeGreaterThan(0.01);
  expect(flood.rms).toBeGreaterThan(calm.rms);
});

test("an effect's notes follow the music's key, and its sweeps do not", async () => {
  expect(Math.abs((await sound("pitchIn", 15, 440, 440)) - 523)).toBeLessThan(3);
  expect(await sound("pitchIn", 15, 440, 880)).toBe(await sound("pitchIn", 0, 440, 880));
});

test("each volume silences its own part", async () => {
  const heard = async (master: number, effects: number, music: number): Promise<boolean[]> => {
    const parts = [{ events: MASS_KILL }, { mood: { scene: "menu" } as const }];
    const takes = parts.map((part) => sound("record", { seconds: 0.3, volumes: { master, effects, music }, ...part }));
    return (await Promise.all(takes)).map(({ peak }) => peak > 0.001);
  };
  expect(await heard(1, 0, 1)).toEqual([false, true]);
  expect(await heard(1, 1, 0)).toEqual([true, false]);
  expect(await heard(0, 1, 1)).toEqual([false, false]);
});

test("sound starts on the first press, and comes back after a suspension", async ({ page }) => {
  expect(await sound("service")).toBe("locked");
  await page.keyboard.press("Enter");
  await expect.poll(() => sound("service")).toBe("running");
  expect(await sound("service", "suspend")).toBe("suspended");
  await sound("service", "resume");
  await expect.poll(() => sound("service")).toBe("running");
});
