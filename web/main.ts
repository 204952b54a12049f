// The page's entry. It is kept small so that the splash can show progress, and say why if the rest does not load.
import { FAILURES } from "./messages/failures.ts";
import { Failure, Splash } from "./app/boot/splash.ts";
import { findEmbedder } from "./app/embed/embedder.ts";
import { readAddress } from "./app/platform/address.ts";
import { answerShell } from "./app/platform/shell.ts";
import { LanguageChoice } from "./language/choice.ts";

const address = readAddress(location.search);
const splash = new Splash(({ headline, message }) =>
  findEmbedder(address.embed)?.tell({ type: "error", code: "STOPPED", message: [headline(), message].join("\n") }),
);
const language = new LanguageChoice(address.lang, navigator.languages, (tag) => {
  document.documentElement.lang = tag;
  splash.word();
});
answerShell({ input: () => splash.retryIfFailed(), suspend: () => Promise.resolve(), resume: () => undefined });

Promise.all([import("./app/boot/load.ts"), language.follow()])
  .then(([{ loadGame }]) => loadGame(splash, language))
  .catch((error: unknown) => {
    splash.showFailure(error instanceof Failure ? error : new Failure(FAILURES.couldNotStart, error), FAILURES.retry);
  });
