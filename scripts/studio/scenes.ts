import type { BrowserContextOptions } from "@playwright/test";
import { Arrows, Cursor, FakePad, Fingers, type Game, type Hands } from "../../tests/e2e/support/index.ts";
import { stage } from "./staged-runs.ts";

export interface Size {
  readonly context: BrowserContextOptions;
  /** Added to the page's address. */
  readonly search: string;
  hands(game: Game): Hands;
}

const handheld = (width: number, height: number): Size => ({
  context: { viewport: { width, height }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  search: "",
  hands: ({ page }) => new Fingers(page),
});

export const SIZES: Readonly<Record<string, Size>> = {
  phone: handheld(375, 667),
  "phone-sideways": handheld(667, 375),
  tablet: handheld(985, 615),
  desktop: { context: { viewport: { width: 1280, height: 720 } }, search: "", hands: ({ page }) => new Cursor(page) },
  tv: { context: { viewport: { width: 1920, height: 1080 } }, search: "&tv", hands: ({ page }) => new Arrows(page) },
};

interface Studio {
  readonly game: Game;
  readonly size: Size;
  shoot(screen: string): Promise<void>;
}

/** Opens the page afresh, since a scene may be taken alone. */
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

async function offer(studio: Studio, ruleset: "crystals" | "reactions"): Promise<void> {
  const { game, shoot } = studio;
  await stage(game, "late", { ruleset });
  await game.run("dev.setNoXp", false);
  await game.levelUp();
  await shoot(`level-up-${ruleset}`);
}

export const SCENES: Readonly<Record<string, (studio: Studio) => Promise<void>>> = {
  async title(studio) {
    await enter(studio, "?seed=7");
    await studio.shoot("title");
  },

  async menus(studio) {
    const hands = await enter(studio);
    await visit(studio, hands, "modes", "Modes", () => visit(studio, hands, "swarm", "Launch"));
    for (const screen of ["Shop", "Codex", "Replays", "Settings", "What's New", "Tunables"]) {
      await visit(studio, hands, screen.toLowerCase().replace("'", "").replace(" ", "-"), screen);
    }
  },

  async flight(studio) {
    await enter(studio);
    for (const moment of ["early", "boss", "flood"] as const) {
      await stage(studio.game, moment);
      await studio.shoot(moment);
    }
  },

  async "level-up"(studio) {
    await enter(studio);
    await offer(studio, "crystals");
    await offer(studio, "reactions");
    await studio.game.page.keyboard.press("Tab");
    await studio.shoot("ship-stats");
  },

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
    await shoot("join");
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

  async loading({ game, size, shoot }) {
    let fail = (): void => undefined;
    const failing = new Promise<void>((resolve) => (fail = resolve));
    await game.page.route("**/*.wasm", (route) => failing.then(() => route.fulfill({ status: 503 })));
    await game.page.goto(`${game.url}?dev${size.search}`);
    await shoot("loading");
    fail();
    await game.button("RETRY").waitFor();
    await shoot("failure");
    await game.page.unrouteAll();
  },
};
