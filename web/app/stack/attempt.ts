import { messageOf } from "../../../host/base/error.ts";
import { COMMON } from "../../messages/common.ts";
import { FAILURES } from "../../messages/failures.ts";
import { UPDATE } from "../../messages/update.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import { isLoadFailure } from "../platform/updates.ts";
import type { Services } from "../services.ts";
import { askToReload } from "./ask-to-reload.ts";

/** Runs a flow. If it fails, the player is told the cause and may try it again. */
export async function attempt(
  services: Pick<Services, "screens" | "notify">,
  flow: () => Promise<void>,
): Promise<void> {
  for (;;) {
    try {
      return await flow();
    } catch (error) {
      if (isLoadFailure(error)) {
        return askToReload(services, {
          title: UPDATE.missingPart(),
          text: UPDATE.missingPartWhy(),
          label: UPDATE.reload(),
        });
      }
      const buttons = [
        { id: "back", label: COMMON.back() },
        { id: "retry", label: FAILURES.retry() },
      ];
      const question = new QuestionScreen({
        title: FAILURES.didNotWork(),
        text: FAILURES.tryAgain(),
        cause: messageOf(error),
        buttons,
      });
      if ((await services.screens.ask(question)) === "back") return;
    }
  }
}
