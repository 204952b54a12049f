import { dialog, type DialogProps, wantsBack } from "../kit/index.ts";
import type { Screen, ScreenEvent } from "../screen.ts";
import type { Child, Widget } from "../widgets.ts";

/** A dialog on its own. Its outcome is the id of the button that was pressed, and going back presses the first. */
export class QuestionScreen implements Screen<string> {
  readonly name: string;

  /** @param content Read at every frame. */
  constructor(
    private readonly question: Omit<DialogProps, "id">,
    private readonly content: () => Child[] = () => [],
  ) {
    this.name = question.title;
  }

  view(): Widget {
    return dialog({ id: "question", ...this.question }, ...this.content());
  }

  handle(event: ScreenEvent): string | undefined {
    if (event.type === "activate") return event.id;
    return wantsBack(event) ? this.question.buttons[0]?.id : undefined;
  }
}
