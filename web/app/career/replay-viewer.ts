import { CAREER } from "../../messages/career.ts";
import { cardLook } from "../../ui/game/run-records.ts";
import { type Playback, ReplayViewerScreen } from "../../ui/screens/replay-viewer.ts";
import type { RunState } from "../../worker/protocol.ts";
import type { Services } from "../services.ts";
import { explainFailure } from "../stack/dialogs.ts";
import { exportFile, today } from "./files.ts";
import { withProgress } from "./progress.ts";
import { loadReplay, seek } from "./replay-loading.ts";

export function playbackOf({ source, tick, paused, kills, pilots }: RunState): Playback {
  const { lengthTicks, finished, mismatches } =
    source.kind === "replay" ? source : { lengthTicks: tick, finished: true, mismatches: [] };
  return { tick, paused, kills, level: pilots[0]?.level ?? 1, lengthTicks, finished, mismatches };
}

export function exportReplay(services: Services, text: string, run: { mode: string; seed: number }): void {
  exportFile(services, `shardwake-${run.mode}-${run.seed}-${today()}.replay.json`, text);
}

async function view(services: Services, opened: RunState, text: string): Promise<void> {
  const { currentRun, screens } = services;
  const screen = new ReplayViewerScreen(() => {
    const state = currentRun.state ?? opened;
    const [taken] = state.pilots[0]?.taken.slice(-1) ?? [];
    return { ...playbackOf(state), lastPick: taken && cardLook(state.bible, taken).name };
  });
  await screens.serve(screen, async (outcome) => {
    if (outcome.type === "pause") await currentRun.setPaused(outcome.paused);
    if (outcome.type === "speed") await currentRun.setSpeed(outcome.speed);
    if (outcome.type === "seek")
      await withProgress(services, CAREER.seeking(), (progress) => seek(currentRun, outcome.tick, progress));
    if (outcome.type === "export") exportReplay(services, text, opened.setup);
    return outcome.type === "back" || undefined;
  });
}

/** Plays it on the stage, with the viewer's controls, until the player leaves. */
export async function watchReplay(services: Services, text: string): Promise<void> {
  try {
    const opened = await withProgress(services, CAREER.loading(), (progress) =>
      loadReplay(services.currentRun, text, progress),
    );
    if (opened) await view(services, opened, text);
  } catch (error) {
    await explainFailure(services, CAREER.unplayable(), error);
  }
  // The worker may still be busy with a load that was cancelled. It answers in order, so nothing need wait for it.
  void services.currentRun.close();
}
