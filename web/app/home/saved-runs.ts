// The runs that were left unfinished. None is ended unless the player says so.
import { messageOf, ShardwakeError } from "../../../host/base/error.ts";
import type { Setup } from "../../../host/run/api.ts";
import { SAVED_RUNS } from "../../messages/saved-runs.ts";
import type { RunFacts } from "../../storage/records.ts";
import type { SuspendedRun } from "../../storage/suspended-runs.ts";
import { modeLine, runTime } from "../../ui/game/run-records.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import { SavedRunsScreen } from "../../ui/screens/saved-runs.ts";
import type { App } from "../app.ts";
import { modeOf } from "../run/modes.ts";
import { agrees } from "../stack/dialogs.ts";

/** A snapshot can run to megabytes. With this many stored, a new run needs one of them ended. */
const MAX_SAVED_RUNS = 4;

const UNREADABLE = ["BAD_SNAPSHOT", "NEWER_VERSION", "UNKNOWN_RULES", "TOO_LARGE"];

const isUnreadable = (error: unknown): boolean => error instanceof ShardwakeError && UNREADABLE.includes(error.code);

function placesOf({ content }: App, run: RunFacts): { mode: string; time: string; gold: number } {
  return { mode: modeLine(content.bible, run), time: runTime(run.ticks), gold: run.gold };
}

/** Another tab may have gone on with the run, or finished it, since it was listed. */
async function readAgain({ storage, notify }: App, id: string): Promise<SuspendedRun | undefined> {
  const run = await storage.suspendedRun(id);
  if (!run) notify(SAVED_RUNS.gone(), "warn");
  return run;
}

/** A run that cannot be opened any more still has its gold and its feats. */
async function bankUnread({ storage }: App, run: RunFacts): Promise<void> {
  await storage.finish({ ...run, outcome: "quit", telemetry: [] });
}

export async function continueRun(app: App, id: string): Promise<void> {
  const run = await readAgain(app, id);
  if (!run) return;
  try {
    await app.play({ kind: "resume", snapshot: run.snapshot }, { id, briefedStage: run.briefedStage });
  } catch (error) {
    if (!isUnreadable(error)) throw error;
    const buttons = [
      { id: "keep", label: SAVED_RUNS.keep() },
      { id: "end", label: SAVED_RUNS.giveUp({ gold: run.gold }) },
    ];
    const question = new QuestionScreen({ title: SAVED_RUNS.unreadableTitle(), text: messageOf(error), buttons });
    if ((await app.screens.ask(question)) === "end") await bankUnread(app, run);
  }
}

async function endRun(app: App, id: string): Promise<void> {
  const run = await readAgain(app, id);
  if (!run) return;
  try {
    await app.endSuspended(run);
  } catch (error) {
    if (!isUnreadable(error)) throw error;
    await bankUnread(app, run);
  }
}

/** Resolves to whether one more run can be stored. */
export async function makeRoom(app: App): Promise<boolean> {
  const saved = await app.storage.suspendedRuns();
  const oldest = saved.slice(MAX_SAVED_RUNS - 1).pop();
  if (!oldest) return true;
  const text = SAVED_RUNS.fullText({ ...placesOf(app, oldest), runs: saved.length });
  if (!(await agrees(app, { title: SAVED_RUNS.fullTitle(), text, action: SAVED_RUNS.end() }))) return false;
  await endRun(app, oldest.id);
  return true;
}

async function acceptsDeal({ keeper, screens, content }: App, mode: string, setup: Setup): Promise<boolean> {
  const [deal, { DealScreen }] = await Promise.all([keeper.deal(setup), import("../../ui/screens/deal.ts")]);
  return (await screens.ask(new DealScreen(content.bible, mode, deal))) === "launch";
}

/** Plays a new run, once the player has seen what it deals, and there is room to store it. */
export async function startRun(app: App, setup: Setup): Promise<void> {
  const { name, deals, is_stored } = modeOf(app.content.bible, setup.mode);
  if (deals && !(await acceptsDeal(app, name, setup))) return;
  if (!is_stored || (await makeRoom(app))) await app.play({ kind: "local", setup });
}

export async function openSavedRuns(app: App): Promise<void> {
  let runs = await app.storage.suspendedRuns();
  const screen = new SavedRunsScreen(app.content.bible, () => runs);
  const chosen = await app.screens.serve(screen, async (outcome) => {
    if (outcome === "back" || outcome.type === "continue") return outcome;
    const text = SAVED_RUNS.endText(placesOf(app, outcome.run));
    if (await agrees(app, { title: SAVED_RUNS.endTitle(), text, action: SAVED_RUNS.end() })) {
      await endRun(app, outcome.run.id);
    }
    runs = await app.storage.suspendedRuns();
    return runs.length === 0 ? "back" : undefined;
  });
  if (chosen !== "back") await continueRun(app, chosen.run.id);
}
