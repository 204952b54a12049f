import { describe, expect, it, vi } from "vitest";
import { DEFAULT_SETTINGS, type Settings } from "../../../host/career/settings.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { LiveContent } from "../../../web/app/content/live-content.ts";
import { OverlayFeed } from "../../../web/app/content/overlay-feed.ts";
import { translated } from "../../../web/language/bible.ts";

const REFUND = "UpgradeSystem.SKIP_XP_REFUND_FRAC";
const RANKS = "LevelUpPanel.SHOW_RANKS";
const PRICE = "meta_upgrades.levelup-reroll.base_cost";

function served(kept: string[] = []) {
  const memory = { lastOverlay: async () => kept.at(-1), keepOverlay: async (text: string) => void kept.push(text) };
  const storage = {
    settings: DEFAULT_SETTINGS,
    changeSettings: async (change: Partial<Settings>) => void (storage.settings = { ...storage.settings, ...change }),
  };
  const core = { setOverlay: vi.fn(), tune: vi.fn() };
  const content = new LiveContent(defaultBible, storage, core);
  const refusals: string[] = [];
  let answer: Response | Error;
  const feed = new OverlayFeed(
    defaultBible,
    { onOverlay: (overlay) => content.setOverlay(overlay), onRefusal: (message) => refusals.push(message) },
    memory,
    () => (answer instanceof Error ? Promise.reject(answer) : Promise.resolve(answer)),
  );
  const serve = (body: object | string | number): Promise<void> => {
    if (body instanceof Error) answer = body;
    else if (body instanceof ReadableStream) answer = new Response(body);
    else if (typeof body === "number") answer = new Response(null, { status: body });
    else answer = new Response(typeof body === "string" ? body : JSON.stringify(body));
    return feed.poll();
  };
  return { content, core, feed, storage, refusals, serve };
}

describe("the content in force", () => {
  it("sends a changed core tunable to the run once, and its default when the overlay goes", async () => {
    const { core, serve } = served();
    await serve({ [REFUND]: 0.5 });
    await serve({ [REFUND]: 0.5 });
    await serve(404);
    expect(core.tune.mock.calls).toEqual([
      [REFUND, 0.5],
      [REFUND, 0.25],
    ]);
  });

  it("keeps a page tunable on the page", async () => {
    const { content, core, serve } = served();
    await serve({ [RANKS]: false });
    expect(content.tunable(RANKS)).toBe(false);
    expect([core.tune.mock.calls, core.setOverlay.mock.calls]).toEqual([[], []]);
  });

  it("refuses a bad overlay whole and once, naming the key and range, and keeps the last good one", async () => {
    const { content, refusals, serve } = served();
    await serve({ [REFUND]: 0.5 });
    await serve({ [RANKS]: false, [REFUND]: 7 });
    await serve({ [RANKS]: false, [REFUND]: 7 });
    expect(refusals).toEqual([expect.stringMatching(/overlay\.json.*SKIP_XP_REFUND_FRAC.*0 to 1/)]);
    expect([content.tunable(REFUND), content.tunable(RANKS)]).toEqual([0.5, true]);
  });

  it.each([500, new TypeError("offline")])(
    "keeps its overlay in silence when the server fails: %s",
    async (failure) => {
      const { content, refusals, serve } = served();
      await serve({ [REFUND]: 0.5 });
      await serve(failure);
      expect([content.tunable(REFUND), refusals]).toEqual([0.5, []]);
    },
  );

  it("remembers the last good overlay for the next visit, and stores it only when it changes", async () => {
    const kept: string[] = [];
    const { serve } = served(kept);
    for (const answer of [404, { [REFUND]: 0.5 }, { [REFUND]: 0.5 }, { [REFUND]: 7 }]) await serve(answer);
    expect(kept).toHaveLength(1);
    const next = served(kept);
    expect(await next.feed.recall()).toEqual({ [REFUND]: 0.5 });
    await next.serve(404);
    expect(await served(kept).feed.recall()).toEqual({});
  });

  it("passes over a remembered overlay that is damaged", async () => {
    expect(await served(['{ "Grav']).feed.recall()).toEqual({});
  });

  it("refuses an overlay that never ends", async () => {
    const { refusals, serve } = served();
    await serve(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(50_000).fill(32)) }));
    expect(refusals).toEqual([expect.stringContaining("too large")]);
  });

  it("reads an overlay as an editor saves it", async () => {
    const { content, serve } = served();
    await serve(`\ufeff{\r\n  // generous\r\n  "${REFUND}": 0.75,\r\n}`);
    expect(content.tunable(REFUND)).toBe(0.75);
  });

  it("puts a change made on the page over the overlay, but not into the served prices", async () => {
    const { content, serve } = served();
    content.setTunable(PRICE, 10);
    await serve({ [PRICE]: 100 });
    expect(content.tunable(PRICE)).toBe(10);
    expect(content.servedBible.meta_upgrades.find(({ id }) => id === "levelup-reroll")?.base_cost).toBe(100);
  });

  it("keeps the glass switch in the settings", () => {
    const { content, storage } = served();
    content.setTunable("VisualLook.glass_ui", false);
    expect([storage.settings.glassUi, content.tunable("VisualLook.glass_ui")]).toEqual([false, false]);
  });

  it("refuses a bad key or value, and changes nothing", () => {
    const { content } = served();
    expect(() => content.setTunable("Gravity", 1)).toThrow(/Gravity/);
    expect(() => content.setTunable(REFUND, 2)).toThrow(/0 to 1/);
    expect(content.bible).toBe(translated(defaultBible));
  });
});
