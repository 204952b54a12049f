import { decodeText } from "../../../host/files/text.ts";
import { readRecording } from "../../../host/replay/plain-log.ts";
import { REPLAY_FILE } from "../../../host/run/record/replay-file.ts";
import { FILES } from "../../messages/files.ts";
import type { NewReplay } from "../../storage/replay-library.ts";
import { newRunId } from "../../storage/run-id.ts";
import type { RunState } from "../../worker/protocol.ts";
import type { Services, CurrentRun } from "../services.ts";
import { factsOf } from "../run/facts.ts";
import { inform } from "../stack/dialogs.ts";
import { type Progress, untilCancelled, withProgress } from "./progress.ts";
import { seek } from "./replay-loading.ts";
import { playbackOf } from "./replay-viewer.ts";

async function playToEnd(currentRun: CurrentRun, text: string, progress: Progress): Promise<RunState | null> {
  try {
    const opened = await untilCancelled(currentRun.open({ kind: "replay", text }), progress.signal);
    await seek(currentRun, playbackOf(opened).lengthTicks, progress);
    await currentRun.caughtUp();
    return currentRun.state;
  } finally {
    void currentRun.close();
  }
}

function entryOf(end: RunState): NewReplay {
  const outcome = end.status === "won" || end.status === "lost" ? end.status : "quit";
  return { ...factsOf(newRunId(), end, end.bible), outcome, kept: true };
}

/** Plays the file through first, so that the library lists what happens in it and not what it claims. */
export async function importReplay(services: Services, bytes: Uint8Array, name: string): Promise<void> {
  const text = decodeText(bytes, name, REPLAY_FILE);
  // The worker would refuse it too, but could not name the file.
  readRecording(text, name);
  const end = await withProgress(services, FILES.checkingReplay(), (progress) =>
    playToEnd(services.currentRun, text, progress),
  );
  if (!end) return;
  if (!(await services.storage.replays.add(entryOf(end), text))) {
    return inform(services, { title: FILES.notImported(), text: FILES.noRoomForReplay() });
  }
  const [mismatch] = playbackOf(end).mismatches;
  if (mismatch) services.notify(FILES.replayDiffers({ tick: mismatch.tick }), "warn");
  else services.notify(FILES.replayImported(), "good");
}
