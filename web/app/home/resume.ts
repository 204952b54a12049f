import { messageOf, ShardwakeError } from "../../../host/base/error.ts";
import type { SuspendedRun } from "../../storage/suspended-runs.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import type { Services } from "../services.ts";

const UNREADABLE = ["BAD_SNAPSHOT", "NEWER_VERSION", "UNKNOWN_RULES", "TOO_LARGE"];

/** A run that cannot be opened any more still has its gold. It is the player who gives it up. */
export async function resumeRun(services: Services, { snapshot, ...run }: SuspendedRun): Promise<void> {
  try {
    await services.play({ kind: "resume", snapshot }, { id: run.id });
  } catch (error) {
    if (!(error instanceof ShardwakeError) || !UNREADABLE.includes(error.code)) throw error;
    const buttons = [
      { id: "keep", label: "KEEP IT" },
      { id: "end", label: `END IT, BANK ${run.gold} GOLD` },
    ];
    const question = { title: "This run cannot go on", text: messageOf(error), buttons };
    const answer = await services.screens.ask(new QuestionScreen(question));
    if (answer === "end") await services.storage.finish({ ...run, outcome: "quit", telemetry: [] });
  }
}
