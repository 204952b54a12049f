// What PLAY starts.
import { deepestOpen, isOpen } from "../../../host/career/feats.ts";
import type { Save } from "../../../host/career/save.ts";
import { ownedShips, shopLevels } from "../../../host/career/shop.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { Ruleset, Setup } from "../../../host/run/api.ts";
import { FIELD } from "../../messages/field.ts";
import { HOME } from "../../messages/home.ts";
import { RUN_RECORDS } from "../../messages/run-records.ts";
import { modeOf } from "./modes.ts";

export type RunChoice = Omit<Setup, "shop" | "seed"> & { readonly seed?: number };

export const SWARM_COUNTS = [
  500, 1000, 2500, 5000, 10_000, 20_000, 35_000, 50_000, 75_000, 100_000, 150_000, 200_000, 250_000,
];

const RULESET_WORDS = [
  { id: "crystals", name: RUN_RECORDS.crystals, text: HOME.crystalsText },
  { id: "reactions", name: RUN_RECORDS.reactions, text: HOME.reactionsText },
] as const;

/** The default first. */
export const rulesets = (): { readonly id: Ruleset; readonly name: string; readonly text: string }[] =>
  RULESET_WORDS.map(({ id, name, text }) => ({ id, name: name(), text: text() }));

export const knownId = <Id extends string>(
  rows: readonly { readonly id: Id }[],
  id: string | undefined,
): Id | undefined => rows.find((row) => row.id === id)?.id;

const ifOwned = (ship: string | undefined, save: Save, bible: Bible): string | undefined =>
  ownedShips(save, bible).find((id) => id === ship);

/** The first of the choices that the save has open, for each of the two. */
function openField(
  choices: readonly Pick<Setup, "map" | "depth">[],
  save: Save,
  bible: Bible,
): Pick<Setup, "map" | "depth"> {
  const maps = bible.maps.filter((map) => isOpen(save, map));
  return {
    map: choices.map(({ map }) => knownId(maps, map)).find((map) => map !== undefined),
    depth: choices.find(({ depth }) => depth !== undefined && depth <= deepestOpen(save, bible))?.depth,
  };
}

/** The last choice where it still holds, under the address's presets. */
export function currentChoice(save: Save, bible: Bible, presets: RunChoice): RunChoice {
  const { lastChoice } = save;
  return {
    ...presets,
    ...openField([presets, lastChoice], save, bible),
    mode: modeOf(bible, presets.mode ?? lastChoice.mode).id,
    ruleset: presets.ruleset ?? knownId(RULESET_WORDS, lastChoice.ruleset),
    difficulty: knownId(bible.difficulties, lastChoice.difficulty),
    ship: ifOwned(lastChoice.ship, save, bible),
    enemies: SWARM_COUNTS.find((enemies) => enemies === lastChoice.enemies),
  };
}

/** The UTC date as a number, such as 20270314, so that `?seed=` can name any day. */
function dailySeed(now: Date): number {
  return Number(now.toISOString().slice(0, 10).replace(/-/g, ""));
}

export function randomSeed(): number {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return seed;
}

/** A mode without the shop is the same for everyone, so it takes nothing from the save or the choice. */
export function setupFor(choice: RunChoice, save: Save, bible: Bible, now = new Date()): Setup {
  const mode = modeOf(bible, choice.mode);
  const seed = mode.seeded_by_date ? dailySeed(now) : (choice.seed ?? randomSeed());
  if (!mode.uses_shop) return { seed, mode: mode.id, sandbox: choice.sandbox };
  const ship = ifOwned(choice.ship, save, bible);
  const field = openField(mode.uses_maps ? [choice] : [], save, bible);
  return { ...choice, ...field, seed, ship, ruleset: mode.ruleset ?? choice.ruleset, shop: shopLevels(save, bible) };
}

/** Such as `Survival · Hard`. */
export function describeChoice(choice: RunChoice, bible: Bible): string {
  const mode = modeOf(bible, choice.mode);
  const ruleset =
    mode.ruleset === undefined
      ? rulesets()
          .slice(1)
          .find(({ id }) => id === choice.ruleset)
      : undefined;
  const difficulty = mode.uses_shop
    ? bible.difficulties.slice(1).find(({ id }) => id === choice.difficulty)
    : undefined;
  const { map, depth = 0 } = mode.uses_maps ? choice : {};
  const field = [bible.maps.slice(1).find(({ id }) => id === map), depth > 0 && { name: FIELD.depthNumber({ depth }) }];
  return [...field, ruleset, difficulty].reduce(
    (run, row) => (row ? HOME.runWith({ run, option: row.name }) : run),
    mode.name,
  );
}
