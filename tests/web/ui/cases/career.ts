import { DEFAULT_SETTINGS } from "../../../../host/career/settings.ts";
import { shopTabs, tierPrice } from "../../../../host/career/shop.ts";
import { listTunables } from "../../../../host/content/tunables.ts";
import { USUAL_MARKINGS } from "../../../../web/input/glyphs.ts";
import { PadSetUp } from "../../../../web/input/pad/set-up.ts";
import { PadSetUpScreen } from "../../../../web/ui/screens/pad-set-up.ts";
import { LOCAL_DEVICE } from "../../../../web/input/intents.ts";
import { NOTICES } from "../../../../web/storage/notices.ts";
import type { ReplayEntry } from "../../../../web/storage/replay-library.ts";
import type { Environment, Screen, ScreenEvent } from "../../../../web/ui/screen.ts";
import { chaptersOf } from "../../../../web/ui/screens/codex/chapters.ts";
import { CodexScreen } from "../../../../web/ui/screens/codex/index.ts";
import { type Playback, ReplayViewerScreen } from "../../../../web/ui/screens/replay-viewer.ts";
import { ReplaysScreen } from "../../../../web/ui/screens/replays.ts";
import { type Results, ResultsScreen } from "../../../../web/ui/screens/results/index.ts";
import { SavedRunsScreen } from "../../../../web/ui/screens/saved-runs.ts";
import { SettingsScreen, type SettingsModel } from "../../../../web/ui/screens/settings/index.ts";
import { TABS } from "../../../../web/ui/screens/settings/pages.ts";
import { ShopScreen } from "../../../../web/ui/screens/shop/index.ts";
import { TunablesScreen } from "../../../../web/ui/screens/tunables/index.ts";
import { WhatsNewScreen } from "../../../../web/ui/screens/whats-new.ts";
import { freshSave } from "../../../../host/career/save.ts";
import { bible, FULL_PILOT } from "../fixtures.ts";

const device = { id: LOCAL_DEVICE, kind: "touch" } as const;
const activate = (id: string): ScreenEvent => ({ type: "activate", id, device, wasFocused: true });
const choose = (id: string, value: string): ScreenEvent => ({ type: "choose", id, value, device });

function after(screen: Screen<unknown>, ...events: ScreenEvent[]): Screen<unknown> {
  for (const event of events) screen.handle(event, { size: "narrow", nowS: 0 } as Environment);
  return screen;
}

const bought = bible.meta_upgrades.map((item, at) => {
  const tiers = Array.from({ length: at % (item.max_level + 1) }, (_, tier) => tierPrice(item, tier));
  return [item.id, tiers] as const;
});
const save = { ...freshSave(), gold: 260, paid: { ...Object.fromEntries(bought), "levelup-reroll": [150] } };
const shop = (category?: string) => new ShopScreen(() => ({ save, bible }), category);

const weapons = bible.weapons.slice(0, 8);
const picks = [
  "crystals:fire=4,light=2",
  "#reroll",
  "weapon:orbit",
  "damage",
  "#skip",
  "evolve:tesla",
  "aim:crowd",
  "relic:glass-heart",
  "link:tesla:well",
];
const facts = { mode: "survival", ruleset: "reactions", difficulty: "hard", ship: "obsidian", seed: 4294967295 };
const figures = { ticks: 54_000, kills: 123_456, level: 55, gold: 2345, sandbox: false };

export const RESULTS: Results = {
  run: { ...facts, ...figures, id: "run", outcome: "won", replay: "", telemetry: [] },
  summary: {
    ...figures,
    damageByWeapon: Object.fromEntries(weapons.map(({ id }, at) => [id, 1_500_000 * (at + 1)])),
    secondsHeldByWeapon: {},
    ...{ damageTaken: {}, killedBy: null, history: [] },
    timeline: picks.map((picked, at) => ({ level: at + 2, pilot: at % 2, offered: [], picked })),
  },
  pilots: [FULL_PILOT],
  banking: { banked: true, newBest: true },
  online: false,
};

export const ENTRIES: ReplayEntry[] = bible.modes.map((mode, at) => ({
  ...facts,
  ...figures,
  version: 1,
  id: `run-${at}`,
  mode: mode.id,
  storedAtMs: Date.UTC(2026, 4, 28 - at, 12),
  outcome: (["won", "lost", "quit"] as const)[at % 3]!,
  kept: at % 2 === 1,
}));

export const PLAYBACK: Playback = {
  ...figures,
  tick: 40_000,
  lengthTicks: 54_000,
  paused: false,
  finished: false,
  mismatches: [],
};
const mismatch = { tick: 36_060, kind: "command", message: "" } as const;

export const SETTINGS: SettingsModel = {
  settings: DEFAULT_SETTINGS,
  markings: USUAL_MARKINGS,
  troubles: [NOTICES.full.text()],
  hasDamagedSave: true,
  telemetryHost: "play.example.org",
};

const specs = listTunables(bible);
const tunables = (scopes: string[]) =>
  new TunablesScreen({
    specs: specs.filter(({ scope }) => scopes.includes(scope)).slice(-8),
    groupOf: () => "Level-up",
    valueOf: (key) => specs.find((spec) => spec.key === key)!.value,
  });

const each = <T>(items: readonly T[], name: (item: T) => string, make: (item: T) => Screen<unknown>) =>
  Object.fromEntries(items.map((item) => [name(item).toLowerCase(), () => make(item)]));

/** The entry of each chapter that has the most to say. */
const fullest = chaptersOf(bible).map(({ id, entries }) => ({
  id,
  entry: [...entries].sort((a, b) => JSON.stringify(b.details).length - JSON.stringify(a.details).length)[0]!,
}));

export const cases: Record<string, () => Screen<unknown>> = {
  ...each(
    shopTabs(bible),
    ({ category }) => `shop ${category}`,
    ({ category }) => shop(category),
  ),
  "shop item": () => after(shop("Utility"), activate("item:levelup-reroll")),
  "shop relic": () =>
    after(shop("Relics"), activate(`item:${bible.meta_upgrades.find(({ effect }) => effect === "unlock_relic")!.id}`)),
  "shop refund all": () => after(shop(), activate("refund-all")),
  results: () => new ResultsScreen(bible, RESULTS),
  "results, tutorial": () =>
    new ResultsScreen(bible, { ...RESULTS, run: { ...RESULTS.run, mode: "tutorial" }, nextMode: "survival" }),
  "codex list": () => new CodexScreen(bible),
  ...each(
    fullest,
    ({ id }) => `codex ${id}`,
    ({ id, entry }) => after(new CodexScreen(bible), choose("chapters", id), activate(`${id}:${entry.id}`)),
  ),
  "whats new": () => new WhatsNewScreen({ bible, rerollPrice: 150, skipPct: 25, ...SETTINGS }),
  "pad set-up": () => new PadSetUpScreen(new PadSetUp()),
  ...each(
    TABS,
    ({ id }) => `settings ${id}`,
    ({ id }) => after(new SettingsScreen(() => SETTINGS), choose("tabs", id)),
  ),
  "saved runs": () => new SavedRunsScreen(bible, () => ENTRIES.slice(0, 4)),
  replays: () => new ReplaysScreen(bible, () => ENTRIES),
  "replays empty": () => new ReplaysScreen(bible, () => []),
  "replays actions": () =>
    after(
      new ReplaysScreen(
        bible,
        () => ENTRIES,
        () => "practice",
      ),
      activate("run:run-1"),
    ),
  "replay viewer": () =>
    new ReplayViewerScreen(() => ({
      ...PLAYBACK,
      lastPick: "+4 Lightning, +2 Toxic",
      mismatches: [mismatch, mismatch, mismatch],
    })),
  "tunables level-up": () => tunables(["core", "page", "local"]),
  "tunables shop": () => tunables(["shop"]),
};
