import { COMMON } from "../../messages/common.ts";
import { ONLINE_RUN } from "../../messages/online-run.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import type { RunState } from "../../worker/protocol.ts";
import { exportFile, today } from "../career/files.ts";
import { factsOf } from "../run/facts.ts";
import type { Services } from "../services.ts";

/** A report is a replay, so the library keeps it, even if the tab closes before the run ends. */
export async function keepReport({ storage }: Services, id: string, state: RunState, report: string): Promise<void> {
  await storage.replays.add({ ...factsOf(id, state, state.bible), id, outcome: "quit", kept: true }, report);
}

export async function offerReport(services: Services, report: string): Promise<void> {
  const question = new QuestionScreen({
    title: ONLINE_RUN.reportTitle(),
    text: ONLINE_RUN.report(),
    buttons: [
      { id: "ok", label: COMMON.ok() },
      { id: "export", label: ONLINE_RUN.exportReport(), icon: "download" },
    ],
  });
  const answer = await services.screens.ask(question, { over: true });
  if (answer === "export") exportFile(services, `shardwake-desync-${today()}.json`, report);
}
