// Maps, depths, sites, feats and the debrief, each at its fullest.
import { freshSave, type Save } from "../../../../host/career/save.ts";
import type { RunInfo, RunSummary, Site } from "../../../../host/run/api.ts";
import { LOCAL_DEVICE } from "../../../../web/input/intents.ts";
import { offeredDepths, offeredMaps } from "../../../../web/ui/game/field.ts";
import { outcomeLook } from "../../../../web/ui/game/run-records.ts";
import type { Screen } from "../../../../web/ui/screen.ts";
import { DealScreen } from "../../../../web/ui/screens/deal.ts";
import { EndingScreen } from "../../../../web/ui/screens/ending.ts";
import { FeatsScreen } from "../../../../web/ui/screens/feats.ts";
import { HudScreen } from "../../../../web/ui/screens/hud/index.ts";
import { LobbyScreen } from "../../../../web/ui/screens/online/lobby.ts";
import { type Prospects, type Results, ResultsScreen } from "../../../../web/ui/screens/results/index.ts";
import { ShopScreen } from "../../../../web/ui/screens/shop/index.ts";
import type { RunState } from "../../../../web/worker/protocol.ts";
import { bible, FULL_PILOT, runState } from "../fixtures.ts";
import { launch } from "./app.ts";
import { RESULTS } from "./career.ts";
import { lobbyModel, member } from "./online.ts";

const device = { id: LOCAL_DEVICE, kind: "touch" } as const;

export const VETERAN: Save = {
  ...freshSave(),
  depthsWon: 5,
  feats: ["daybreak", "giant-killer", "belt-runner"],
  featProgress: { extinction: 1_234_567, sightseer: 3, rockhound: 14 },
  bestBreach: { ticks: 14_000, horde: 100_000 },
};

const history = Array.from({ length: 128 }, (_, at) => {
  return { tick: 420 * (at + 1), hull: 1 - at / 127, damageDealt: 900 * at ** 3, damageTaken: 8 * at };
});
export const DEBRIEF: Partial<RunSummary> = {
  history,
  killedBy: "map:glacier",
  damageTaken: { "map:glacier": 400, lancer: 300, "site:pulsar": 200, "depth:spite": 60, "relic:glass-heart": 40 },
};

export function results(
  run: Partial<Results["run"]>,
  prospects: Prospects,
  more: Partial<Results> = {},
): ResultsScreen {
  const summary = { ...RESULTS.summary, ...DEBRIEF, ...(run.outcome === "won" && { killedBy: null }) };
  const career = { bible, before: { ...VETERAN, depthsWon: 4, feats: [] }, after: VETERAN };
  const whole = { ...RESULTS, summary, career, run: { ...RESULTS.run, map: "belt", depth: 4, ...run }, ...more };
  return new ResultsScreen(bible, whole, () => prospects);
}

export function site(kind: string, fields: Partial<Site> = {}): Site {
  const reward = { kind: "crystals", amount: 3, element: "lightning", levels: 0.9 } as const;
  return { kind, x: 0, y: 0, radius: 90, reward, started: false, progress: 0, secondsLeft: 8.5, ...fields };
}

function hud(changes: Partial<RunState>, info: Partial<RunInfo>): HudScreen {
  const screen = new HudScreen();
  screen.update(runState("survival", changes, info));
  return screen;
}

export function lockedShopItem(): ShopScreen {
  const item = bible.meta_upgrades.find(({ needs_feat }) => needs_feat !== undefined)!;
  const screen = new ShopScreen(() => ({ save: { ...freshSave(), gold: 99_999 }, bible }), item.category);
  screen.handle({ type: "activate", id: `item:${item.id}`, device });
  return screen;
}

function onBuild(screen: ResultsScreen): ResultsScreen {
  screen.handle({ type: "choose", id: "pages", value: "build", device });
  return screen;
}

const boss = bible.enemies.find(({ id }) => id === "glacier-heart")!;
const fight = { boss: { id: boss.id, health: 0.4 }, sites: [site("pulsar", { started: true, progress: 0.6 })] };
const breach = { ticks: 12_345, horde: 100_000 };
const deal = { ship: "aurochs", map: "forge", relics: ["siege-anchor"], depthRules: ["range-finders"] };
const field = { maps: offeredMaps(VETERAN, bible), depths: offeredDepths(VETERAN, bible) };

export const cases: Record<string, () => Screen<unknown>> = {
  feats: () => new FeatsScreen(() => ({ save: VETERAN, bible })),
  deal: () => new DealScreen(bible, bible.modes.find(({ deals }) => deals)!.name, deal),
  "launch, locked": () => launch("survival", VETERAN, { map: "forge", depth: 6 }),
  "online lobby, locked": () =>
    new LobbyScreen(() => lobbyModel({ members: [member(), member()], map: "forge", depth: 5 }, field)),
  "shop item, not on sale": lockedShopItem,
  "ending, victory": () => new EndingScreen(outcomeLook({ outcome: "won" }), boss.name),
  "ending, practice": () => new EndingScreen(outcomeLook({ outcome: "lost", practice: true })),
  "ending, breach": () => new EndingScreen(outcomeLook({ outcome: "lost", breach })),
  "results, defeat": () => results({ outcome: "lost" }, { sequel: "practice", loops: true }),
  "results, build": () => onBuild(results({ outcome: "lost" }, { sequel: "practice" })),
  "results, victory": () => results({ outcome: "won" }, { sequel: "breach", loops: true }, { boss: boss.name }),
  "results, online": () => results({ outcome: "won" }, { sequel: "breach", secondsLeft: 38 }, { online: true }),
  "results, breach": () => results({ outcome: "lost", breach }, { sequel: "practice", loops: true }),
  "results, practice": () => results({ outcome: "lost", practice: true }, { sequel: "practice", loops: true }),
  "hud sites": () => hud({}, { sites: [site("geode"), site("drydock")], practice: true }),
  "hud overtime": () => hud({ tick: 51_000, pilots: [FULL_PILOT, { ...FULL_PILOT, seat: 1 }] }, fight),
  "hud breach": () => hud({}, { breach: { ...breach, ceiling: 100_000 } }),
};
