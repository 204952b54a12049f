// What an online run has to tell.
import { messages } from "../language/current.ts";

export const ONLINE_RUN = messages("online-run", {
  bannerName: "Online run",
  youAre: "You are {name}, pilot {pilot, number}.",
  reconnecting: "The connection was lost. Reconnecting…",
  behind: "This device fell 5 seconds behind the others. Reconnecting…",
  catchingUp: "Catching up with the run…",
  offerWaits: "Your level-up is waiting: {seconds, number}\u00a0s left to choose.",
  dropped: "{name} has dropped out, and has a minute to come back.",
  back: "{name} is back.",
  left: "{name} has left the run.",
  waitsInLobby: "{name} is ready for the next run.",
  couldNotJoin: "Could not join the run",
  ownDesync: "Desync: this device got other results, and takes a copy of the run from the rest.",
  otherDesync: "Desync: {name} got other results, and takes a copy of the run from the rest.",
  reportTitle: "That run had a desync",
  report: "The devices disagreed about the run. A report is kept under REPLAYS, and shardwake replay can examine it.",
  exportReport: "EXPORT REPORT",
});
