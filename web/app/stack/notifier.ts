import { NoticesScreen } from "../../ui/screens/notices.ts";
import type { ScreenStack } from "./screen-stack.ts";
import type { Services } from "../services.ts";

/** The notices' screen is on the stack only while it has something to show. */
export function notifier(screens: ScreenStack): Services["notify"] {
  let notices: NoticesScreen | undefined;
  return (message, tone = "accent") => {
    if (!notices) {
      notices = new NoticesScreen();
      const onEmpty = (): void => {
        shown.close();
        notices = undefined;
      };
      const shown = screens.open(notices, onEmpty, { passive: true });
    }
    notices.add({ message, tone });
  };
}
