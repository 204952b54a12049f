// What the page says around a run: its objectives, its pilots' devices, and other tabs.
import { messages } from "../language/current.ts";

export const RUN = messages("run", {
  name: "Run",
  survive: "Survive for {time}",
  kill: "{goal, plural, one {Destroy # enemy} other {Destroy # enemies}}",
  collect: "{goal, plural, one {Collect # gem} other {Collect # gems}}",
  level: "{goal, plural, =1 {Gain a level} other {Gain # levels}}",
  travel: "{goal, plural, one {Reach # beacon} other {Reach # beacons}}",
  hold: "Hold the ring for {time}",
  react: "{goal, plural, one {Set off # reaction} other {Set off # reactions}}",
  hunt: "{goal, plural, one {Hunt down # elite} other {Hunt down # elites}}",
  howToJoin: "To join, press confirm on a pad or keyboard that has no pilot, here or in flight.",
  deviceTaken: "That controller already has a pilot.",
  dropTitle: "Drop pilot {pilot, number}?",
  dropText: "The ship of pilot {pilot, number} leaves the run, and the others fly on.",
  drop: "DROP",
  goesOnTitle: "This run went on in another tab",
  goesOn:
    "There it has reached {time} with {gold, number} gold, and that is what counts. Finish it there, or continue it from the title.",
  endedElsewhereTitle: "This run was ended in another tab",
  endedElsewhere: "Its gold has been banked.",
});
