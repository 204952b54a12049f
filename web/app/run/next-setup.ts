// What PLAY starts.
import type { Save } from "../../../host/career/save.ts";
import { ownedShips, shopLevels } from "../../../host/career/shop.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { MAX_SEED } from "../../../host/run/setup.ts";
import type { Ruleset, Setup } from "../../../host/run/api.ts";
import type { Address } from "../platform/address.ts";

export type Mode = Bible["modes"][number];
export type RunChoice = Omit<Setup, "shop" | "seed"> & { readonly seed?: number };

export const RULESETS: readonly { readonly id: Ruleset; readonly name: string; readonly text: string }[] = [
  { id: "crystals", name: "Crystals", text: "Gather crystals. Weapons grow as your wallet fills." },
  { id: "reactions", name: "Reactions", text: "Pick mods, and mix elements to set off reactions." },
];

const known = <Id extends string>(rows: readonly { readonly id: Id }[], id: string | undefined): Id | undefined =>
  rows.find((row) => row.id === id)?.id;

const ifOwned = (ship: string | undefined, save: Save, bible: Bible): string | undefined =>
  ownedShips(save, bible).find((id) => id === ship);

export function modeOf(bible: Bible, id: string | undefined): Mode {
  const mode = bible.modes.find((row) => row.id === id) ?? bible.modes[0];
  if (!mode) throw new Error("The bible has no modes.");
  return mode;
}

/** The id of the first mode with this switch on. */
export function modeThat(bible: Bible, trait: "teaches" | "showcase"): string | undefined {
  return bible.modes.find((mode) => mode[trait])?.id;
}

/** The address's presets that the content knows, and a message for each that it does not. */
export function readPresets(address: Address, bible: Bible): { presets: RunChoice; problems: string[] } {
  const seed = /^\d+$/.test(address.seed ?? "") && Number(address.seed) <= MAX_SEED ? Number(address.seed) : undefined;
  const presets = { seed, mode: known(bible.modes, address.mode), ruleset: known(RULESETS, address.ruleset) };
  const allowed = {
    seed: `a whole number from 0 to ${MAX_SEED}`,
    mode: bible.modes.map(({ id }) => id).join(", "),
    ruleset: RULESETS.map(({ id }) => id).join(", "),
  };
  const problems = (["seed", "mode", "ruleset"] as const)
    .filter((name) => address[name] !== undefined && presets[name] === undefined)
    .map((name) => `?${name}=${address[name]?.slice(0, 24)} is ignored. Allowed: ${allowed[name]}.`);
  return { presets: { ...presets, sandbox: address.dev }, problems };
}

/** The last choice where it still holds, under the address's presets. */
export function currentChoice(save: Save, bible: Bible, presets: RunChoice): RunChoice {
  const { lastChoice } = save;
  return {
    ...presets,
    mode: modeOf(bible, presets.mode ?? lastChoice.mode).id,
    ruleset: presets.ruleset ?? known(RULESETS, lastChoice.ruleset),
    difficulty: known(bible.difficulties, lastChoice.difficulty),
    ship: ifOwned(lastChoice.ship, save, bible),
  };
}

/** The UTC date as a number, such as 20270314, so that `?seed=` can name any day. */
function dailySeed(now: Date): number {
  return Number(now.toISOString().slice(0, 10).replace(/-/g, ""));
}

function randomSeed(): number {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return seed;
}

/** A mode without the shop is the same for everyone, so it takes nothing from the save or the choice. */
export function setupFor(choice: RunChoice, save: Save, bible: Bible, now = new Date()): Setup {
  const mode = modeOf(bible, choice.mode);
  const seed = mode.seeded_by_date ? dailySeed(now) : (choice.seed ?? randomSeed());
  if (!mode.uses_shop) return { seed, mode: mode.id, sandbox: choice.sandbox };
  const ship = ifOwned(choice.ship, save, bible);
  return { ...choice, seed, ship, ruleset: mode.ruleset ?? choice.ruleset, shop: shopLevels(save, bible) };
}

/** A mode with scripted offers is an introduction. Once it is won, it leads on to the bible's first mode. */
export function modeAfter(bible: Bible, played: string, won: boolean): string | undefined {
  return won && modeOf(bible, played).offers.length > 0 ? modeOf(bible, undefined).id : undefined;
}

/** Such as `Survival · Hard`. */
export function describeChoice(choice: RunChoice, bible: Bible): string {
  const mode = modeOf(bible, choice.mode);
  const ruleset = mode.ruleset === undefined ? RULESETS.slice(1).find(({ id }) => id === choice.ruleset) : undefined;
  const difficulty = mode.uses_shop
    ? bible.difficulties.slice(1).find(({ id }) => id === choice.difficulty)
    : undefined;
  return [mode, ruleset, difficulty].flatMap((row) => (row ? [row.name] : [])).join(" · ");
}
