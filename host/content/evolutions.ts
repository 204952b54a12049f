// A weapon's one or two evolutions, and the names that each goes by.
import type { Bible } from "./layout/walk.ts";

type Weapon = Bible["weapons"][number];
export type Evolution = Weapon["evolution"];

/** The first, then the second if there is one. A place in this list is an Evolve card's `mod`. */
export function evolutionsOf({ evolution, second_evolution }: Weapon): Evolution[] {
  return second_evolution ? [evolution, second_evolution] : [evolution];
}

/** The word with which a rule's `gives` names one of the weapon's evolutions. */
export function giftOf(weapon: Weapon, { id }: Evolution): string {
  return id === weapon.evolution.id ? "evolve" : id;
}

/** The evolution that a rule gives, or undefined if it gives a mod. */
export function evolutionGiven(weapon: Weapon, gives: string): Evolution | undefined {
  return evolutionsOf(weapon).find((evolution) => giftOf(weapon, evolution) === gives);
}

/** The id of an evolution's card, as an offer spells it. */
export function evolutionCard(weapon: Weapon, { id }: Evolution): string {
  return id === weapon.evolution.id ? `evolve:${weapon.id}` : `evolve:${weapon.id}:${id}`;
}
