import { messages } from "../language/current.ts";

export const FAILURES = messages("failures", {
  tryAgain: "You can try again, or go back.",
  retry: "RETRY",
  didNotWork: "That did not work",
  notDone: "That did not work. {cause}",
  noWebGl: "This browser cannot draw the game: it needs WebGL.",
  waitingForGraphics: "Waiting for the graphics to come back.",
  runIsSafe: "The run is paused and stored.",
  noWebAssembly: "WebAssembly is missing or switched off.",
  cannotRun: "This browser cannot run the game.",
  stopped: "The game stopped.",
  resume: "RESUME",
  badDriver: "This device's graphics driver cannot draw the game. Updating it, or another browser, may help.",
  cannotStart: "The game cannot start.",
  notDownloaded: "The game did not download.",
  couldNotStart: "The game could not start.",
  loading: "Loading",
  reload: "RELOAD",
  badOverlay: "This site's overlay is not one that Shardwake can use, so it is ignored. {cause}",
});
