// What each scene does to the page, and where it stops for a picture.
import { defaultBible } from "../../host/content/default-bible.ts";
import { fullShop } from "../../host/content/full-shop.ts";
import { FakePad, frames, Game, type Hands, replaceSave, saveText } from "../../tests/e2e/support/index.ts";
import { serveRelay } from "../../tests/e2e/support/relay.ts";
import { frameStrip } from "./frame-strip.ts";
import type { Size } from "./sizes.ts";
import { slowDown, stage, stageBreach, stageEnding, stageOffer } from "./staged-runs.ts";

export interface Studio {
  readonly game: Game;
  readonly size: Size;
  shoot(screen: string): Promise<void>;
  keep(name: string, png: Uint8Array): void;
}

async function enter({ game, size }: Studio, search = "?dev"): Promise<Hands> {
  await game.page.goto(game.url + search + size.search);
  await game.screen("Title").waitFor();
  return size.hands(game);
}

async function visit(
  studio: Studio,
  hands: Hands,
  id: string,
  screen: string,
  inside?: () => Promise<void>,
): Promise<void> {
  const { game, shoot } = studio;
  await hands.activate(game.widget(id));
  await game.screen(screen).waitFor();
  await shoot(id);
  await inside?.();
  await game.page.keyboard.press("Escape");
}

/** Each further tab of the open screen. A narrow screen has a chooser in their place, and is left at its first. */
async function leafThrough({ game, shoot }: Studio, id: string): Promise<void> {
  for (const tab of (await game.page.getByRole("tab").all()).slice(1)) {
    await tab.click();
    await shoot(`${id}-${(await tab.textContent())?.toLowerCase().replace(/\W+/g, "-")}`);
  }
}

/** Each kind of offer late in a run, then that run's build in SHIP STATS, the pause menu and the HUD. */
async function offers(studio: Studio, ruleset: "crystals" | "reactions"): Promise<void> {
  const { game, shoot } = studio;
  const hands = await enter(studio);
  for (const kind of ["evolution", "link", "relics"] as const) {
    await stageOffer(game, kind, { ruleset, shop: fullShop(defaultBible) });
    // The trial's window needs a moment for its crowd to meet the ship.
    await frames(game.page, 30);
    await shoot(`${ruleset}-${kind}`);
  }
  // A keyboard is shown its key, and no button.
  if (await game.widget("stats").isVisible()) await hands.activate(game.widget("stats"));
  else await game.page.keyboard.press("Tab");
  await shoot(`${ruleset}-ship-stats`);
  await game.run("pick", await game.run("autopilotPick"));
  await game.running();
  await shoot(`${ruleset}-hud`);
  await game.run("pause");
  await shoot(`${ruleset}-pause`);
}

/** A career that is well along. */
const VETERAN = {
  gold: 4200,
  depthsWon: 5,
  totals: { runs: 61, wins: 14, kills: 870_000 },
  bests: { survival: { ticks: 51_200, kills: 31_400, won: true } },
  bestBreach: { ticks: 5400, horde: 4800 },
  feats: defaultBible.feats.filter((_, at) => at % 3 === 0 || at === 16).map(({ id }) => id),
  featProgress: { sightseer: 3, rockhound: 14, headhunter: 9, untouched: 96 },
  lastChoice: { map: "belt", depth: 4 },
};

async function enterWith(studio: Studio, save: object): Promise<Hands> {
  await replaceSave(studio.game, saveText({ ...save, settings: { quality: "high" } }));
  return enter(studio);
}

async function debrief({ game, shoot }: Studio, name: string): Promise<void> {
  await game.screen("Results").waitFor();
  // The last moments need a while to get going.
  await frames(game.page, 25);
  await shoot(name);
}

export const SCENES: Readonly<Record<string, (studio: Studio) => Promise<void>>> = {
  async title(studio) {
    await enter(studio, "?seed=7");
    await studio.shoot("title");
  },

  async menus(studio) {
    const hands = await enter(studio);
    await visit(studio, hands, "modes", "Modes", () => visit(studio, hands, "swarm", "Launch"));
    for (const screen of ["Shop", "Feats", "Codex", "Replays", "Settings", "What's New", "Tunables"]) {
      const id = screen.toLowerCase().replace("'", "").replace(" ", "-");
      await visit(studio, hands, id, screen, () => leafThrough(studio, id));
    }
  },

  async flight(studio) {
    await enter(studio);
    for (const moment of ["early", "sites", "task", "boss", "flood"] as const) {
      await stage(studio.game, moment);
      await studio.shoot(moment);
    }
  },

  async maps(studio) {
    await enter(studio);
    for (const { id: map } of defaultBible.maps) {
      for (const moment of ["start", "minute", "middle", "boss", "late"] as const) {
        await stage(studio.game, moment, {
          map,
          ...(moment !== "start" && moment !== "minute" && { shop: fullShop(defaultBible) }),
        });
        await studio.shoot(`${map}-${moment}`);
      }
    }
    await stageBreach(studio.game, { shop: fullShop(defaultBible) });
    await studio.shoot("breach");
  },

  crystals: (studio) => offers(studio, "crystals"),

  reactions: (studio) => offers(studio, "reactions"),

  async modes(studio) {
    await enter(studio);
    for (const mode of ["story", "tutorial", "swarm"]) {
      await studio.game.run("start", { seed: 7, mode, sandbox: true });
      await Promise.all([studio.game.run("dev.setNoXp", true), studio.game.run("dev.setInvulnerable", true)]);
      await studio.game.screen(mode === "story" ? "Briefing" : "HUD").waitFor();
      await studio.shoot(mode === "story" ? "briefing" : `${mode}-flight`);
    }
  },

  async "co-op"(studio) {
    const { game, shoot } = studio;
    await enter(studio);
    await stage(game, "early");
    const pad = await FakePad.plugIn(game.page);
    await pad.press("confirm");
    await shoot("co-op-join");
    await pad.press("confirm");
    await game.running();
    await shoot("co-op");
    await pad.unplug();
    await shoot("no-controller");
  },

  async results(studio) {
    const { game, shoot } = studio;
    const hands = await enter(studio);
    await stage(game, "early");
    await game.run("pause");
    await shoot("pause");
    await game.lose();
    await game.screen("Results").waitFor();
    await shoot("results");
    await game.leave("Results", hands, "replay");
    await game.screen("Replay").waitFor();
    await shoot("replay");
  },

  async "first-run"(studio) {
    const { game, shoot } = studio;
    const hands = await enterWith(studio, {});
    await visit(studio, hands, "modes", "Modes", async () => {
      await visit(studio, hands, "survival", "Launch", async () => {
        await hands.activate(game.widget("map"));
        await shoot("locked-map");
      });
      await visit(studio, hands, "daily", "Today's deal");
    });
    await stageEnding(game, "lost");
    await debrief(studio, "defeat");
    await game.leave("Results", hands, "practice");
    await game.hud.waitFor();
    await slowDown(game);
    await shoot("practice");
  },

  async "late-run"(studio) {
    const { game, shoot } = studio;
    const hands = await enterWith(studio, VETERAN);
    await shoot("late-title");
    await visit(studio, hands, "feats", "Feats");
    await visit(studio, hands, "modes", "Modes", () => visit(studio, hands, "survival", "Launch"));
    await stageEnding(game, "won", { ...VETERAN.lastChoice, depth: 5, shop: fullShop(defaultBible) });
    await game.screen("Ending").waitFor();
    await shoot("won");
    await debrief(studio, "victory");
    await game.leave("Results", hands, "breach");
    await game.hud.waitFor();
    await slowDown(game);
    await game.flyTo((await game.run("tick")) + 2400);
    await shoot("breach");
    await game.run("pause");
    await shoot("breach-pause");
    await game.flyTo(Infinity);
    await debrief(studio, "breach-over");
  },

  async online(studio) {
    const relay = await serveRelay();
    try {
      const game = new Game(studio.game.page, relay.url);
      const hands = await enter({ ...studio, game });
      await visit(studio, hands, "online", "Online", async () => {
        await visit(studio, hands, "join", "Room code");
        await hands.activate(game.widget("host"));
        await game.screen("Lobby").waitFor();
        await studio.shoot("lobby");
      });
    } finally {
      await relay.stop();
    }
  },

  async tools({ game, size, shoot }) {
    for (const tool of ["verify", "bench"]) {
      await game.open(`?${tool}${size.search}`);
      await game.button("DONE").waitFor({ timeout: 0 });
      await shoot(tool);
    }
  },

  async strips(studio) {
    const { game, keep } = studio;
    await game.page.clock.install();
    await enter(studio);
    await stage(game, "early");
    keep("strip-evolution", await frameStrip(game, 4, () => game.run("dev.grant", "evolve:blaster")));
    await stage(game, "early");
    const { x, y } = await game.run("pilot", 0);
    keep("strip-boss", await frameStrip(game, 14, () => game.run("dev.spawn", "eclipse", { x: x + 260, y: y - 80 })));
  },

  async loading({ game, size, shoot }) {
    let fail = (): void => undefined;
    const failing = new Promise<void>((resolve) => (fail = resolve));
    await game.page.route("**/*.wasm", (route) => failing.then(() => route.fulfill({ status: 503 })));
    await game.page.goto(`${game.url}?dev${size.search}`);
    await shoot("loading");
    fail();
    await game.button("RETRY").waitFor();
    await shoot("failure");
  },
};
