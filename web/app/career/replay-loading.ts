// The slow things that are asked of the worker for a replay. Each shows its progress and gives way at once to Cancel.
import type { RunState } from "../../worker/protocol.ts";
import type { CurrentRun } from "../services.ts";
import { type Progress, untilCancelled } from "./progress.ts";

/** The worker says nothing while it checks the file and starts the replay's core, so loading counts whole steps. */
const LOADING = { handedOver: 1 / 3, opened: 2 / 3, shown: 1 };

/** Resolves once the replay's first frame is on the stage. The caller closes the run, however this ends. */
export async function loadReplay(
  currentRun: CurrentRun,
  text: string,
  { report, signal }: Progress,
): Promise<RunState> {
  report(LOADING.handedOver);
  const opened = await untilCancelled(currentRun.open({ kind: "replay", text }), signal);
  report(LOADING.opened);
  await untilCancelled(currentRun.caughtUp(), signal);
  report(LOADING.shown);
  return opened;
}

export function seek(currentRun: CurrentRun, tick: number, { report, signal }: Progress): Promise<void> {
  signal.addEventListener("abort", () => void currentRun.cancelSeek());
  return signal.aborted ? Promise.resolve() : currentRun.seek(tick, report);
}
