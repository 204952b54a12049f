import { messages } from "../language/current.ts";

export const PAUSE = messages("pause", {
  facts: "{mode} · {time} · {kills, plural, one {# kill} other {# kills}}",
  drop: "DROP PILOT {pilot, number}",
  askEnd: "End this run?",
  end: "END RUN",
  askRestart: "Start again?",
  restart: "RESTART",
  name: "Paused",
  title: "PAUSED",
  othersFly: "The others fly on",
  resume: "RESUME",
  settings: "SETTINGS",
  tunables: "TUNABLES",
  addPilot: "ADD PILOT",
  suspend: "SAVE & EXIT",
  pilot: "Pilot",
  endsHere: "The run ends here. Any gold that it has earned is yours to keep.",
  practiceEnds: "Practice ends here. It earns nothing.",
  breachEnds: "The Breach ends here, and its time counts. Your win is banked already.",
});
