import type { Bible } from "../../../host/content/schema.ts";
import { RUN } from "../../messages/run.ts";
import type { FinishedRun } from "../../storage/career-storage.ts";
import type { Outcome } from "../../storage/records.ts";
import { stagesOf } from "../../ui/game/names.ts";
import { outcomeLook, runTime } from "../../ui/game/run-records.ts";
import { EndingScreen } from "../../ui/screens/ending.ts";
import type { Results } from "../../ui/screens/results/index.ts";
import type { RunState, WorkerState } from "../../worker/protocol.ts";
import type { App } from "../app.ts";
import { tellOfFeats } from "../career/feat-news.ts";
import { inform } from "../stack/dialogs.ts";
import { factsOf, isStored } from "./facts.ts";

/** The name of the boss whose death has won a run. */
function slainBoss(bible: Bible, { status, setup, info }: WorkerState): string | undefined {
  const stage = stagesOf(bible, setup.mode).find(({ id }) => id === info.stage);
  const ofMap = stage?.boss_from_map ? bible.maps.find(({ id }) => id === info.map)?.last_boss : undefined;
  return status === "won" ? bible.enemies.find(({ id }) => id === (ofMap ?? stage?.boss))?.name : undefined;
}

/** Takes the run's record from the worker, and banks it. */
async function bank(app: App, id: string, flown: RunState, outcome: Outcome): Promise<Results> {
  const { keeper, storage, currentRun, content } = app;
  const { state, credit, summary, replay, telemetry } = await keeper.record();
  const local = state.source.kind === "local";
  // Until its source is closed, the others in the room would see this pilot fly on.
  if (!local && outcome === "quit") await currentRun.close();
  const run: FinishedRun = { ...factsOf(id, state, flown.bible, credit), outcome, replay, telemetry };
  const before = storage.save;
  const banking = isStored(flown) ? await storage.finish(run) : undefined;
  const career = banking && { bible: content.bible, before, after: storage.save };
  return { run, summary, pilots: state.pilots, boss: slainBoss(flown.bible, state), banking, career, online: !local };
}

/** For a run that is given up, and whose results will not show. */
export async function bankUnseen(app: App, id: string, flown: RunState): Promise<Results> {
  const results = await bank(app, id, flown, "quit");
  if (results.career) tellOfFeats(app, results.career.before);
  return results;
}

/** Whether the run has gone further in another tab, and so was not ended here. The player is then told. */
export async function toldItGoesOn(app: App, { banking }: Results): Promise<boolean> {
  if (!banking?.goesOn) return false;
  const { ticks, gold } = banking.goesOn;
  await inform(app, { title: RUN.goesOnTitle(), text: RUN.goesOn({ time: runTime(ticks), gold }) });
  return true;
}

/** Lets the last moment be seen while the run is banked. */
export async function conclude(app: App, id: string, last: RunState, outcome: Outcome): Promise<Results> {
  if (outcome !== "quit") app.audio.playUi(outcome === "won" ? "ui_win" : "ui_lose");
  const ending = new EndingScreen(
    outcomeLook({ ...factsOf(id, last, last.bible), outcome }),
    slainBoss(last.bible, last),
  );
  const [results] = await Promise.all([bank(app, id, last, outcome), outcome !== "quit" && app.screens.ask(ending)]);
  return results;
}
