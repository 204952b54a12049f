import { afterEach, describe, expect, it, vi } from "vitest";
import { addGold } from "../../../host/career/save.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { ActiveMods } from "../../../web/app/mods/active-mods.ts";
import { SiteFeed, WATCH_MS } from "../../../web/app/mods/site-feed.ts";
import { joinCareers } from "../../../web/storage/careers.ts";
import { openStorage } from "../../../web/storage/index.ts";
import { memoryDatabase } from "../../../web/storage/memory-database.ts";
import { MAX_KEPT_MODS } from "../../../web/storage/mod-library.ts";
import { HEAVY_START, modOf } from "../../host/content/mods/support.ts";

const opened: { close(): Promise<void> }[] = [];
afterEach(async () => {
  vi.useRealTimers();
  await Promise.all(opened.splice(0).map((storage) => storage.close()));
});

async function newPage(loadInWorker = async (_bible?: Bible): Promise<void> => undefined) {
  const open = async () => opened[opened.push(await openStorage({ database: memoryDatabase() })) - 1] as never;
  const storage = joinCareers(await open(), open);
  const shown = { bible: defaultBible, tags: [] as string[] };
  const mods = new ActiveMods({
    storage,
    loadInWorker,
    show: (bible) => void (shown.bible = bible),
    speak: async (languages = []) => void (shown.tags = languages.map(({ tag }) => tag)),
  });
  const keep = (json: Record<string, unknown>) =>
    storage.mods.keep({ id: String(json.id), name: String(json.name), file: "f", on: true }, JSON.stringify(json));
  return { storage, mods, shown, keep, damage: () => shown.bible.weapons[0]!.damage };
}

const LIGHT = modOf({ weapons: [{ id: "blaster", damage: 1 }] }, "light");
const FRENCH = modOf({ translations: [{ tag: "fr" }] }, "french");

describe("the modded career", () => {
  it("has its own gold, shares the settings, and leaves the plain one as it was", async () => {
    const { storage, mods, keep } = await newPage();
    await storage.update((save) => addGold(save, 70));
    const plain = storage.save;
    const heard: number[] = [];
    storage.onChange(({ gold }) => heard.push(gold));
    await keep(HEAVY_START);
    await mods.apply();
    await storage.update((save) => addGold(save, 5));
    await storage.mods.turn("heavy-start", false);
    await mods.apply();
    expect([heard, storage.save]).toEqual([[0, 5, 70], plain]);

    await storage.changeSettings({ reducedFlashing: true });
    await storage.mods.turn("heavy-start", true);
    await mods.apply();
    expect([storage.save.gold, storage.settings.reducedFlashing]).toEqual([5, true]);
  });

  it("is not for a mod that only translates, which also stays on in a room", async () => {
    const { storage, mods, keep, shown, damage } = await newPage();
    await keep(FRENCH);
    await mods.apply();
    expect([storage.isModded, shown.tags.at(-1)]).toEqual([false, "fr"]);
    await keep(LIGHT);
    mods.room = [{ file: "f", json: HEAVY_START }];
    await mods.apply();
    expect([mods.inForce.map(({ id }) => id), storage.isModded, damage()]).toEqual([
      ["heavy-start", "french"],
      true,
      90,
    ]);
  });
});

describe("the mods on a device", () => {
  it("apply in their order, which can be changed, and a new copy keeps its place", async () => {
    const { storage, mods, keep, damage } = await newPage();
    for (const mod of [HEAVY_START, LIGHT, HEAVY_START]) await keep(mod);
    await mods.apply();
    expect(damage()).toBe(1);
    await storage.mods.move("light", -1);
    await mods.apply();
    expect(damage()).toBe(90);
    await storage.mods.remove("heavy-start");
    await mods.apply();
    expect([damage(), await storage.mods.fileText("heavy-start")]).toEqual([1, undefined]);
  });

  it("are limited in number", async () => {
    const { keep } = await newPage();
    for (let at = 0; at < MAX_KEPT_MODS; at++) await keep(modOf({}, `m${at}`));
    expect([await keep(LIGHT), await keep(modOf({}, "m0"))]).toEqual([false, true]);
  });

  it("go on without one that is wrong", async () => {
    const { mods, keep, damage } = await newPage();
    await keep(modOf({ weapons: [{ id: "of-another-mod", damage: 1 }] }));
    await keep(HEAVY_START);
    await mods.apply();
    expect([damage(), mods.faults]).toMatchObject([90, [{ message: expect.stringContaining("of-another-mod") }]]);
  });

  it("give way to the plain game when the core refuses them, or after a crash", async () => {
    const { storage, mods, keep, shown } = await newPage(() => Promise.reject(new Error("refused")));
    await keep(HEAVY_START);
    await mods.apply();
    expect([shown.bible === defaultBible, storage.isModded, mods.faults[0]?.message]).toEqual([true, false, "refused"]);
    await storage.mods.stopAll();
    await mods.apply();
    expect([mods.kept, mods.faults]).toMatchObject([[{ on: false, stopped: true }], []]);
  });
});

it("a site's mods are remembered, asked for again only while they are edited, and wait for their moment", async () => {
  const { storage } = await newPage();
  vi.useFakeTimers();
  let served: object | undefined = { mods: [LIGHT], watch: true };
  const download = vi.fn(async () => served && JSON.stringify(served));
  const listener = { onChange: vi.fn(async () => true), onRefusal: vi.fn() };
  await new SiteFeed(storage.mods, listener, download).follow();
  served = undefined;
  await vi.advanceTimersByTimeAsync(2 * WATCH_MS);
  served = { mods: [HEAVY_START] };
  listener.onChange.mockResolvedValueOnce(false);
  await vi.advanceTimersByTimeAsync(10 * WATCH_MS);
  expect([download.mock.calls.length, listener.onChange.mock.calls.length]).toEqual([5, 3]);
  expect(await new SiteFeed(storage.mods, listener, download).recall()).toEqual(served);
});
