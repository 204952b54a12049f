// What is allowed in a bible, but is most likely a slip.
import { placeIn, show } from "../base/refusal.ts";
import { artLibrary } from "./art/library.ts";
import type { Art } from "./art/tables.ts";
import { unknownNames } from "./art/unknown-names.ts";
import { evolutionsOf } from "./evolutions.ts";
import type { Problem } from "./problem.ts";
import type { Bible } from "./schema.ts";

type Weapon = Bible["weapons"][number];
type Patch = Weapon["evolution"];
type Doubt = readonly [path: readonly (string | number)[], words: string];

const RESTING_MOTIONS: readonly Weapon["motion"][] = ["still", "attached", "track"];
const INSTANT_FORMS: readonly Weapon["form"][] = ["pulse", "chain"];

function changesSomething(patch: Patch): boolean {
  const hasNumber = (key: RegExp, neutral: number): boolean =>
    Object.entries(patch).some(([name, value]) => key.test(name) && value !== neutral);
  const hasPart = (patch.emitter ?? patch.motion ?? patch.form) !== undefined;
  return hasPart || patch.on_hit.length > 0 || hasNumber(/_times$/, 1) || hasNumber(/^extra_/, 0);
}

function* doubtsAbout(weapon: Weapon): Generator<Doubt> {
  const { mods, rules, evolution, second_evolution: second } = weapon;
  const layers = [weapon, ...mods, ...evolutionsOf(weapon)];
  const moving = layers.find(({ motion }) => motion && !RESTING_MOTIONS.includes(motion))?.motion;
  if (moving && weapon.speed_px_per_s === 0) yield [["speed_px_per_s"], `is 0, so a ${moving} shot will not move`];
  const lasting = layers.find(({ form }) => form && !INSTANT_FORMS.includes(form))?.form;
  if (lasting && weapon.duration_s === 0) yield [["duration_s"], `is 0, so a ${lasting} is gone after one tick`];
  if (weapon.on_hit.includes("bounce") && weapon.pierce === 0) {
    yield [["pierce"], "is 0, and a shot bounces only while it has pierce left"];
  }

  const gifts = [
    ...mods.map((mod, place) => ({ patch: mod, path: ["mods", place], gift: mod.id })),
    { patch: evolution, path: ["evolution"], gift: "evolve" },
    ...(second ? [{ patch: second, path: ["second_evolution"], gift: second.id }] : []),
  ];
  for (const { patch, path, gift } of gifts) {
    if (!changesSomething(patch)) yield [path, "changes nothing"];
    if (!rules.some(({ gives }) => gives === gift))
      yield [path, `no rule gives ${show(gift)}, so Crystals cannot earn it`];
  }
}

export const weaponDoubts = ({ weapons }: Bible): Problem[] =>
  weapons.flatMap((weapon, row) =>
    [...doubtsAbout(weapon)].map(([path, message]) => ({ path: ["weapons", row, ...path], message })),
  );

/** One line for each doubt. The bible must have been checked. */
export function lintBible(bible: Bible, file: string, bundledArt: Art): string[] {
  const slips = weaponDoubts(bible).map(
    ({ path, message }) => `${placeIn(file, path)}: ${message} (in ${show(bible.weapons[Number(path[1])]?.id)})`,
  );
  const names = unknownNames(bible, artLibrary(bible, bundledArt));
  return [...slips, ...names.map(({ path, message }) => `${placeIn(file, path)}: ${message}`)];
}
