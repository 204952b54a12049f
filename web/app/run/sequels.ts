// Going on from a run that is over: as practice after a loss, or into the Breach after a win.
import type { Save } from "../../../host/career/save.ts";
import { MAX_ONLINE_BREACH_ENEMIES } from "../../../host/net/client-messages.ts";
import { RESULTS } from "../../messages/results.ts";
import type { RunFacts, Sequel } from "../../storage/records.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import type { RunState } from "../../worker/protocol.ts";
import type { SequelRequest } from "../../worker/turn-source.ts";
import type { App } from "../app.ts";
import { type Progress, untilCancelled, withProgress } from "../career/progress.ts";
import { explainFailure } from "../stack/dialogs.ts";
import { measureCeiling } from "./breach-ceiling.ts";
import { breachIdOf } from "./facts.ts";
import { randomSeed } from "./next-setup.ts";

export type Opener = (request: SequelRequest, onProgress: (fraction: number) => void) => Promise<RunState>;

interface Origin extends Pick<RunFacts, "sequel"> {
  readonly replay: string;
  readonly unsaved?: boolean;
}

/** A win leads into the Breach once it is banked in this career, and only until that Breach is. */
export function sequelLeft({ bankedRuns }: Save, { id, sequel, practice }: RunFacts): Sequel | undefined {
  const isSpent = !bankedRuns.includes(id) || bankedRuns.includes(breachIdOf(id));
  return sequel === "breach" && isSpent && !practice ? undefined : sequel;
}

/** Resolves to nothing when the player cancels it, or has been told why it failed. The worker then has no run. */
export async function openSequel(app: App, open: Opener, origin: Origin): Promise<RunState | undefined> {
  const { sequel, replay: text, unsaved } = origin;
  const work = async ({ report, signal }: Progress): Promise<RunState> => {
    const command: SequelRequest["command"] =
      sequel === "breach"
        ? { type: "breach", enemies: await untilCancelled(measureCeiling(app), signal) }
        : { type: "reseed", seed: randomSeed() };
    return untilCancelled(open({ kind: "sequel", text, command, unsaved }, report), signal);
  };
  const title = sequel === "breach" ? RESULTS.measuring() : RESULTS.rewinding();
  const opened = await withProgress(app, title, work).catch(async (error: unknown) => {
    await explainFailure(app, RESULTS.notOpened(), error);
    return undefined;
  });
  if (!opened) await app.currentRun.close();
  return opened;
}

/** Tells the room what this device holds, and waits for the others. Resolves to nothing if it comes to no Breach. */
export async function joinBreach(app: App): Promise<RunState | undefined> {
  const { screens, currentRun, keeper } = app;
  const buttons = [{ id: "leave", label: RESULTS.stayOut() }];
  const question = new QuestionScreen({ title: RESULTS.waitingTitle(), text: RESULTS.waiting(), buttons });
  let settle: (state?: RunState) => void = () => undefined;
  const settled = new Promise<RunState | undefined>((resolve) => (settle = resolve));
  const shown = screens.open(question, () => settle(), { over: true });
  const stop = currentRun.onState((state) => {
    if (state.info.breach) settle(state);
    else if (state.source.kind !== "online" || state.source.breachSecondsLeft === undefined) settle();
  });
  try {
    await keeper.askForBreach(Math.min(await measureCeiling(app), MAX_ONLINE_BREACH_ENEMIES));
    return await settled;
  } finally {
    stop();
    shown.close();
  }
}
