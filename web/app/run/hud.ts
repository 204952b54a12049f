import { means, type PressIntent } from "../../input/intents.ts";
import type { Screen } from "../../ui/screen.ts";
import type { HudScreen } from "../../ui/screens/hud/index.ts";

/** The HUD, with the presses that it does not take handed on: they may mean pause, or that a device wants a pilot. */
export function withPresses(hud: HudScreen): Screen<"pause" | PressIntent> {
  return {
    get name() {
      return hud.name;
    },
    view: (env) => hud.view(env),
    handle: (event) =>
      event.type === "press" && (means(event, "pause") || means(event, "confirm")) ? event : hud.handle(event),
  };
}
