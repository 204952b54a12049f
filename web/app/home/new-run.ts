// The flow behind MODES: a mode, then its ship and rules, then the run.
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import type { BestRun } from "../../../host/career/save.ts";
import { ownedShips } from "../../../host/career/shop.ts";
import { DEFAULT_SWARM_ENEMIES } from "../../../host/run/setup.ts";
import { clock, count } from "../../ui/kit/index.ts";
import { nameIn } from "../../ui/game/run-records.ts";
import { type LaunchModel, LaunchScreen } from "../../ui/screens/launch.ts";
import { type ModesOutcome, ModesScreen } from "../../ui/screens/modes.ts";
import type { App } from "../app.ts";
import { currentChoice, type Mode, modeOf, RULESETS, type RunChoice, setupFor } from "../run/next-setup.ts";

export const SWARM_COUNTS = [500, 1000, 2500, 5000, 10_000, 20_000, 35_000, 50_000, 75_000, 100_000];

/** The largest count on the menu that the device was measured to hold, or else the smallest. */
export function suggestedCount(measured: number): number {
  return Math.max(Math.min(...SWARM_COUNTS), ...SWARM_COUNTS.filter((enemies) => enemies <= measured));
}

const describeBest = ({ won, ticks, kills }: BestRun): string =>
  `${won ? "WON" : "BEST"} ${clock(ticks / TICKS_PER_SECOND)} · ${count(kills)} KILLS`;

function launchModel({ content: { bible }, storage }: App, mode: Mode): LaunchModel {
  const owned = ownedShips(storage.save, bible);
  return {
    mode,
    ships: bible.ships.map((ship) => ({
      ...ship,
      starter: nameIn(bible.weapons, ship.starter),
      owned: owned.includes(ship.id),
    })),
    rulesets: mode.ruleset === undefined ? RULESETS : [],
    difficulties: bible.difficulties,
    enemyCounts: mode.director === "swarm" ? SWARM_COUNTS : [],
  };
}

async function chooseLaunch(app: App, mode: Mode, last: RunChoice): Promise<RunChoice | undefined> {
  const model = launchModel(app, mode);
  const screen = new LaunchScreen(model, {
    ship: last.ship ?? model.ships[0]?.id ?? "",
    ruleset: last.ruleset ?? "crystals",
    difficulty: last.difficulty ?? model.difficulties[0]?.id ?? "",
    enemies: DEFAULT_SWARM_ENEMIES,
  });
  if (model.enemyCounts.length > 0) {
    // If the core cannot even be measured, the launch will say why.
    app.keeper.measureSwarm().then(
      (measured) => screen.suggest(suggestedCount(measured)),
      () => undefined,
    );
  }
  const chosen = await app.screens.ask(screen);
  if (chosen === "back") return undefined;
  const { ship, ruleset, difficulty } = chosen;
  // PLAY stays on a mode that pays gold, so that one look at Swarm does not stall a career.
  const lastChoice = { ship, ruleset, difficulty, ...(mode.pays_gold && { mode: mode.id }) };
  await app.storage.update((save) => ({ ...save, lastChoice: { ...save.lastChoice, ...lastChoice } }));
  return { ...last, ...chosen, mode: mode.id, ruleset: RULESETS.find(({ id }) => id === ruleset)?.id };
}

export async function chooseRun(app: App): Promise<void> {
  const { screens, storage, content } = app;
  const last = currentChoice(storage.save, content.bible, app.presets);
  const cards = content.bible.modes.map(({ id, name, text }) => {
    const best = storage.save.bests[id];
    return { id, name, text, best: best && describeBest(best) };
  });
  const choice = await screens.serve<ModesOutcome, RunChoice | "back">(
    new ModesScreen(cards, modeOf(content.bible, last.mode).id),
    (outcome) => {
      if (outcome === "back") return outcome;
      const mode = modeOf(content.bible, outcome.mode);
      return mode.uses_shop ? chooseLaunch(app, mode, last) : { ...last, mode: mode.id };
    },
  );
  if (choice !== "back") await app.play({ kind: "local", setup: setupFor(choice, storage.save, content.bible) });
}
