import { means } from "../../input/intents.ts";
import { BRIEFING } from "../../messages/briefing.ts";
import { HUD } from "../../messages/hud.ts";
import type { Look } from "../game/names.ts";
import { badge, needsPauseButton, promptRow } from "../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { bar, button, column, icon, row, scroll, text, type Widget } from "../widgets.ts";

export interface BriefingModel {
  /** From 1. */
  readonly sector: number;
  readonly sectors: number;
  readonly name: string;
  readonly text: string;
  readonly objective: string;
  readonly map?: Look;
  readonly boss?: { readonly shape: string; readonly name: string; readonly color: string };
}

/** It opens in mid-flight, so a press that was meant for the fight must not dismiss it. */
export const BRIEFING_GUARD_S = 0.4;

export class BriefingScreen implements Screen<"go" | "pause"> {
  readonly name = BRIEFING.name();
  readonly guardS = BRIEFING_GUARD_S;

  constructor(private readonly model: BriefingModel) {}

  view(env: Environment): Widget {
    const { sector, sectors, name, text: story, objective, boss, map } = this.model;
    const goal = (key: string, label: string, what: string, color?: string): Widget =>
      row(
        { gap: 10 },
        icon(key, { size: 26, tone: "accent", color }),
        text(what, { style: "strong", grow: 1 }),
        badge(label),
      );
    const sheet = column(
      { id: "briefing", surface: "glass", pad: 20, gap: 12, width: 560, enter: { effect: "rise" } },
      text(BRIEFING.sector({ sector, sectors }), { style: "label", tone: "accent" }),
      bar(sector / sectors, { segments: sectors, name: BRIEFING.progress() }),
      scroll(
        { id: "story", gap: 10, reach: "drift" },
        text(name, { style: "title", glow: true }),
        text(story, { tone: "muted" }),
        map && goal(map.icon, BRIEFING.map(), map.name, map.color),
        map && text(map.text, { style: "small", tone: "warn" }),
        goal("target", BRIEFING.first(), objective),
        boss && goal(boss.shape, BRIEFING.next(), BRIEFING.defeat({ boss: boss.name }), boss.color),
      ),
      row(
        { gap: 8 },
        button("go", BRIEFING.engage(), { icon: "play", variant: "primary", autofocus: true, grow: 1 }),
        needsPauseButton(env) && button("pause", "", { icon: "pause", name: HUD.pause() }),
      ),
    );
    return column(
      { backdrop: "dim", align: "center", justify: "center", gap: 8 },
      sheet,
      promptRow(env, ["confirm", BRIEFING.engage()]),
    );
  }

  handle(event: ScreenEvent): "go" | "pause" | undefined {
    if (event.type === "activate") return event.id === "go" ? "go" : "pause";
    return means(event, "pause") ? "pause" : undefined;
  }
}
