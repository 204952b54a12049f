// The screens of a run, with the most that each has to hold.
import { buttonGlyph } from "../../../../web/input/glyphs.ts";
import { LOCAL_DEVICE } from "../../../../web/input/intents.ts";
import type { Environment, Screen } from "../../../../web/ui/screen.ts";
import { HudScreen } from "../../../../web/ui/screens/hud/index.ts";
import { ELSEWHERE, type LevelUpModel, LevelUpScreen } from "../../../../web/ui/screens/level-up/index.ts";
import { ReadyScreen } from "../../../../web/ui/screens/ready.ts";
import type { RunState } from "../../../../web/worker/protocol.ts";
import {
  bible,
  EARLY_CARDS,
  FORK_CARDS,
  FRESH_PILOT,
  FULL_PILOT,
  LINK_CARDS,
  offerModel,
  RELIC_CARDS,
  runState,
} from "../fixtures.ts";
import { onlineStatus } from "./online.ts";

function panel(model: LevelUpModel, action?: "stats" | "skip"): Screen<unknown> {
  const screen = new LevelUpScreen({ ...model, options: { ...model.options, skipConfirmS: 60 } });
  const device = { id: LOCAL_DEVICE, kind: "keyboard" } as const;
  if (action) screen.handle({ type: "press", device, actions: [action] }, { nowS: 0 } as Environment, () => undefined);
  return screen;
}

function hud(state: RunState, before = state): Screen<unknown> {
  const screen = new HudScreen();
  screen.update(before);
  screen.update(state, state.setup.mode === "survival" ? buttonGlyph(0) : undefined);
  return screen;
}

const early = { pilot: FRESH_PILOT, cards: EARLY_CARDS };
const boss = { source: "boss", cards: RELIC_CARDS, pilot: { ...FULL_PILOT, pendingLevelups: 0 } } as const;
const crew = [
  FULL_PILOT,
  { ...FULL_PILOT, seat: 1, hp: 0 },
  { ...FULL_PILOT, seat: 2, hp: 31 },
  { ...FRESH_PILOT, seat: 3 },
];
const lessons = bible.modes.find(({ id }) => id === "tutorial")!.stages!;

export const cases: Record<string, () => Screen<unknown>> = {
  "crystals panel": () => panel(offerModel("crystals")),
  "crystals panel early": () => panel(offerModel("crystals", early)),
  "crystals panel armed": () =>
    panel(
      offerModel("crystals", { pilotCount: 4, secondsLeft: 20, pilot: { ...FULL_PILOT, pendingLevelups: 3 } }),
      "skip",
    ),
  "crystals panel boss": () => panel(offerModel("crystals", boss)),
  "crystals panel link": () => panel(offerModel("crystals", { cards: LINK_CARDS, playsTrials: false })),
  "crystals sheet": () => panel(offerModel("crystals"), "stats"),
  "card panel": () => panel(offerModel("reactions")),
  "card panel early": () =>
    panel(
      offerModel("reactions", { ...early, cards: [...EARLY_CARDS.slice(0, 2), ["crit", 0, [], "Already at its cap"]] }),
      "skip",
    ),
  "card panel elsewhere": () =>
    panel(offerModel("reactions", { owner: ELSEWHERE, pilotCount: 2, pilotName: "W".repeat(12), secondsLeft: 20 })),
  "card panel fork": () => panel(offerModel("reactions", { cards: FORK_CARDS })),
  "card panel boss": () => panel(offerModel("reactions", boss)),
  "card sheet": () => panel(offerModel("reactions"), "stats"),
  "plain panel": () => panel(offerModel("crystals", { options: { glass: false } })),
  "plain panel boss": () => panel(offerModel("reactions", { ...boss, options: { glass: false } })),
  ready: () => new ReadyScreen(3),
  "hud start": () => hud(runState("survival", { tick: 60, kills: 0, pilots: [FRESH_PILOT] }, { gold: 0 })),
  "hud boss": () => hud(runState("survival", {}, { boss: { id: "matriarch", health: 0.62 } })),
  "hud crew": () => hud(runState("story", { pilots: crew }, { objective: { kind: "kill", done: 120, goal: 300 } })),
  "hud online": () => hud(runState("survival", { pilots: crew, source: onlineStatus(crew.map(() => "W".repeat(12))) })),
  "hud evolution": () => hud(runState("survival", { pilots: crew }), runState("survival", { pilots: [FRESH_PILOT] })),
  "hud swarm": () => hud(runState("swarm", { kills: 1_234_567, enemyCount: 100_000 })),
  ...Object.fromEntries(
    lessons.map(({ id }) => [
      `hud lesson ${id}`,
      () =>
        hud(
          runState(
            "tutorial",
            { pilots: [FRESH_PILOT] },
            { stage: id, objective: { kind: "react", done: 2, goal: 5 } },
          ),
        ),
    ]),
  ),
};
