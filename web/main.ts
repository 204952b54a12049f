// The page's entry. It is kept small so that the splash can show progress, and say why if the rest does not load.
import { Failure, Splash } from "./app/boot/splash.ts";
import { answerShell } from "./app/platform/shell.ts";

const splash = new Splash();
answerShell({ input: () => splash.retryIfFailed(), suspend: () => Promise.resolve(), resume: () => undefined });

import("./app/boot/load.ts")
  .then(({ loadGame }) => loadGame(splash))
  .catch((error: unknown) => {
    splash.showFailure(error instanceof Failure ? error : new Failure("The game could not start.", error), "RETRY");
  });
