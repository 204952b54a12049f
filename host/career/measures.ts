// What each of a feat's measures counts in one run.
import { TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { sum } from "../base/sum.ts";
import type { Bible } from "../content/schema.ts";
import type { HeldWeapon } from "../run/api.ts";
import type { Deeds, DeedsPilot } from "./deeds.ts";

export type Feat = Bible["feats"][number];
export type Arsenal = Pick<Bible, "weapons">;
type Measure = (deeds: Deeds, feat: Feat, content: Arsenal) => number;

/** In a shorter run the first weapon does nearly all the damage. */
const LEAST_SECONDS_FOR_A_SHARE = 300;

const weaponOf = (id: string, { weapons }: Arsenal): Arsenal["weapons"][number] | undefined =>
  weapons.find((weapon) => weapon.id === id);

function isMeant(id: string, { weapon, element }: Feat, content: Arsenal): boolean {
  return (weapon ?? id) === id && (element === undefined || element === weaponOf(id, content)?.element);
}

/** In co-op the pilot who did best counts. */
const ofBestPilot =
  (count: (pilot: DeedsPilot, feat: Feat, content: Arsenal) => number): Measure =>
  ({ pilots }, feat, content) =>
    Math.max(0, ...pilots.map((pilot) => count(pilot, feat, content)));

const ofWeapons = (count: (weapon: HeldWeapon, content: Arsenal) => number): Measure =>
  ofBestPilot(({ weapons }, feat, content) =>
    sum(weapons.filter(({ id }) => isMeant(id, feat, content)).map((weapon) => count(weapon, content))),
  );

const damagePct: Measure = ({ seconds, summary }, feat, content) => {
  const damages = Object.entries(summary.damageByWeapon ?? {});
  const meant = sum(damages.map(([id, damage]) => (isMeant(id, feat, content) ? damage : 0)));
  return seconds < LEAST_SECONDS_FOR_A_SHARE
    ? 0
    : (100 * meant) / Math.max(sum(damages.map(([, damage]) => damage)), 1);
};

export const MEASURES: Readonly<Record<Feat["measure"], Measure>> = {
  runs: () => 1,
  wins: ({ won }) => Number(won),
  seconds: ({ seconds }) => seconds,
  kills: ({ summary }) => summary.kills ?? 0,
  gold: ({ summary }) => summary.gold ?? 0,
  bosses: ({ summary }) => summary.bossesKilled ?? 0,
  elites: ({ summary }) => summary.elitesKilled ?? 0,
  reactions: ({ summary }) => summary.reactions ?? 0,
  unhurt_s: ({ summary }) => (summary.longestUnhurtTicks ?? 0) / TICKS_PER_SECOND,
  sites: ({ summary }, { site }) =>
    sum(Object.entries(summary.sitesDone ?? {}).map(([id, count]) => ((site ?? id) === id ? count : 0))),
  site_kinds: ({ summary }) => Object.keys(summary.sitesDone ?? {}).length,
  damage_pct: damagePct,
  level: ofBestPilot(({ level }) => level),
  relics: ofBestPilot(({ relics }) => relics.length),
  links: ofBestPilot(({ links }) => links.length),
  skips: ofBestPilot(({ levelupSkips }) => levelupSkips),
  rerolls: ofBestPilot(({ rerollsUsed }) => rerollsUsed),
  crystals: ofBestPilot(({ crystals }, { element }) =>
    Math.max(...Object.entries(crystals).map(([id, count]) => ((element ?? id) === id ? count : 0))),
  ),
  elements: ofBestPilot(
    ({ weapons }, _, content) => new Set(weapons.map(({ id }) => weaponOf(id, content)?.element)).size,
  ),
  weapons: ofWeapons(() => 1),
  mods: ofWeapons(({ mods }) => mods.length),
  evolutions: ofWeapons(({ evolved }) => Number(evolved)),
  second_evolutions: ofWeapons(({ id, evolution }, content) =>
    Number(evolution === weaponOf(id, content)?.second_evolution?.id),
  ),
  breach_s: ({ breach }) => breach?.seconds ?? 0,
  breach_horde: ({ breach }) => breach?.horde ?? 0,
  // These two are the save's own, and no run's.
  depths_won: () => 0,
  tiers: () => 0,
};
