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
  breached: "BREACH OVER",
  practice: "PRACTICE OVER",
  breachOf: "{mode} · Breach",
  practiceOf: "{mode} · Practice",
  setupAndField: "{setup} · {field}",
  bossIsDead: "{boss} is destroyed",
  bestBreach: "BREACH {time}",
});
