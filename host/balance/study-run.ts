// One unattended run, boiled down to what the studies need.
import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import type { Bible } from "../content/schema.ts";
import { bibleOf } from "../core.ts";
import type { Core, HeldWeapon, Setup } from "../run/api.ts";
import { autopilotStep } from "../run/autoplay.ts";
import { answer, type Player } from "./player.ts";

export interface StudyRun {
  setup: Setup;
  player: Player;
  /** A card that the pilot has from the start. */
  given?: string;
}

export interface RunResult {
  won: boolean;
  seconds: number;
  level: number;
  gold: number;
  /** Null when it never happened. */
  firstKillS: number | null;
  firstLevelS: number | null;
  firstEvolutionS: number | null;
  damageByWeapon: Record<string, number>;
  secondsHeldByWeapon: Record<string, number>;
  /** Of all the mods that its weapons have. */
  shareOfMods: number;
  /** By the weapon's id. */
  evolutions: Record<string, string>;
  /** For each offer shown: how many of its cards were dead. */
  deadByOffer: number[];
}

function buildFigures(held: readonly HeldWeapon[], bible: Bible): Pick<RunResult, "shareOfMods" | "evolutions"> {
  const all = bible.weapons.filter((weapon) => held.some(({ id }) => id === weapon.id)).flatMap(({ mods }) => mods);
  return {
    shareOfMods: held.flatMap(({ mods }) => mods).length / Math.max(1, all.length),
    evolutions: Object.fromEntries(held.flatMap(({ id, evolution }) => (evolution === null ? [] : [[id, evolution]]))),
  };
}

export async function playStudyRun(core: Core, { setup, player, given }: StudyRun): Promise<RunResult> {
  const bible = bibleOf(core);
  const run = await core.start({ ...setup, sandbox: given !== undefined });
  if (given !== undefined) run.dev.grant(given);
  const now = (): number => run.tick / TICKS_PER_SECOND;
  const firsts: Pick<RunResult, `first${string}` & keyof RunResult> = {
    firstKillS: null,
    firstLevelS: null,
    firstEvolutionS: null,
  };
  const deadByOffer: number[] = [];
  while (run.status === "running" || run.status === "levelup") {
    const offer = run.status === "levelup" ? run.offer() : null;
    if (offer) {
      const cards = offer.ids.map((id) => run.upgradeEffects(id));
      deadByOffer.push(cards.filter(({ dead }) => dead).length);
      answer(player, run, offer, cards, bible);
      firsts.firstLevelS ??= now();
      if (run.pilot(0).weapons.some(({ evolved }) => evolved)) firsts.firstEvolutionS ??= now();
    } else {
      if (player.still) run.step();
      else autopilotStep(run);
      if (firsts.firstKillS === null && run.kills > 0) firsts.firstKillS = now();
    }
  }
  const { gold, damageByWeapon, secondsHeldByWeapon } = run.summary();
  const { level, weapons } = run.pilot(0);
  const ending = { won: run.status === "won", seconds: now(), level, gold };
  return { ...ending, ...firsts, damageByWeapon, secondsHeldByWeapon, ...buildFigures(weapons, bible), deadByOffer };
}
