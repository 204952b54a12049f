// The runs that wait to be continued.
import { messages } from "../language/current.ts";

export const SAVED_RUNS = messages("saved-runs", {
  name: "Saved runs",
  title: "SAVED RUNS",
  run: "{mode} · {time}",
  progress: "Level {level, number} · {gold, number} gold",
  continueName: "Continue {mode} at {time}",
  endName: "End {mode} at {time}",
  end: "END RUN",
  endTitle: "End this run?",
  endText: "{mode} ends at {time}. {gold, plural, =0 {It has earned no gold.} other {Its # gold is yours to keep.}}",
  fullTitle: "End your oldest saved run?",
  fullText:
    "{runs, plural, one {# run is} other {# runs are}} saved, and there is no room for more. {mode} would end at {time}. {gold, plural, =0 {It has earned no gold.} other {Its # gold is yours to keep.}}",
  gone: "That run was ended in another tab.",
  unreadableTitle: "This run cannot go on",
  keep: "KEEP IT",
  giveUp: "END IT, BANK {gold, number} GOLD",
});
