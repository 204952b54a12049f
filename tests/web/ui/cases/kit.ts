// Every widget and kit piece at once.
import { dialog, goldAmount, overlay, page, toast } from "../../../../web/ui/kit/index.ts";
import type { Environment, Screen } from "../../../../web/ui/screen.ts";
import { button, choice, scroll, slider, tabs, toggle, type Widget } from "../../../../web/ui/widgets.ts";

const options = ["Pilot", "Arsenal", "Ships", "Utility"].map((label) => ({ value: label, label }));

export const sampler = (env: Environment): Widget =>
  page(
    env,
    { title: "SAMPLER", aside: goldAmount(23_400), hints: [["next", "TAB"]] },
    tabs({ id: "tabs", options, value: "Arsenal" }),
    scroll(
      { id: "list", gap: 6 },
      toggle({ id: "toggle", label: "Reduced flashing", on: true }),
      slider({ id: "slider", label: "Music", value: 0.5, min: 0, max: 1, step: 0.1, valueText: "50%" }),
      choice({ id: "choice", label: "Quality", options, value: "Ships" }),
      button("primary", "PLAY", { variant: "primary", icon: "play" }),
      button("disabled", "LOCKED", { disabled: true, icon: "lock" }),
      ...Array.from({ length: 20 }, (_, at) => button(`item:${at}`, `Item ${at}`, { variant: "item", detail: "150" })),
    ),
  );

const still = (view: (env: Environment) => Widget): Screen<unknown> => ({
  name: "Sampler",
  view,
  handle: () => undefined,
});
const buttons = ["KEEP PLAYING", "RESTART", "QUIT"].map((label) => ({ id: label, label }));

export const cases: Record<string, () => Screen<unknown>> = {
  "kit page": () => still(sampler),
  "kit dialog": () =>
    still((env) =>
      overlay(sampler(env), dialog({ id: "ask", title: "Quit this run?", text: "The gold is kept.", buttons })),
    ),
  "kit toast": () =>
    still(() => overlay(toast("overlay.json: UpgradeSystem.SKIP_XP_REFUND_FRAC: found 3; allowed: 0 to 1", "warn"))),
};
