// What the panel is given, and the cards as it shows them.
import { cardWords } from "../../../../host/content/card-words.ts";
import { type CardDescription, describeCard } from "../../../../host/content/describe-card.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import type { Pilot, Ruleset, Trial, UpgradeEffects } from "../../../../host/run/api.ts";
import type { DeviceId } from "../../../input/intents.ts";
import { currentLanguage } from "../../../language/current.ts";
import type { OpenOffer } from "../../../worker/protocol.ts";
import { rowOf } from "../../game/names.ts";
import { COLORS, TONES } from "../../theme.ts";

/** The owner of an offer that is being answered on another machine. */
export const ELSEWHERE: DeviceId = "";

export interface LevelUpOptions {
  readonly skipConfirmS: number;
  readonly showRanks: boolean;
  /** False gives the plain panel. */
  readonly glass: boolean;
}

export interface LevelUpModel {
  readonly bible: Bible;
  readonly offer: OpenOffer;
  readonly pilot: Pilot;
  readonly ruleset: Ruleset;
  readonly pilotCount: number;
  /** The one device that may act. A lone pilot has none, and may use any. */
  readonly owner?: DeviceId;
  /** Online, where pilots have names and an offer that is left open is picked for them. */
  readonly pilotName?: string;
  readonly secondsLeft?: number;
  /** By card id. It fills late, a card at a time. Missing in a run whose rules have no trials. */
  readonly trials?: ReadonlyMap<string, Trial>;
  /** Whether to make room for a `trialWindow`. */
  readonly playsTrials?: boolean;
  readonly options: LevelUpOptions;
}

export type Rank = "best" | "good" | "ok" | "weak";

export interface Card extends CardDescription {
  readonly id: string;
  /** Differs for every offer, so that neither the focus nor a half-made tap carries over to the next. */
  readonly widgetId: string;
  /** Read its data only: its words are the worker's, which speaks English. */
  readonly effects: Pick<UpgradeEffects, "details" | "dead">;
  /** Why it does nothing, if it is dead. */
  readonly reason?: string;
  readonly color: string;
  readonly rank?: Rank;
}

const RANKS: readonly Rank[] = ["best", "good", "ok"];

function colorOf(bible: Bible, { kind, element }: CardDescription, dead: boolean): string {
  if (dead) return TONES.muted;
  if (kind === "evolution") return TONES.gold;
  if (element !== null) return rowOf(bible.elements, element).color;
  return kind === "mod" ? COLORS.mod : kind === "filler" ? TONES.good : TONES.accent;
}

/** In the order shown: best first where there are ranks, else as they were rolled. */
export function cardsOf({ bible, offer, options }: LevelUpModel): Card[] {
  const ranked = options.glass && options.showRanks;
  return (ranked ? offer.ranked : offer.ids).flatMap((id, place) => {
    const effects = offer.effects[id];
    if (!effects) return [];
    const description = describeCard(bible, id, currentLanguage());
    const reason = effects.cause && cardWords(currentLanguage())[effects.cause]();
    const rank = ranked ? (!effects.dead && RANKS[place]) || "weak" : undefined;
    const color = colorOf(bible, description, effects.dead);
    return [{ ...description, id, widgetId: `card:${offer.serial}:${id}`, effects, reason, color, rank }];
  });
}

/** A player who never bought Reroll sees nothing of it, nor does a mode that forbids it. At none left it stays. */
export function showsReroll({ offer: { actions }, options }: LevelUpModel): boolean {
  return options.glass && actions.rerollsMax > 0 && (actions.canReroll || actions.rerollsLeft === 0);
}

export const showsSkip = ({ offer, options }: LevelUpModel): boolean => options.glass && offer.actions.canSkip;

/** All that the views need to know of the panel. */
export interface PanelState {
  readonly model: LevelUpModel;
  readonly cards: readonly Card[];
  /** The card with the focus, or the last that had it. */
  readonly previewed: Card | undefined;
  /** The card that a finger has touched once. */
  readonly tapped: string | undefined;
  /** SHIP STATS was opened from its button, which gets the focus back. */
  readonly backToStats: boolean;
  readonly entering: boolean;
  readonly skipArmed: boolean;
  readonly rerollFlashing: boolean;
}
