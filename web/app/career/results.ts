import { type Prospects, type Results, ResultsScreen } from "../../ui/screens/results/index.ts";
import type { RunState } from "../../worker/protocol.ts";
import type { App } from "../app.ts";
import { isUnsaved } from "../run/facts.ts";
import { joinBreach, type Opener, openSequel, sequelLeft } from "../run/sequels.ts";
import { adviseOfExpiry } from "./expiry.ts";
import { watchReplay } from "./replay-viewer.ts";
import { openShop } from "./shop.ts";

function prospectsOf({ currentRun, stage, storage }: App, { run, online, banking }: Results): Prospects {
  const source = currentRun.state?.source;
  const loops = stage.hasWindow && source !== undefined && run.outcome !== "quit";
  if (!online) return { loops, sequel: banking ? sequelLeft(storage.save, run) : run.sequel };
  const secondsLeft = source?.kind === "online" ? source.breachSecondsLeft : undefined;
  return { loops, secondsLeft, sequel: secondsLeft === undefined ? undefined : "breach" };
}

/** Resolves to the player's way out, or to the practice or the Breach that has been opened. */
export async function showResults(
  app: App,
  open: Opener,
  last: RunState,
  results: Results,
): Promise<"again" | "title" | RunState> {
  const { run, online } = results;
  const { replay = "" } = run;
  const screen = new ResultsScreen(last.bible, results, () => prospectsOf(app, results));
  const chosen = app.screens.serve(screen, async (outcome) => {
    if (outcome === "again" || outcome === "title") return outcome;
    if (outcome === "shop") return void (await openShop(app));
    const next =
      outcome === "replay"
        ? void (await watchReplay(app, replay))
        : await (online ? joinBreach(app) : openSequel(app, open, { ...run, replay, unsaved: isUnsaved(last) }));
    if (!next) await app.currentRun.open({ kind: "ended" });
    return next;
  });
  await adviseOfExpiry(app);
  return chosen;
}
