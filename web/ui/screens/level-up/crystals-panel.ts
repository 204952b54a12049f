// The Crystals panel: the cards and what the focused one changes, beside its trial and the whole build.
import { LEVEL_UP } from "../../../messages/level-up.ts";
import { buildSheet, isRoomy } from "../../game/build-sheet.ts";
import { unmodded } from "../../game/names.ts";
import { relicTerms } from "../../game/perks.ts";
import { badge } from "../../kit/index.ts";
import type { Environment } from "../../screen.ts";
import { type Child, column, icon, pressable, row, scroll, text, type Widget } from "../../widgets.ts";
import { changeList, entriesOf } from "./changes.ts";
import { withForks } from "./closes.ts";
import { weaponsIn } from "./figures.ts";
import { cardProps, footer, header, pauseButton, rankBadge, rankReason, title } from "./frame.ts";
import { growthInBrief } from "./growth.ts";
import { areRelics, type Card, type LevelUpModel, type PanelState } from "./model.ts";
import { nextThresholds } from "./thresholds.ts";
import { trialMarks, trialMarksWidth, trialPane } from "./trial.ts";

/** A few words under the name. Where the name and the headline are the same, they are the card's first change. */
function headlineOf(model: LevelUpModel, card: Card): string {
  if (card.kind === "crystals" || card.headline !== card.name) return card.headline;
  if (card.reason !== undefined) return card.reason;
  if (card.kind === "relic") return LEVEL_UP.relicCard();
  const [first] = entriesOf(model, card);
  if (!first) return card.text;
  const { subject, result, gain } = first;
  return gain === undefined ? LEVEL_UP.firstChange({ subject, result }) : LEVEL_UP.firstGain({ gain, subject });
}

/** The headline and the trial's changes. A tapped card has those in the trial's pane, and their room asks for the second tap. */
function secondLine(env: Environment, { model, tapped }: PanelState, card: Card): Child[] {
  const byTouch = env.device.kind === "touch";
  const headline = text(headlineOf(model, card), { style: "small", color: card.color, grow: 1 });
  const ask = byTouch && tapped === card.widgetId && badge(LEVEL_UP.tapToChoose());
  const height = 20 * env.textScale;
  // A dead card has nothing to measure, and needs the whole line to say why.
  if (card.effects.dead) return [row({ grow: 1, height, justify: "end" }, ask || headline)];
  if (!model.trials && !byTouch) return [headline];
  const room = { width: trialMarksWidth(env), height, justify: "end" } as const;
  return [headline, row(room, ask || (model.trials && trialMarks(env, card)))];
}

/** The name, the rank and the trial, in two lines where they fit. A phone has no width for a plate beside both. */
function cardFace(env: Environment, state: PanelState, card: Card): Widget {
  const { kind, color, effects } = card;
  const wide = env.size === "wide";
  const line = { gap: 6, rowGap: 0, wrap: true, justify: "end" } as const;
  const name = text(kind === "crystals" ? LEVEL_UP.crystals() : card.name, {
    style: "strong",
    tone: effects.dead ? "muted" : "normal",
  });
  const evolves = effects.details.some((change) => change.kind === "rule" && change.mod === null);
  const lines = column(
    { grow: 1, gap: 1 },
    row(
      line,
      row({ gap: 6, grow: 1 }, !wide && icon(card.icon, { size: 20, color }), name),
      row({ gap: 7 }, evolves && icon("evolve", { size: 18, tone: "gold" }), rankReason(card, "end"), rankBadge(card)),
    ),
    row(line, ...secondLine(env, state, card)),
  );
  return row({ gap: 7 }, wide && icon(card.icon, { size: isRoomy(env) ? 48 : 40, plate: true, color }), lines);
}

function cardButton(env: Environment, state: PanelState, card: Card): Widget {
  return pressable(
    card.widgetId,
    {
      ...cardProps(state, card, "slide"),
      pad: isRoomy(env) ? [8, 10] : [5, 8],
      gap: 2,
      justify: "center",
      lit: card === state.previewed && env.device.kind === "touch",
    },
    cardFace(env, state, card),
    !!card.price && relicTerms(env, card.text, card.price),
  );
}

/** How many of the next thresholds fit under an upgrade's change and its figures. */
function thresholdRoom(env: Environment, { effects }: Card): number {
  if (env.textScale > 1) return 0;
  const room = isRoomy(env) ? 8 : { wide: 7, narrow: 0, short: 2 }[env.size];
  return Math.min(6, Math.max(0, room - weaponsIn(effects.figures).length));
}

/** Where there is room, a new weapon shows the crystals that it will want, and an upgrade what crystals give next. */
function preview(env: Environment, state: PanelState, card: Card): Widget {
  const { bible, pilot } = state.model;
  const { details, dead } = card.effects;
  const added = details.find((change) => change.kind === "newWeapon");
  const roomForGrowth = env.size === "wide" && details.length <= 2;
  const isUpgrade = !dead && details.length === 1 && ["upgrade", "mod", "filler"].includes(card.kind);
  return column(
    { gap: env.size === "short" ? 4 : 7 },
    changeList(env, state.model, card),
    added && roomForGrowth && growthInBrief(state, unmodded(added.target)),
    isUpgrade && nextThresholds(env, bible, pilot, thresholdRoom(env, card)),
  );
}

/** With a `height`, it asks for that much and then takes whatever is left. */
function pane(env: Environment, id: string, list: string, content: Child, height?: number): Widget {
  const pad = env.size === "wide" ? ([8, 11] as const) : 8;
  // A finger scrolls a list itself, and one that moved unasked would only be harder to read.
  const reach = env.device.kind === "touch" ? undefined : "drift";
  return column(
    { id, surface: "glass", pad, height, grow: height === undefined ? 0 : 1, enter: { effect: "fade" } },
    scroll({ id: list, reach }, content),
  );
}

export function crystalsPanel(env: Environment, state: PanelState): Widget {
  const { model, previewed } = state;
  const { bible, pilot, ruleset } = model;
  const cards = scroll({ id: "cards", gap: 5 }, ...withForks(state.cards, (card) => cardButton(env, state, card)));
  // The list's id follows the card, so that each card's list starts at its top.
  const changes = (height?: number): Widget =>
    pane(env, "changes", `changes:${previewed?.widgetId}`, previewed && preview(env, state, previewed), height);
  const sheet = buildSheet(env, bible, pilot, ruleset, { changes: previewed?.effects.details, brief: true });
  const build = (height: number): Widget => pane(env, "build", "build:list", sheet, height);
  // In large text a phone has no room for it, and the cards still carry their figures.
  const trial = (env.size === "wide" || env.textScale === 1) && trialPane(env, state);
  const frame = { backdrop: "deep", gap: 6, maxWidth: 1160 } as const;

  // What is under the cards asks for no height and takes what is left, so the cards scroll only as a last resort.
  if (env.size === "narrow") {
    const rest = column({ grow: 1, height: 0, gap: 6 }, trial, changes(), build(70));
    return column(frame, header(env, state, false), cards, rest, footer(env, state));
  }
  const wide = env.size === "wide";
  const overBuild = wide
    ? [row({ gap: 6, align: "start" }, column({ grow: 1 }, trial), pauseButton(env, state))]
    : [header(env, state, false), trial];
  // On a phone that lies on its side, three relics with their terms take the whole of a column.
  const cardsAlone = !wide && areRelics(state.cards);
  const cardsShare = wide ? 0.87 : cardsAlone ? 1.35 : 1.05;
  const body = row(
    { grow: 1, gap: 8, align: "stretch" },
    column({ grow: cardsShare, gap: 6 }, wide && title(env, model, false), cards, !cardsAlone && changes(0)),
    column({ grow: 1, gap: 6 }, ...overBuild, cardsAlone && changes(0), build(0)),
  );
  return column(frame, body, footer(env, state));
}
