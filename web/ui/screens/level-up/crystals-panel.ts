// The Crystals panel: the cards and what the focused one changes, beside the whole build.
import { LEVEL_UP } from "../../../messages/level-up.ts";
import { buildSheet, isRoomy } from "../../game/build-sheet.ts";
import { badge } from "../../kit/index.ts";
import type { Environment } from "../../screen.ts";
import { column, icon, pressable, row, scroll, text, type Widget } from "../../widgets.ts";
import { changeList } from "./changes.ts";
import { cardProps, footer, rankBadge, header } from "./frame.ts";
import { growth } from "./growth.ts";
import type { Card, PanelState } from "./model.ts";
import { nextThresholds } from "./thresholds.ts";

/** Where the name and the headline are the same words, a bundle is called by its kind and an upgrade shows its text. */
function captionOf(card: Card): readonly [name: string, headline: string] {
  const { kind, name, headline } = card;
  if (kind === "crystals") return [LEVEL_UP.crystals(), headline];
  return [name, headline === name ? card.text : headline];
}

function cardButton(env: Environment, state: PanelState, card: Card): Widget {
  const { dead, details } = card.effects;
  const [name, headline] = captionOf(card);
  const evolves = details.some((change) => change.kind === "rule" && change.mod === null);
  const awaitsTap = state.tapped === card.widgetId && env.device.kind === "touch";
  return pressable(
    card.widgetId,
    {
      ...cardProps(state, card, "slide"),
      pad: isRoomy(env) ? [9, 12] : [5, 10],
      justify: "center",
      lit: card === state.previewed && env.device.kind === "touch",
    },
    row(
      { gap: 10 },
      icon(card.icon, { size: isRoomy(env) ? 52 : env.size === "wide" ? 44 : 38, plate: true, color: card.color }),
      column(
        { grow: 1, gap: 1 },
        row(
          { gap: 6 },
          text(name, { style: "strong", tone: dead ? "muted" : "normal", grow: 1 }),
          evolves && icon("evolve", { size: 18, tone: "gold" }),
          awaitsTap ? badge(LEVEL_UP.tapToChoose()) : rankBadge(card),
        ),
        text(headline, { style: "small", color: card.color }),
      ),
    ),
  );
}

/** How many of the next thresholds fit under a short list of changes. */
function thresholdRoom(env: Environment): number {
  if (env.textScale > 1) return 0;
  return isRoomy(env) ? 6 : { wide: 4, narrow: 0, short: 2 }[env.size];
}

/** Where there is room, a new weapon shows the crystals that it will want, and an upgrade what crystals give next. */
function preview(env: Environment, state: PanelState, card: Card): Widget {
  const { bible, pilot } = state.model;
  const { details, dead } = card.effects;
  const added = details.find((change) => change.kind === "newWeapon");
  const roomForGrowth = env.size === "wide" && details.length <= 2;
  const isUpgrade = !added && !dead && card.kind !== "crystals" && details.length === 1;
  return column(
    { gap: env.size === "short" ? 4 : 10 },
    changeList(env, state.model, card),
    added &&
      roomForGrowth &&
      growth(state, { id: added.target, level: 0, evolved: false, evolution: null, mods: [] }, false),
    isUpgrade && nextThresholds(env, bible, pilot, thresholdRoom(env)),
  );
}

export function crystalsPanel(env: Environment, state: PanelState): Widget {
  const { model, previewed } = state;
  const { bible, pilot, ruleset } = model;
  const pad = env.size === "wide" ? ([9, 11] as const) : 8;
  const cards = state.cards.map((card) => cardButton(env, state, card));
  // A finger scrolls a list itself, and one that moved unasked would only be harder to read.
  const reach = env.device.kind === "touch" ? undefined : "drift";
  const pane = (id: string, list: string, content: Widget | undefined, height?: number): Widget =>
    column(
      { id, surface: "glass", pad, height, grow: height === undefined ? 0 : 1, enter: { effect: "fade" } },
      scroll({ id: list, reach }, content),
    );
  // The list's id follows the card, so that each card's list starts at its top.
  const changes = (height?: number): Widget =>
    pane("changes", `changes:${previewed?.widgetId}`, previewed && preview(env, state, previewed), height);
  const build = (height: number): Widget =>
    pane("build", "build:list", buildSheet(env, bible, pilot, ruleset, previewed?.effects.details), height);
  const heading = header(env, state, false);
  const frame = { backdrop: "deep", gap: 7 } as const;

  // Upright, the changes take what they need, and the build has all the rest.
  if (env.size === "narrow")
    return column(frame, heading, column({ gap: 6 }, ...cards), changes(), build(130), footer(env, state));
  const short = env.size === "short";
  const body = row(
    { grow: 1, gap: 10, align: "stretch" },
    // The changes ask for no height and take what is left, so the cards scroll only as a last resort.
    column({ grow: short ? 1 : 0.76, gap: 7 }, scroll({ id: "cards", gap: 6 }, ...cards), changes(0)),
    column({ grow: 1, gap: 5 }, short && heading, build(0)),
  );
  return column({ ...frame, maxWidth: 1160 }, !short && heading, body, footer(env, state));
}
