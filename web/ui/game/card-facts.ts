// Words a card's figures and the reason for its badge. The core has worked both out.
import type { Bible } from "../../../host/content/schema.ts";
import type { CardWhy, FigureName, Pilot, WeaponFigure } from "../../../host/run/api.ts";
import { fixed } from "../../language/format.ts";
import { FIGURES, WHY } from "../../messages/card-facts.ts";
import { heldLook, rowOf } from "./names.ts";

const MOST_DECIMALS = 2;

function usualDecimals(figure: FigureName, values: readonly number[]): number {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 0.05;
  if (figure === "cooldown") return Math.min(...values) < 1 ? 2 : 1;
  if (figure === "duration") return 1;
  return figure === "damage" && Math.min(...values) < 20 && !values.every(isWhole) ? 1 : 0;
}

/** `12 → 18`, with as many decimals as it takes to tell the two apart. */
export function figureValue({ figure, before, after }: WeaponFigure): string {
  if (before === 0) return fixed(after, usualDecimals(figure, [after]));
  let decimals = usualDecimals(figure, [before, after]);
  while (decimals < MOST_DECIMALS && fixed(before, decimals) === fixed(after, decimals)) decimals++;
  return FIGURES.change({ before: fixed(before, decimals), after: fixed(after, decimals) });
}

/** `Damage 12 → 18`, or `Damage 12` for a figure that is new. `named` puts the weapon's name first. */
export function figureText(bible: Bible, change: WeaponFigure, named = false): string {
  const figure = FIGURES[change.figure]({ value: figureValue(change) });
  return named ? FIGURES.ofWeapon({ weapon: rowOf(bible.weapons, change.weapon).name, figure }) : figure;
}

/** Whether the change is for the better. Only the time between volleys is better when it falls. */
export const isGain = ({ figure, before, after }: WeaponFigure): boolean =>
  before === 0 || after > before !== (figure === "cooldown");

/** A few words to stand beside the badge: `evolves Orbit`. A weapon that the pilot has evolved goes by its new name. */
export function whyText(
  bible: Bible,
  { kind, weapon, count = 1 }: CardWhy,
  pilot: Pick<Pilot, "weapons"> = { weapons: [] },
): string {
  const say: (places: { weapon: string; count: number }) => string = WHY[kind];
  return say({ weapon: weapon === undefined ? "" : heldLook(bible, pilot, weapon).name, count });
}
