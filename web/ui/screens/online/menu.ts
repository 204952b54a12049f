import { page, wantsBack } from "../../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { grid, icon, pressable, scroll, text, type Widget } from "../../widgets.ts";

const WAYS = [
  { id: "host", name: "Host a room", icon: "globe", about: "Get a code and a link to give to your friends." },
  { id: "join", name: "Join a room", icon: "people", about: "Enter the code that your host has on screen." },
] as const;

const ABOUT = "Two to four pilots share a Survival run, each with their own ship, upgrades and gold.";

export type OnlineMenuOutcome = (typeof WAYS)[number]["id"] | "back";

/** The way into online play. */
export class OnlineMenuScreen implements Screen<OnlineMenuOutcome> {
  readonly name = "Online";

  view(env: Environment): Widget {
    const roomy = env.size === "wide";
    const cards = WAYS.map(({ id, name, icon: key, about }) =>
      pressable(
        id,
        { variant: "card", name, autofocus: id === "host", pad: roomy ? 28 : 14, gap: roomy ? 12 : 6, align: "center" },
        icon(key, { size: roomy ? 96 : 52, plate: true, tone: "accent" }),
        text(name, { style: "heading", align: "center" }),
        text(about, { style: "small", tone: "muted", align: "center" }),
      ),
    );
    return page(
      env,
      { title: "ONLINE", maxWidth: 860 },
      scroll(
        { id: "ways", grow: 1, gap: 16, justify: "center" },
        text(ABOUT, { align: "center", tone: "muted" }),
        grid({ minColumnWidth: 250, gap: 12 }, ...cards),
      ),
    );
  }

  handle(event: ScreenEvent): OnlineMenuOutcome | undefined {
    if (wantsBack(event)) return "back";
    return event.type === "activate" ? WAYS.find(({ id }) => id === event.id)?.id : undefined;
  }
}
