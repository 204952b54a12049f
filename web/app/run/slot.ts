import type { Screen } from "../../ui/screen.ts";
import type { OpenOptions, OpenScreen, ScreenStack } from "../stack/screen-stack.ts";

/** A place on the stack for one screen at a time. */
export class Slot<Kind extends string> {
  /** Of the screen that is in it. */
  kind: Kind | undefined;
  private shown: OpenScreen | undefined;

  constructor(private readonly screens: ScreenStack) {}

  show<Outcome>(
    kind: Kind,
    screen: Screen<Outcome>,
    onOutcome: (outcome: Outcome) => void,
    options?: OpenOptions,
  ): void {
    this.clear();
    this.kind = kind;
    this.shown = this.screens.open(screen, onOutcome, options);
  }

  clear(): void {
    this.shown?.close();
    this.kind = this.shown = undefined;
  }

  /** Whatever was opened over its screen goes too. */
  unwind(): void {
    this.shown?.unwind();
    this.clear();
  }
}
