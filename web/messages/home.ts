// The title's menu, and the choices that lead to a run.
import { messages } from "../language/current.ts";

export const HOME = messages("home", {
  modes: "MODES",
  saved: "SAVED ({runs, number})",
  online: "ONLINE",
  shop: "SHOP",
  codex: "CODEX",
  replays: "REPLAYS",
  mods: "MODS",
  modsOn: "MODS: ON",
  settings: "SETTINGS",
  whatsNew: "WHAT'S NEW",
  tunables: "TUNABLES",
  exit: "EXIT",
  exitTitle: "Exit Shardwake?",
  exitText: "You can come back at any time.",
  bestWin: "WON {time} · {kills, plural, one {# KILL} other {# KILLS}}",
  best: "BEST {time} · {kills, plural, one {# KILL} other {# KILLS}}",
  crystalsText: "Gather crystals. Weapons grow as your wallet fills.",
  reactionsText: "Pick mods, and mix elements to set off reactions.",
  badSeed: "?seed={value} is ignored. Allowed: a whole number from 0 to {most}.",
  badPreset: "?{name}={value} is ignored. Allowed: {allowed}.",
  runWith: "{run} · {option}",
});
