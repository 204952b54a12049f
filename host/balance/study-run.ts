// One unattended run, boiled down to what the studies need.
import { AUTOPILOT_GLANCE_TICKS, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { median } from "../bench/timing.ts";
import type { Bible } from "../content/schema.ts";
import { bibleOf } from "../core.ts";
import type { Core, HeldWeapon, Run, Setup } from "../run/api.ts";
import { stickOf } from "./flying.ts";
import { answer, type Player } from "./player.ts";

const FIRST_MINUTE_S = 60;
/** A flight in the Breach is followed this far. That is well past the median, and the rest would take most of the study. */
const BREACH_FOLLOWED_TO = 12_000;

export interface StudyRun {
  setup: Setup;
  player: Player;
  /** A card that the pilot has from the start. */
  given?: string;
  /** After a win it flies on. */
  breaches?: boolean;
}

/** What is noted on the way. A time is null when it never happened. */
interface Log {
  firstKillS: number | null;
  firstLevelS: number | null;
  firstEvolutionS: number | null;
  /** For each offer shown: how many of its cards were dead. */
  deadByOffer: number[];
  aliveBySecond: number[];
}

export interface RunResult extends Omit<Log, "aliveBySecond"> {
  won: boolean;
  seconds: number;
  level: number;
  gold: number;
  damageTaken: number;
  /** Medians of the enemies alive. */
  aliveInFirstMinute: number;
  alive: number;
  damageByWeapon: Record<string, number>;
  secondsHeldByWeapon: Record<string, number>;
  /** Of all the mods that its weapons have. */
  shareOfMods: number;
  /** By the weapon's id. */
  evolutions: Record<string, string>;
  /** The horde that it reached, if it flew on. */
  breachHorde?: number;
}

function buildFigures(held: readonly HeldWeapon[], bible: Bible): Pick<RunResult, "shareOfMods" | "evolutions"> {
  const all = bible.weapons.filter((weapon) => held.some(({ id }) => id === weapon.id)).flatMap(({ mods }) => mods);
  return {
    shareOfMods: held.flatMap(({ mods }) => mods).length / Math.max(1, all.length),
    evolutions: Object.fromEntries(held.flatMap(({ id, evolution }) => (evolution === null ? [] : [[id, evolution]]))),
  };
}

/** Plays until the run ends, or `isEnough`, which is asked once a second. */
export function fly(run: Run, player: Player, bible: Bible, isEnough = (): boolean => false): Log {
  const log: Log = { firstKillS: null, firstLevelS: null, firstEvolutionS: null, deadByOffer: [], aliveBySecond: [] };
  const now = (): number => run.tick / TICKS_PER_SECOND;
  const stick = stickOf(player.flies ?? "autopilot", run);
  for (let { status } = run; status === "running" || status === "levelup"; { status } = run) {
    const offer = status === "levelup" ? run.offer() : null;
    if (offer) {
      const cards = offer.ids.map((id) => run.upgradeEffects(id));
      log.deadByOffer.push(cards.filter(({ dead }) => dead).length);
      answer(player, run, offer, cards, bible);
      log.firstLevelS ??= now();
      if (run.pilot(0).weapons.some(({ evolved }) => evolved)) log.firstEvolutionS ??= now();
      continue;
    }
    run.step([stick()], AUTOPILOT_GLANCE_TICKS - (run.tick % AUTOPILOT_GLANCE_TICKS));
    if (log.firstKillS === null && run.kills > 0) log.firstKillS = now();
    if (!Number.isInteger(now())) continue;
    log.aliveBySecond.push(run.enemyCount);
    if (isEnough()) break;
  }
  return log;
}

function flyBreach(run: Run, player: Player, bible: Bible): number {
  const horde = (): number => run.info().breach?.horde ?? 0;
  run.apply({ type: "breach", enemies: BREACH_FOLLOWED_TO });
  fly(run, player, bible, () => horde() === BREACH_FOLLOWED_TO);
  return horde();
}

export async function playStudyRun(core: Core, { setup, player, given, breaches }: StudyRun): Promise<RunResult> {
  const bible = bibleOf(core);
  const run = await core.start({ ...setup, sandbox: given !== undefined });
  if (given !== undefined) run.dev.grant(given);
  const { aliveBySecond, ...log } = fly(run, player, bible);
  const { gold, damageByWeapon, secondsHeldByWeapon, damageTaken } = run.summary();
  const { level, weapons } = run.pilot(0);
  const result = {
    ...{ won: run.status === "won", seconds: run.tick / TICKS_PER_SECOND, level, gold },
    damageTaken: Object.values(damageTaken).reduce((total, damage) => total + damage, 0),
    aliveInFirstMinute: median(aliveBySecond.slice(0, FIRST_MINUTE_S)),
    alive: median(aliveBySecond),
    ...{ ...log, damageByWeapon, secondsHeldByWeapon, ...buildFigures(weapons, bible) },
  };
  return breaches && run.info().canBreach ? { ...result, breachHorde: flyBreach(run, player, bible) } : result;
}
