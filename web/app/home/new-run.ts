// The flow behind MODES: a mode, then its ship and rules, then the run.
import type { BestRun } from "../../../host/career/save.ts";
import { ownedShips } from "../../../host/career/shop.ts";
import { DEFAULT_SWARM_ENEMIES } from "../../../host/run/setup.ts";
import { HOME } from "../../messages/home.ts";
import { RUN_RECORDS } from "../../messages/run-records.ts";
import { offeredDepths, offeredMaps } from "../../ui/game/field.ts";
import { nameIn, runTime } from "../../ui/game/run-records.ts";
import { type LaunchModel, LaunchScreen } from "../../ui/screens/launch.ts";
import { type ModesOutcome, ModesScreen } from "../../ui/screens/modes.ts";
import type { App } from "../app.ts";
import { type Mode, modeOf } from "../run/modes.ts";
import { currentChoice, rulesets, type RunChoice, setupFor, SWARM_COUNTS } from "../run/next-setup.ts";
import { startRun } from "./saved-runs.ts";

/** The largest count on the menu that the device was measured to hold, or else the smallest. */
export function suggestedCount(measured: number): number {
  return Math.max(Math.min(...SWARM_COUNTS), ...SWARM_COUNTS.filter((enemies) => enemies <= measured));
}

const describeBest = ({ won, ticks, kills }: BestRun): string =>
  (won ? HOME.bestWin : HOME.best)({ time: runTime(ticks), kills });

function launchModel({ content: { bible }, storage }: App, mode: Mode): LaunchModel {
  const owned = ownedShips(storage.save, bible);
  return {
    mode,
    ships: bible.ships.map((ship) => ({
      ...ship,
      starter: nameIn(bible.weapons, ship.starter),
      owned: owned.includes(ship.id),
    })),
    rulesets: mode.ruleset === undefined ? rulesets() : [],
    difficulties: bible.difficulties,
    maps: mode.uses_maps ? offeredMaps(storage.save, bible) : [],
    depths: mode.uses_maps ? offeredDepths(storage.save, bible) : [],
    enemyCounts: mode.director === "swarm" ? SWARM_COUNTS : [],
  };
}

async function chooseLaunch(app: App, mode: Mode, last: RunChoice): Promise<RunChoice | undefined> {
  const model = launchModel(app, mode);
  const preselected = {
    ship: last.ship ?? model.ships[0]?.id ?? "",
    ruleset: last.ruleset ?? "crystals",
    difficulty: last.difficulty ?? model.difficulties[0]?.id ?? "",
    map: last.map ?? model.maps[0]?.id ?? "",
    depth: last.depth ?? 0,
    enemies: last.enemies ?? DEFAULT_SWARM_ENEMIES,
  };
  const screen = new LaunchScreen(model, preselected, last.enemies !== undefined);
  const hasCount = model.enemyCounts.length > 0;
  if (hasCount) {
    // If the core cannot even be measured, the launch will say why.
    app.keeper.measureSwarm().then(
      (measured) => screen.suggest(suggestedCount(measured)),
      () => undefined,
    );
  }
  const chosen = await app.screens.ask(screen);
  if (chosen === "back") return undefined;
  const { ship, ruleset, difficulty, map, depth, enemies } = chosen;
  // PLAY stays on a mode that pays gold, so that one look at Swarm does not stall a career.
  const lastChoice = {
    ship,
    ruleset,
    difficulty,
    ...(hasCount && { enemies }),
    ...(model.maps.length > 0 && { map }),
    ...(model.depths.length > 0 && { depth }),
    ...(mode.pays_gold && { mode: mode.id }),
  };
  await app.storage.update((save) => ({ ...save, lastChoice: { ...save.lastChoice, ...lastChoice } }));
  return { ...last, ...chosen, mode: mode.id, ruleset: rulesets().find(({ id }) => id === ruleset)?.id };
}

export async function chooseRun(app: App): Promise<void> {
  const { screens, storage, content } = app;
  const last = currentChoice(storage.save, content.bible, app.presets);
  const cards = content.bible.modes.map(({ id, name, text, breach }) => {
    const best = storage.save.bests[id];
    const longest = breach && storage.save.bestBreach;
    const lines = [best && describeBest(best), longest && RUN_RECORDS.bestBreach({ time: runTime(longest.ticks) })];
    return { id, name, text, best: lines.filter(Boolean).join("\n") || undefined };
  });
  const choice = await screens.serve<ModesOutcome, RunChoice | "back">(
    new ModesScreen(cards, modeOf(content.bible, last.mode).id),
    (outcome) => {
      if (outcome === "back") return outcome;
      const mode = modeOf(content.bible, outcome.mode);
      return mode.uses_shop ? chooseLaunch(app, mode, last) : { ...last, mode: mode.id };
    },
  );
  if (choice !== "back") await startRun(app, setupFor(choice, storage.save, content.bible));
}
