// The screens around a run, each at its fullest.
import { freshSave } from "../../../../host/career/save.ts";
import { MENU_FLOWS } from "../../../../web/app/home/flows.ts";
import { rulesets, SWARM_COUNTS } from "../../../../web/app/run/next-setup.ts";
import { briefingOf } from "../../../../web/app/run/briefing.ts";
import { HOME } from "../../../../web/messages/home.ts";
import { offeredDepths, offeredMaps } from "../../../../web/ui/game/field.ts";
import { outcomeLook } from "../../../../web/ui/game/run-records.ts";
import { rowOf } from "../../../../web/ui/game/names.ts";
import type { Screen } from "../../../../web/ui/screen.ts";
import { BriefingScreen } from "../../../../web/ui/screens/briefing.ts";
import { EndingScreen } from "../../../../web/ui/screens/ending.ts";
import { JoinScreen } from "../../../../web/ui/screens/join.ts";
import { type LaunchChoice, LaunchScreen } from "../../../../web/ui/screens/launch.ts";
import { ModesScreen } from "../../../../web/ui/screens/modes.ts";
import { NoticesScreen } from "../../../../web/ui/screens/notices.ts";
import { type PauseModel, PauseScreen } from "../../../../web/ui/screens/pause.ts";
import { type TitleModel, TitleScreen } from "../../../../web/ui/screens/title.ts";
import { VacantSeatScreen } from "../../../../web/ui/screens/vacant-seat.ts";
import { bible, FULL_PILOT, runState } from "../fixtures.ts";

const survival = rowOf(bible.modes, "survival").name;

export function title(changes: Partial<TitleModel> = {}, hidden = ["tunables", "exit"]): TitleScreen {
  const flows = MENU_FLOWS.filter(({ id }) => !hidden.includes(id)).map(({ id, label, icon }) => ({
    id,
    label: label(),
    icon,
  }));
  const entries = [{ id: "modes", label: HOME.modes(), icon: "target" }, ...flows];
  const flags = { offerTutorial: true, updateReady: false, soundLocked: false };
  return new TitleScreen(() => ({ gold: 0, nextRun: survival, entries, ...flags, ...changes }));
}

export function launch(mode: string, save = freshSave(), choice: Partial<LaunchChoice> = {}): LaunchScreen {
  const ships = bible.ships.map((ship, at) => ({
    ...ship,
    starter: rowOf(bible.weapons, ship.starter).name,
    owned: at < 3,
  }));
  const enemyCounts = mode === "swarm" ? SWARM_COUNTS : [];
  const { uses_maps } = rowOf(bible.modes, mode);
  const field = {
    maps: uses_maps ? offeredMaps(save, bible) : [],
    depths: uses_maps ? offeredDepths(save, bible) : [],
  };
  return new LaunchScreen(
    {
      mode: rowOf(bible.modes, mode),
      ships,
      rulesets: rulesets(),
      difficulties: bible.difficulties,
      enemyCounts,
      ...field,
    },
    { ship: "kestrel", ruleset: "crystals", difficulty: "hard", map: "drift", depth: 0, enemies: 10_000, ...choice },
  );
}

export function pause(changes: Partial<PauseModel> = {}): PauseScreen {
  const run = { mode: survival, ruleset: "crystals", tick: 50_000, kills: 12_480, pilots: [FULL_PILOT] } as const;
  return new PauseScreen(() => ({
    bible,
    ...run,
    info: { map: "forge", depthRules: bible.depths.map(({ id }) => id), practice: false, breach: null },
    local: true,
    stored: true,
    joinable: true,
    tunables: false,
    freeAim: true,
    ...changes,
  }));
}

export const join = (): JoinScreen =>
  new JoinScreen({ device: "pad:0", pilot: 2, ships: bible.ships, canTakeOver: true });

export const briefing = (stage: string): BriefingScreen =>
  new BriefingScreen(
    briefingOf(bible, runState("story", {}, { stage, map: rowOf(rowOf(bible.modes, "story").stages, stage).map }))!,
  );

function notice(): NoticesScreen {
  const screen = new NoticesScreen();
  screen.add({
    message: "?mode=zen is ignored. Allowed: survival, story, tutorial, clip, daily, swarm.",
    tone: "warn",
  });
  return screen;
}

const modes = bible.modes.map((mode) => ({ ...mode, best: mode.pays_gold ? "BEST 14:59 · 23,480 KILLS" : undefined }));
const veteran = {
  gold: 23_400,
  nextRun: "Survival · The Wreck Belt · Depth 15 · Reactions · Hard",
  suspended: { mode: survival, seconds: 754 },
};

export const cases: Record<string, () => Screen<unknown>> = {
  title,
  "title, everything": () => title({ ...veteran, offerTutorial: false, updateReady: true, soundLocked: true }),
  "title, in a shell": () => title({ ...veteran, soundLocked: true }, ["tunables"]),
  modes: () => new ModesScreen(modes, "survival"),
  launch: () => launch("survival"),
  "launch, swarm": () => launch("swarm"),
  pause,
  "pause, co-op": () => pause({ tunables: true, pilots: [0, 1, 2, 3].map((seat) => ({ ...FULL_PILOT, seat })) }),
  join,
  "vacant seat": () => new VacantSeatScreen(2),
  ending: () => new EndingScreen(outcomeLook({ outcome: "lost" })),
  notice,
  ...Object.fromEntries(rowOf(bible.modes, "story").stages.map(({ id }) => [`briefing, ${id}`, () => briefing(id)])),
};
