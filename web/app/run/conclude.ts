import type { FinishedRun } from "../../storage/career-storage.ts";
import type { Outcome } from "../../storage/records.ts";
import { EndingScreen } from "../../ui/screens/ending.ts";
import type { Results } from "../../ui/screens/results/index.ts";
import type { App } from "../app.ts";
import { factsOf, isStored } from "./facts.ts";

/** Takes the run's record from the worker, and banks it. */
export async function bank({ keeper, storage, currentRun }: App, id: string, outcome: Outcome): Promise<Results> {
  const { state, summary, replay, telemetry } = await keeper.record();
  const local = state.source.kind === "local";
  // Until its source is closed, the others in the room would see this pilot fly on.
  if (!local && outcome === "quit") await currentRun.close();
  const run: FinishedRun = { ...factsOf(id, state), outcome, replay, telemetry };
  return { run, summary, banking: isStored(state) ? await storage.finish(run) : undefined, canRetry: local };
}

/** Lets the last moment be seen while the run is banked, then shows the results. */
export async function conclude(app: App, id: string, outcome: Outcome, nextMode?: string): Promise<"again" | "title"> {
  if (outcome !== "quit") app.audio.playUi(outcome === "won" ? "ui_win" : "ui_lose");
  const [results, { showResults }] = await Promise.all([
    bank(app, id, outcome),
    import("../career/results.ts"),
    outcome !== "quit" && app.screens.ask(new EndingScreen(outcome)),
  ]);
  return showResults(app, { ...results, nextMode });
}
