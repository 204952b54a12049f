import { messageOf } from "../../../host/base/error.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import type { Services } from "../services.ts";

/** Runs a flow. If it fails, the player is told the cause and may try it again. */
export async function attempt({ screens }: Pick<Services, "screens">, flow: () => Promise<void>): Promise<void> {
  for (;;) {
    try {
      return await flow();
    } catch (error) {
      const buttons = [
        { id: "back", label: "BACK" },
        { id: "retry", label: "RETRY" },
      ];
      const question = new QuestionScreen({ title: "That did not work", text: messageOf(error), buttons });
      if ((await screens.ask(question)) === "back") return;
    }
  }
}
