import { RUN } from "../../messages/run.ts";
import type { FinishedRun } from "../../storage/career-storage.ts";
import type { Outcome } from "../../storage/records.ts";
import { runTime } from "../../ui/game/run-records.ts";
import { EndingScreen } from "../../ui/screens/ending.ts";
import type { Results } from "../../ui/screens/results/index.ts";
import type { RunState } from "../../worker/protocol.ts";
import type { App } from "../app.ts";
import { inform } from "../stack/dialogs.ts";
import { factsOf, isStored } from "./facts.ts";

/** Takes the run's record from the worker, and banks it. */
export async function bank(
  { keeper, storage, currentRun }: App,
  id: string,
  flown: RunState,
  outcome: Outcome,
): Promise<Results> {
  const { state, summary, replay, telemetry } = await keeper.record();
  const local = state.source.kind === "local";
  // Until its source is closed, the others in the room would see this pilot fly on.
  if (!local && outcome === "quit") await currentRun.close();
  const run: FinishedRun = { ...factsOf(id, state), outcome, replay, telemetry };
  return {
    run,
    summary,
    pilots: state.pilots,
    banking: isStored(flown) ? await storage.finish(run) : undefined,
    online: !local,
  };
}

/** Whether the run has gone further in another tab, and so was not ended here. The player is then told. */
export async function toldItGoesOn(app: App, { banking }: Results): Promise<boolean> {
  if (!banking?.goesOn) return false;
  const { ticks, gold } = banking.goesOn;
  await inform(app, { title: RUN.goesOnTitle(), text: RUN.goesOn({ time: runTime(ticks), gold }) });
  return true;
}

/** Lets the last moment be seen while the run is banked, then shows the results. */
export async function conclude(
  app: App,
  id: string,
  flown: RunState,
  outcome: Outcome,
  nextMode: string | undefined,
  onBanked: (results: Results) => void,
): Promise<"again" | "title"> {
  if (outcome !== "quit") app.audio.playUi(outcome === "won" ? "ui_win" : "ui_lose");
  const [results, { showResults }] = await Promise.all([
    bank(app, id, flown, outcome),
    import("../career/results.ts"),
    outcome !== "quit" && app.screens.ask(new EndingScreen(outcome)),
  ]);
  onBanked(results);
  if (await toldItGoesOn(app, results)) return "title";
  return showResults(app, flown.bible, { ...results, nextMode });
}
