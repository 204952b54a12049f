// What the tab, the graphics driver and a TV shell do to the game.
import { FAILURES } from "../../messages/failures.ts";
import { isFlown } from "../run/facts.ts";
import { answerShell } from "../platform/shell.ts";
import type { Game } from "./assemble.ts";
import type { Splash } from "./splash.ts";

export function followOutside({ app, flights }: Game, splash: Splash): void {
  const { input, audio, stage, storage, presence, currentRun } = app;
  const isWatched = (): boolean => currentRun.state !== null && !isFlown(currentRun.state);
  const suspend = async (): Promise<void> => {
    input.releaseAll();
    audio.suspend();
    await (flights.current?.interrupt() ?? (isWatched() ? currentRun.setPaused(true) : undefined));
  };
  const resume = (): void => {
    audio.resume();
    if (currentRun.state?.source.kind === "demo") void currentRun.setPaused(false);
    void storage.refresh();
  };

  document.addEventListener("visibilitychange", () => void (document.hidden ? suspend() : resume()));
  window.addEventListener("pagehide", () => void flights.current?.save());
  answerShell({
    suspend,
    resume,
    input(state) {
      splash.retryIfFailed();
      input.feed(state);
    },
  });

  stage.onContextLost.add(() => {
    presence.graphicsLost = true;
    flights.current?.pauseUnlessHeld();
    splash.showWait(FAILURES.waitingForGraphics, FAILURES.runIsSafe);
  });
  stage.onContextRestored.add(() => {
    presence.graphicsLost = false;
    splash.hide();
  });
}
