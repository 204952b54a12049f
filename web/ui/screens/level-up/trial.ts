// A card's trial: its three measured changes, and the window in which it plays. The figures arrive late, so each has
// its room from the first frame and nothing moves when it comes.
import { TRIAL_MEASURES, trialChange, type TrialMeasure } from "../../../../host/run/trial-result.ts";
import { count, percent } from "../../../language/format.ts";
import { COMMON } from "../../../messages/common.ts";
import { TRIAL } from "../../../messages/level-up.ts";
import type { Environment } from "../../screen.ts";
import { trialWindow } from "../../trial-window.ts";
import {
  bar,
  type BoxProps,
  type Child,
  column,
  grid,
  icon,
  row,
  text,
  type Tone,
  type Widget,
} from "../../widgets.ts";
import type { Card, PanelState } from "./model.ts";

const MEASURES: Readonly<Record<TrialMeasure, Pick<Reading, "icon" | "meaning">>> = {
  crowd: { icon: "swarm", meaning: TRIAL.aboutCrowd },
  boss: { icon: "skull", meaning: TRIAL.aboutBoss },
  toughness: { icon: "armor", meaning: TRIAL.aboutToughness },
};
/** A smaller change is within a trial's own noise, and is not coloured as a gain or a loss. */
const NOISE = 0.025;
/** The change that half fills a bar. No change fills it. */
const HALF_BAR = 0.25;
/** From here a change reads better as a multiple, which also keeps it within its room. */
const MULTIPLE_FROM = 9.5;
const MOST_TIMES = 999;
/** Holds `+949%`. */
const VALUE_WIDTH = 48;
const MARK_SIZE = 15;
const MARK_GAP = 2;

interface Reading {
  readonly name: string;
  /** What is measured. */
  readonly meaning: () => string;
  readonly icon: string;
  readonly value: string;
  readonly tone: Tone;
  /** From 0 to 1. */
  readonly fill: number;
  /** The measure itself, without the card and with it. */
  readonly amounts?: string;
}

function changeText(change: number): string {
  if (change >= MULTIPLE_FROM) return TRIAL.times({ times: Math.min(MOST_TIMES, change + 1) });
  const share = Math.round(change * 100) / 100;
  return share > 0 ? COMMON.plus({ amount: percent(share) }) : percent(share);
}

function readingsOf({ trial }: Card): Reading[] {
  return TRIAL_MEASURES.map((measure) => {
    const look = { name: TRIAL[measure](), ...MEASURES[measure] };
    const figure = trial?.[measure];
    if (!figure) return { ...look, value: TRIAL.pending(), tone: "muted", fill: 0 };
    const change = trialChange(figure);
    return {
      ...look,
      value: change === Infinity ? TRIAL.fromNothing() : changeText(change),
      tone: Math.abs(change) < NOISE ? "muted" : change > 0 ? "good" : "danger",
      fill: 1 - HALF_BAR / (HALF_BAR + Math.abs(change)),
      amounts: COMMON.change({ before: count(figure.before), after: count(figure.after) }),
    };
  });
}

/** For a screen reader: the card's other words, then its trial once that is known. */
export function withTrialSpoken(card: Card, words: string): string {
  if (!card.trial) return words;
  const [crowd = "", boss = "", toughness = ""] = readingsOf(card).map(({ value }) => value);
  return TRIAL.spoken({ card: words, crowd, boss, toughness });
}

const changeOf = ({ textScale }: Environment, { value, tone }: Reading, align: "start" | "end"): Widget =>
  text(value, { style: "label", tone, align, width: VALUE_WIDTH * textScale });

const markOf = ({ textScale }: Environment, { icon: key, tone }: Reading): Widget =>
  icon(key, { size: MARK_SIZE * textScale, tone });

export const trialMarksWidth = ({ textScale }: Environment): number =>
  TRIAL_MEASURES.length * ((MARK_SIZE + VALUE_WIDTH) * textScale + MARK_GAP);

/** The three changes by their icons alone, at a fixed width, so that those of cards in a column line up. */
export function trialMarks(env: Environment, card: Card): Widget {
  const mark = (reading: Reading): Widget =>
    row({ gap: MARK_GAP }, markOf(env, reading), changeOf(env, reading, "start"));
  return row({ wrap: true }, ...readingsOf(card).map(mark));
}

/** The three changes side by side, each over its name. */
export function trialColumns(env: Environment, card: Card): Widget {
  const cell = (reading: Reading): Widget =>
    column(
      { align: "center" },
      row({ gap: MARK_GAP }, markOf(env, reading), changeOf(env, reading, "start")),
      text(reading.name, { style: "small", tone: "muted" }),
    );
  const plate = env.size === "wide" && ({ surface: "inset", pad: [3, 8] } as const);
  return row({ ...plate, wrap: true, justify: "between" }, ...readingsOf(card).map(cell));
}

/** The three changes in one line, each after its name. */
export function trialLine(env: Environment, card: Card): Widget {
  const cell = (reading: Reading): Widget =>
    row({ gap: 4 }, text(reading.name, { style: "small", tone: "muted" }), changeOf(env, reading, "start"));
  return row({ gap: 6, rowGap: 0, wrap: true, justify: "between" }, ...readingsOf(card).map(cell));
}

/** The window, once the cards have landed. Nothing is flown for a card that does nothing. */
export function windowFor({ model, entering }: PanelState, card: Card, size: BoxProps): Child {
  if (!model.playsTrials || entering || card.effects.dead) return undefined;
  return trialWindow(card.id, { ...size, name: TRIAL.window({ card: card.name }) });
}

function gauge(env: Environment, reading: Reading, spelledOut: boolean): Widget {
  const { name, value, tone, fill, amounts = "" } = reading;
  return row(
    { gap: 6, role: "listitem", name: COMMON.figure({ name, value }) },
    markOf(env, reading),
    text(name, { style: "small", tone: spelledOut ? "normal" : "muted", grow: 1 }),
    spelledOut && text(reading.meaning(), { style: "small", tone: "muted", grow: 3.5 }),
    spelledOut ? text(amounts, { style: "small", align: "end", grow: 1.5 }) : bar(fill, { tone, grow: 1, height: 6 }),
    changeOf(env, reading, "end"),
  );
}

/** The previewed card's trial in full. Its icons have their names here, so it is also the key to `trialMarks`. */
export function trialPane(env: Environment, state: PanelState, spelledOut = false): Child {
  const { model, previewed: card } = state;
  if (!model.trials || !card) return undefined;
  const frame = { id: "trial", surface: "glass", role: "group", name: TRIAL.name() } as const;
  const wide = env.size === "wide";
  const gauges = readingsOf(card).map((reading) => gauge(env, reading, spelledOut && wide && env.textScale === 1));
  if (!model.playsTrials)
    return grid({ ...frame, pad: [8, 11], gap: 14, rowGap: 0, minColumnWidth: spelledOut ? 600 : 130 }, ...gauges);
  const size = wide ? { width: 184, height: 100 } : { width: 136, height: 76 };
  const still = column(
    { ...size, surface: "inset", align: "center", justify: "center" },
    icon(card.icon, { size: 36, color: card.color }),
  );
  return row(
    { ...frame, pad: 6, gap: 10 },
    windowFor(state, card, size) || still,
    column(
      { grow: 1, gap: wide ? 3 : 1, pad: [0, 3], role: "list" },
      wide && text(TRIAL.title(), { style: "label", tone: "accent" }),
      ...gauges,
    ),
  );
}
