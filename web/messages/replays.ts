import { messages } from "../language/current.ts";

export const REPLAYS = messages("replays", {
  setupAndDate: "{setup} · {date}",
  killCount: "{kills, plural, one {# kill} other {# kills}}",
  modeAndTime: "{mode} · {time}",
  kept: "KEPT",
  recent: "RECENT",
  noneRecent: "Every run is recorded. Fly one, and it will be here.",
  noneKept: "Keep a replay, and it stays here until you delete it.",
  name: "Replays",
  title: "REPLAYS",
  importButton: "IMPORT",
  importName: "Import",
  shelves: "Shelves",
  keptName: "Kept",
  watch: "WATCH",
  unkeep: "UNKEEP",
  keep: "KEEP",
  delete: "DELETE",
  ending: "Ending",
  kills: "Kills",
  seed: "Seed",
});
