import { messages } from "../language/current.ts";

export const RUN_RECORDS = messages("run-records", {
  ending: "Ending",
  reactions: "Reactions",
  crystals: "Crystals",
  won: "VICTORY",
  lost: "SHIP LOST",
  quit: "RUN ENDED",
  setup: "{ship} · {ruleset}",
  setupAndDifficulty: "{ship} · {ruleset} · {difficulty}",
});
