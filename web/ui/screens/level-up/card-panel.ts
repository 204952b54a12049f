// The Reactions panel: three large cards, best first. On an upright phone they lie one under another.
import { upper } from "../../../language/format.ts";
import { LEVEL_UP } from "../../../messages/level-up.ts";
import { heldLook, rowOf } from "../../game/names.ts";
import { relicTerms } from "../../game/perks.ts";
import { badge } from "../../kit/index.ts";
import type { Environment } from "../../screen.ts";
import { type Child, column, icon, present, pressable, row, scroll, spacer, text, type Widget } from "../../widgets.ts";
import { entriesOf } from "./changes.ts";
import { closingLine, closings, withForks } from "./closes.ts";
import { figureBlock } from "./figures.ts";
import { cardProps, footer, header, rankBadge, rankReason } from "./frame.ts";
import { areRelics, type Card, type LevelUpModel, type PanelState } from "./model.ts";
import { trialColumns, trialLine, trialMarks, windowFor } from "./trial.ts";

type Side = "start" | "center";

const KIND_NAMES: Readonly<Record<Card["kind"], (about: { weapon: string; element: string }) => string>> = {
  weapon: LEVEL_UP.newWeaponCard,
  weaponMod: LEVEL_UP.weaponModCard,
  evolution: LEVEL_UP.evolutionCard,
  crystals: LEVEL_UP.crystalsCard,
  aim: LEVEL_UP.aimCard,
  upgrade: LEVEL_UP.upgradeCard,
  mod: LEVEL_UP.modCard,
  filler: LEVEL_UP.fillerCard,
  relic: LEVEL_UP.relicCard,
  link: LEVEL_UP.linkCard,
};

/** The card's kind, with the weapon that it is for. */
function kindOf({ bible, pilot }: LevelUpModel, { kind, weapon, element, color }: Card, align: Side): Widget {
  const about = {
    weapon: weapon === undefined ? "" : upper(heldLook(bible, pilot, weapon).name),
    element: element === null ? "" : upper(rowOf(bible.elements, element).name),
  };
  return text(KIND_NAMES[kind](about), { style: "label", color, align });
}

function about(env: Environment, card: Card, align: Side): Widget {
  if (card.price) return relicTerms(env, card.text, card.price, env.size === "wide");
  return text(card.text, { style: "small", align });
}

/** What the card does in numbers and what it closes, or why it does nothing. */
function outcome(env: Environment, model: LevelUpModel, card: Card, align: Side): Widget[] {
  if (card.reason !== undefined) return [text(card.reason, { style: "label", tone: "warn", align })];
  const { figures } = card.effects;
  // A card for one weapon, a relic or a link has said in its name and kind what it adds.
  const entries = card.weapon === undefined ? entriesOf(model, card).filter(({ isPerk }) => !isPerk) : [];
  return present([
    ...entries.map(({ icon: key, color, subject, result, tone }) =>
      row(
        { gap: 6, rowGap: 0, wrap: true, justify: align },
        icon(key, { size: 18, color, tone: "accent" }),
        text(subject, { style: "small" }),
        text(result, { style: "label", tone, align }),
      ),
    ),
    figures.length > 0 && figureBlock(env, model, figures, align, card.price ? 1 : env.size === "wide" ? 8 : 4),
    ...closings(model, card.effects.closes).map((words) => closingLine(env, words, align)),
  ]);
}

const verdict = (card: Card): Child => card.rank && row({ gap: 8 }, rankBadge(card), rankReason(card, "start"));

const emblem = ({ icon: key, color }: Card, size: number): Widget => icon(key, { size, plate: true, color });

/** The card's emblem, which gives way to its trial while the card has the focus. */
function art(state: PanelState, card: Card, size: { width?: number; height: number }): Widget {
  const playing = card === state.previewed && windowFor(state, card, size);
  const side = Math.min(size.height, size.width ?? Infinity);
  return playing || column({ ...size, align: "center", justify: "center" }, emblem(card, side));
}

function upright(env: Environment, state: PanelState, card: Card): Widget {
  const { model } = state;
  const { color, effects, widgetId } = card;
  const focused = env.focus === widgetId && env.device.kind !== "touch";
  const results = outcome(env, model, card, "center");
  const artHeight = (areRelics(state.cards) ? 76 : 108) / env.textScale ** 2;
  return pressable(
    widgetId,
    { ...cardProps(state, card, "rise"), grow: 1, maxWidth: 284, pad: [11, 13], gap: 5 },
    verdict(card),
    art(state, card, { height: artHeight }),
    column(
      {},
      text(card.name, {
        style: "heading",
        align: "center",
        color: focused || effects.dead ? color : undefined,
        glow: focused,
      }),
      kindOf(model, card, "center"),
    ),
    scroll(
      { id: `${widgetId}:text`, reach: "drift", grow: 1, gap: 3 },
      about(env, card, "center"),
      spacer(),
      ...results,
    ),
    model.trials && trialColumns(env, card),
    row(
      { justify: "center", height: 20 * env.textScale },
      (focused || env.device.kind === "touch") && badge(LEVEL_UP.choose(), "normal"),
    ),
  );
}

/** For a phone on its side, which has no height for a picture above the name. */
function squat(env: Environment, state: PanelState, card: Card): Widget {
  const { model } = state;
  return pressable(
    card.widgetId,
    { ...cardProps(state, card, "rise"), grow: 1, maxWidth: 284, pad: [9, 10], gap: 4 },
    verdict(card),
    row(
      { gap: 8 },
      env.textScale === 1 && !card.price && art(state, card, { width: 72, height: 54 }),
      !!card.price && emblem(card, 28),
      column(
        { grow: 1 },
        text(card.name, { style: "strong", tone: card.effects.dead ? "muted" : "normal" }),
        !card.price && kindOf(model, card, "start"),
      ),
    ),
    scroll(
      { id: `${card.widgetId}:text`, reach: "drift", grow: 1, gap: 3 },
      about(env, card, "start"),
      ...outcome(env, model, card, "start"),
    ),
    model.trials && (env.textScale === 1 ? trialColumns(env, card) : trialMarks(env, card)),
  );
}

function lying(env: Environment, state: PanelState, card: Card): Widget {
  const { model } = state;
  const { effects, widgetId } = card;
  const side = card.price ? 40 : 80;
  // The reason names the weapon that evolves, and a relic needs every line for its terms.
  const hasKind = !card.price && !(card.kind === "evolution" && card.why !== undefined);
  return pressable(
    widgetId,
    { ...cardProps(state, card, "slide"), pad: [9, 12], gap: 3, height: 0, grow: 1 },
    row(
      { gap: 8, rowGap: 0, wrap: true, justify: "between" },
      text(card.name, { style: "heading", tone: effects.dead ? "muted" : "normal" }),
      row({ gap: 8 }, rankReason(card, "end"), rankBadge(card)),
    ),
    row(
      { gap: 10, grow: 1 },
      card.price ? emblem(card, side) : art(state, card, { width: side, height: side / env.textScale ** 2 }),
      scroll(
        { id: `${widgetId}:text`, reach: "drift", grow: 1, gap: 2 },
        hasKind && kindOf(model, card, "start"),
        about(env, card, "start"),
        ...outcome(env, model, card, "start"),
      ),
    ),
    model.trials && (env.textScale === 1 ? trialLine(env, card) : trialMarks(env, card)),
  );
}

function cardsIn(env: Environment, state: PanelState): Widget {
  const { cards } = state;
  if (env.size === "narrow")
    return column({ gap: 6, height: 640 * env.textScale }, ...withForks(cards, (card) => lying(env, state, card)));
  const wide = env.size === "wide";
  return row(
    { gap: wide ? 14 : 6, height: 440 * env.textScale, align: "stretch", justify: "center" },
    ...withForks(cards, (card) => (wide ? upright : squat)(env, state, card)),
  );
}

export function cardPanel(env: Environment, state: PanelState): Widget {
  const gap = env.size === "wide" ? 10 : 6;
  return column(
    { backdrop: "deep", gap },
    column({ grow: 1, gap, justify: "center" }, header(env, state, true), cardsIn(env, state)),
    footer(env, state),
  );
}
