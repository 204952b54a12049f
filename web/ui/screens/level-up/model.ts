// What the panel is given, and the cards as it shows them.
import { splitCardId } from "../../../../host/content/card-id.ts";
import { cardWords } from "../../../../host/content/card-words.ts";
import { type CardDescription, describeCard } from "../../../../host/content/describe-card.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import type { Pilot, Ruleset, Trial, UpgradeEffects } from "../../../../host/run/api.ts";
import type { DeviceId } from "../../../input/intents.ts";
import { currentLanguage } from "../../../language/current.ts";
import type { OpenOffer } from "../../../worker/protocol.ts";
import { whyText } from "../../game/card-facts.ts";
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
  readonly effects: Pick<UpgradeEffects, "details" | "dead" | "figures" | "closes">;
  /** The id of the one weapon that it adds, mods or evolves. */
  readonly weapon?: string;
  /** Why it does nothing, if it is dead. */
  readonly reason?: string;
  readonly color: string;
  readonly rank?: Rank;
  /** A few words for the rank. */
  readonly why?: string;
  /** Missing until it has been flown. */
  readonly trial?: Trial;
}

const RANKS: readonly Rank[] = ["best", "good", "ok"];
const FOR_ONE_WEAPON: readonly CardDescription["kind"][] = ["weapon", "weaponMod", "evolution"];

/** @param subject The first id after the card's prefix. */
function colorOf(bible: Bible, subject: string, { kind, element }: CardDescription, dead: boolean): string {
  if (dead) return TONES.muted;
  if (kind === "evolution") return TONES.gold;
  if (kind === "link") return COLORS.link;
  if (kind === "relic") return rowOf(bible.relics, subject).color;
  if (element !== null) return rowOf(bible.elements, element).color;
  return kind === "mod" ? COLORS.mod : kind === "filler" ? TONES.good : TONES.accent;
}

/** In the order shown: best first where there are ranks, else as they were rolled. */
export function cardsOf({ bible, offer, options, pilot, trials }: LevelUpModel): Card[] {
  const ranked = options.glass && options.showRanks;
  return (ranked ? offer.ranked : offer.ids).flatMap((id, place) => {
    const effects = offer.effects[id];
    if (!effects) return [];
    const description = describeCard(bible, id, currentLanguage());
    const reason = effects.cause && cardWords(currentLanguage())[effects.cause]();
    const rank = ranked ? (!effects.dead && RANKS[place]) || "weak" : undefined;
    const [subject = ""] = splitCardId(id).names;
    const color = colorOf(bible, subject, description, effects.dead);
    const weapon = FOR_ONE_WEAPON.includes(description.kind) ? subject : undefined;
    const why = rank && effects.why ? whyText(bible, effects.why, pilot) : undefined;
    const widgetId = `card:${offer.serial}:${id}`;
    return [{ ...description, id, widgetId, effects, weapon, reason, color, rank, why, trial: trials?.get(id) }];
  });
}

/** Relics carry their terms on the card, so an offer of them is laid out for taller words. */
export const areRelics = (cards: readonly Card[]): boolean => cards.some(({ kind }) => kind === "relic");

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
