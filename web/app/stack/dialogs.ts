// The dialogs that most flows need.
import { messageOf } from "../../../host/base/error.ts";
import { COMMON } from "../../messages/common.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import type { Child, Tone } from "../../ui/widgets.ts";
import type { Services } from "../services.ts";

interface Statement {
  readonly title: string;
  readonly text: string;
  /** The technical cause of a failure, shown small below the text. */
  readonly cause?: string;
}

interface Proposal extends Statement {
  /** The label of the button that agrees. */
  readonly action: string;
  readonly tone?: Tone;
  /** Shown below the text, and read at every frame. */
  readonly details?: () => Child[];
}

/** Resolves once the player has read it. */
export async function inform({ screens }: Pick<Services, "screens">, statement: Statement): Promise<void> {
  await screens.ask(new QuestionScreen({ ...statement, buttons: [{ id: "ok", label: COMMON.ok() }] }), { over: true });
}

/** Shows the cause until it has been read. */
export async function explainFailure(services: Services, title: string, error: unknown): Promise<void> {
  services.audio.playUi("ui_deny");
  await inform(services, { title, text: messageOf(error) });
}

/** Asks before something that cannot be undone. The focus starts on CANCEL. */
export async function agrees({ screens }: Pick<Services, "screens">, proposal: Proposal): Promise<boolean> {
  const { title, text, action, tone = "danger", details } = proposal;
  const buttons = [
    { id: "cancel", label: COMMON.cancel() },
    { id: "confirm", label: action, tone },
  ];
  return (await screens.ask(new QuestionScreen({ title, text, buttons }, details), { over: true })) === "confirm";
}
