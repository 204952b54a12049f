// What both panels have: the title, each card's button, and the actions at the foot.
import { LOCAL_DEVICE } from "../../../input/intents.ts";
import { HUD } from "../../../messages/hud.ts";
import { LEVEL_UP } from "../../../messages/level-up.ts";
import { badge, needsPauseButton, prompt, promptLine } from "../../kit/index.ts";
import type { Environment } from "../../screen.ts";
import { COLORS, SIZES } from "../../theme.ts";
import { PILOT_COLORS } from "../../../render/palette.ts";
import {
  button,
  type ButtonProps,
  type Child,
  column,
  type LabelProps,
  row,
  spacer,
  text,
  type Tone,
  type Widget,
} from "../../widgets.ts";
import {
  type Card,
  ELSEWHERE,
  type LevelUpModel,
  type PanelState,
  type Rank,
  showsReroll,
  showsSkip,
} from "./model.ts";
import { closings } from "./closes.ts";
import { withTrialSpoken } from "./trial.ts";

export const ACTION_IDS = { reroll: "reroll", skip: "skip", stats: "stats", pause: "pause" } as const;
/** Each card starts to come in this long after the one before. */
export const STAGGER_S = 0.06;
const HURRY_S = 5;
const RANK_TONES: Readonly<Record<Rank, Tone>> = { best: "gold", good: "good", ok: "accent", weak: "muted" };

export const rankBadge = ({ rank }: Card): Child => rank && badge(LEVEL_UP[rank](), RANK_TONES[rank]);

export const rankReason = ({ rank, why }: Card, align: "start" | "end"): Child =>
  rank && why !== undefined && text(why, { style: "small", tone: RANK_TONES[rank], align });

function countdown(secondsLeft: number): Widget {
  const label = LEVEL_UP.autoPick({ seconds: Math.ceil(secondsLeft) });
  return { ...badge(label, secondsLeft <= HURRY_S ? "warn" : "muted"), id: "countdown", role: "timer", island: true };
}

export function title(env: Environment, model: LevelUpModel, centred: boolean): Widget {
  const { pilot, offer, pilotCount, secondsLeft } = model;
  const fromBoss = offer.source === "boss";
  const waiting = pilot.pendingLevelups - (fromBoss ? 0 : 1);
  const color = PILOT_COLORS[offer.pilot];
  const heading = { style: env.size === "short" ? "heading" : "title", glow: true } as const;
  return row(
    { gap: 12, rowGap: 2, wrap: true, justify: centred ? "center" : "start" },
    fromBoss ? text(LEVEL_UP.bossTitle(), { ...heading, color: COLORS.relic }) : text(LEVEL_UP.title(), heading),
    pilotCount > 1 &&
      row(
        { surface: "pill", color, pad: [1, 10] },
        text(LEVEL_UP.pilot({ pilot: offer.pilot + 1 }), { style: "label", color }),
      ),
    fromBoss
      ? badge(LEVEL_UP.usesNoLevel(), "gold")
      : badge(LEVEL_UP.level({ level: pilot.level - Math.max(0, waiting) })),
    secondsLeft !== undefined && countdown(secondsLeft),
    waiting > 0 && text(LEVEL_UP.waiting({ levels: waiting }), { style: "small", tone: "muted" }),
  );
}

/** For the devices that have no key or button to pause an offer with. */
export function pauseButton(env: Environment, { entering }: PanelState): Child {
  const focusable = env.device.kind === "remote" && !entering;
  return needsPauseButton(env) && button(ACTION_IDS.pause, "", { icon: "pause", name: HUD.pause(), focusable });
}

export function header(env: Environment, state: PanelState, centred: boolean): Widget {
  const line = title(env, state.model, centred);
  const pause = pauseButton(env, state);
  if (!pause) return line;
  const balance = centred && env.size !== "narrow" && column({ width: SIZES.control });
  return row({ gap: 8 }, balance, column({ grow: 1 }, line), pause);
}

/** All that decides a pick, for a screen reader. */
function spoken(model: LevelUpModel, card: Card): string {
  const { headline, rank, why, price } = card;
  const about = card.reason ?? (price ? LEVEL_UP.terms({ gain: card.text, price }) : card.text);
  const named = rank
    ? LEVEL_UP.rankedCard({ rank: LEVEL_UP[rank](), headline, about })
    : LEVEL_UP.card({ headline, about });
  const notes = [...(why === undefined ? [] : [why]), ...closings(model, card.effects.closes)];
  return withTrialSpoken(
    card,
    notes.reduce((words, note) => LEVEL_UP.cardNote({ card: words, note }), named),
  );
}

export function cardProps(state: PanelState, card: Card, effect: "rise" | "slide"): ButtonProps {
  const place = state.cards.indexOf(card);
  return {
    variant: "card",
    name: spoken(state.model, card),
    color: card.color,
    autofocus: card === state.previewed && !state.backToStats,
    busy: state.entering,
    enter: { effect, delayS: place * STAGGER_S },
  };
}

/** Touch, remotes and cursors have no keys for the actions. Another pilot's offer is not the touch screen's to answer. */
export function hasButtons({ device }: Environment, { owner }: LevelUpModel): boolean {
  if (device.kind === "pad") return device.touch && (owner === undefined || owner === LOCAL_DEVICE);
  return device.kind === "touch" || device.kind === "remote" || device.kind === "cursor";
}

function skipLabel({ device }: Environment, { model, skipArmed }: PanelState): string {
  if (skipArmed) return device.kind === "touch" ? LEVEL_UP.tapAgain() : LEVEL_UP.pressAgain();
  return LEVEL_UP.skip({ share: model.offer.actions.skipPct / 100 });
}

function hints(env: Environment, state: PanelState, withActions: boolean): Child {
  const { model, skipArmed, rerollFlashing } = state;
  const { rerollsLeft } = model.offer.actions;
  const rerollTone = rerollFlashing ? "danger" : rerollsLeft === 0 ? "muted" : undefined;
  return promptLine(
    prompt(env, ["confirm", LEVEL_UP.choose()]),
    prompt(env, ["stats", LEVEL_UP.shipStats()]),
    withActions &&
      showsReroll(model) &&
      prompt(env, ["reroll", LEVEL_UP.rerollPrompt({ left: rerollsLeft })], { lit: rerollFlashing, tone: rerollTone }),
    withActions &&
      showsSkip(model) &&
      prompt(env, ["skip", skipLabel(env, state)], { lit: skipArmed, tone: skipArmed ? "warn" : undefined }),
  );
}

function buttons(env: Environment, state: PanelState, between: Child): Widget {
  const { model, skipArmed, rerollFlashing, entering } = state;
  const { rerollsLeft } = model.offer.actions;
  // While new cards come in, nothing else can hold the focus, so each offer starts on its first card.
  const focusable = env.device.kind === "remote" && !entering;
  // TAP AGAIN is the shorter label, and the button must not shrink from under the second tap.
  const skipWidth = env.device.kind === "touch" ? (env.size === "narrow" ? 150 : 172 * env.textScale) : undefined;
  const action = (id: string, label: string, props: LabelProps = {}): Widget =>
    button(id, label, { focusable, busy: entering, ...(env.size === "narrow" ? { pad: 8 } : { icon: id }), ...props });
  return row(
    { gap: 8, align: "stretch" },
    showsReroll(model) &&
      action(ACTION_IDS.reroll, LEVEL_UP.rerollButton({ left: rerollsLeft }), {
        lit: rerollFlashing,
        tone: rerollFlashing ? "danger" : undefined,
      }),
    showsSkip(model) &&
      action(ACTION_IDS.skip, skipLabel(env, state), {
        lit: skipArmed,
        tone: skipArmed ? "warn" : undefined,
        width: skipWidth,
      }),
    between ? column({ grow: 1, justify: "center" }, between) : spacer(),
    action(ACTION_IDS.stats, LEVEL_UP.stats(), { autofocus: state.backToStats }),
  );
}

export function footer(env: Environment, state: PanelState): Widget {
  const { model } = state;
  const foot = (...content: Child[]): Widget =>
    column({ gap: 4, island: true, role: "status", name: LEVEL_UP.actions() }, ...content);
  if (model.owner === ELSEWHERE) {
    const { pilotName: name, offer } = model;
    const who = name === undefined ? LEVEL_UP.pilotChoosing({ pilot: offer.pilot + 1 }) : LEVEL_UP.choosing({ name });
    return foot(text(who, { align: "center", tone: "muted" }));
  }
  if (!hasButtons(env, model)) return foot(hints(env, state, true));
  const padHints =
    (env.device.kind === "pad" || (env.device.kind === "touch" && env.device.pad)) && hints(env, state, false);
  return env.size === "wide" ? foot(buttons(env, state, padHints)) : foot(padHints, buttons(env, state, false));
}
