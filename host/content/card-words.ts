// The words for cards that the package and the page share.
import { bindMessages, type Messages } from "../text/catalogue.ts";
import type { Language } from "../text/language.ts";

const ENGLISH_WORDS = {
  addWeapon: "Add {weapon}",
  link: "{from} → {to}",
  crystals: "+{amount, number, ::group-off} {element}",
  moreCrystals: "{earlier}, {last}",
  aboutCrystals: "Crystals are never spent. Each weapon grows as your wallet reaches its thresholds.",
  // Why a card is dead, by its cause.
  needsReactions: "Reactions are off in Crystals",
  atCap: "Already at its cap",
  paysNoGold: "This mode pays no gold",
  feedsNothing: "Feeds none of your weapons",
  alreadyOwned: "You already have it",
  slotsFull: "No weapon slot is free",
  weaponNotOwned: "You do not have this weapon",
  otherEvolution: "This weapon took its other evolution",
  changesNoWeapon: "Changes none of your weapons",
  needsTwoElements: "You need two elements that react",
  noLevelsLeft: "There are no more levels to gain",
  shipIsDown: "Your ship is down",
  suitsNothing: "Suits none of your weapons",
  relicsFull: "You can hold no more relics",
  linksFull: "You can hold no more links",
} as const;

export function cardWords(language: Language): Messages<typeof ENGLISH_WORDS> {
  return bindMessages("cards", ENGLISH_WORDS, () => language);
}
