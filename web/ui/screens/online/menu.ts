import { page, wantsBack } from "../../kit/index.ts";
import { ONLINE_MENU } from "../../../messages/online-menu.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { grid, icon, pressable, scroll, text, type Widget } from "../../widgets.ts";

const WAYS = [
  { id: "host", name: ONLINE_MENU.host, icon: "globe", about: ONLINE_MENU.hostAbout },
  { id: "join", name: ONLINE_MENU.join, icon: "people", about: ONLINE_MENU.joinAbout },
] as const;

export type OnlineMenuOutcome = (typeof WAYS)[number]["id"] | "back";

/** The way into online play. */
export class OnlineMenuScreen implements Screen<OnlineMenuOutcome> {
  readonly name = ONLINE_MENU.name();

  view(env: Environment): Widget {
    const roomy = env.size === "wide";
    const cards = WAYS.map(({ id, name, icon: key, about }) =>
      pressable(
        id,
        {
          variant: "card",
          name: name(),
          autofocus: id === "host",
          pad: roomy ? 28 : 14,
          gap: roomy ? 12 : 6,
          align: "center",
        },
        icon(key, { size: roomy ? 96 : 52, plate: true, tone: "accent" }),
        text(name(), { style: "heading", align: "center" }),
        text(about(), { style: "small", tone: "muted", align: "center" }),
      ),
    );
    return page(
      env,
      { title: ONLINE_MENU.title(), maxWidth: 860 },
      scroll(
        { id: "ways", grow: 1, gap: 16, justify: "center" },
        text(ONLINE_MENU.about(), { align: "center", tone: "muted" }),
        grid({ minColumnWidth: 250, gap: 12 }, ...cards),
      ),
    );
  }

  handle(event: ScreenEvent): OnlineMenuOutcome | undefined {
    if (wantsBack(event)) return "back";
    return event.type === "activate" ? WAYS.find(({ id }) => id === event.id)?.id : undefined;
  }
}
