import { messages } from "../language/current.ts";

export const BUILD = messages("build", {
  name: "Build",
  weapon: "{name}, level {level, number}",
  evolvedWeapon: "{name}, level {level, number}, evolved",
  level: "LV\u00a0{level, number}",
  becomes: "→{after}",
  levelGain: "LV\u00a0{level, number}→{after, number}",
  weapons: "WEAPONS {held, number}/{slots, number}",
  upgradeTimes: "{name} ×{times, number}",
  times: "×{times, number}",
  freeSlot: "Free slot",
  crystals: "CRYSTALS",
  ship: "SHIP",
  noneYet: "None yet",
  taken: "UPGRADES TAKEN",
  startsWith: "Starts with",
});
