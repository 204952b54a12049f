// What is said of mods while no screen of theirs is open.
import { messages } from "../language/current.ts";

export const MOD_NOTICES = messages("mod-notices", {
  playingWith: "Playing with {mods}, in the modded career.",
  leftOut: "{name} has a mistake, so it is left out. MODS has the details.",
  stopped: "The game stopped, so its mods were switched off. Switch them on again under MODS.",
  conflict: "{earlier} and {later} both change {values, plural, one {a value} other {# values}}. {later} wins.",
  badSiteList: "The mods of this site could not be read. {cause}",
  dimmed: "This run flashes, so the picture is dimmed until it stops.",
  updated: "The mod was saved, and its changes are in the game.",
});
