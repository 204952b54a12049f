// The level-up panel's state machine. It decides nothing about the game: it only makes sure that every pick, reroll and
// skip that it reports was meant.
import { REROLL, SKIP } from "../../../../host/content/card-id.ts";
import { type Action, type Direction, type Intent, means } from "../../../input/intents.ts";
import { LEVEL_UP } from "../../../messages/level-up.ts";
import type { Environment, Screen, ScreenEvent, Step, UiSound } from "../../screen.ts";
import type { Widget } from "../../widgets.ts";
import { cardPanel } from "./card-panel.ts";
import { crystalsPanel } from "./crystals-panel.ts";
import { ACTION_IDS } from "./frame.ts";
import { type Card, cardsOf, ELSEWHERE, type LevelUpModel, type PanelState, showsReroll, showsSkip } from "./model.ts";
import { plainPanel } from "./plain-panel.ts";
import { cycle, route } from "./route.ts";
import { SHEET_IDS, sheetRoute, statsSheet } from "./stats-sheet.ts";

export { ELSEWHERE, type LevelUpModel, type LevelUpOptions } from "./model.ts";

export type LevelUpOutcome =
  /** `id` is a card's, `#reroll` or `#skip`. */
  | { readonly type: "choose"; readonly id: string; readonly pilot: number; readonly serial: number }
  | { readonly type: "pause" };

type Play = (sound: UiSound) => void;

/** Long enough for the last card to land. */
export const ENTRY_S = 0.4;
/** Confirm that is mashed into the entry keeps the panel shut until it has rested this long. */
export const MASH_REST_S = 0.3;
const FLASH_S = 0.35;

/** What the player has done with one offer. A new offer starts it afresh. */
interface Progress {
  /** When input starts to count. Unknown until the offer's first frame. */
  opensAtS?: number;
  skipArmedAtS?: number;
  flashedAtS?: number;
  previewed?: string;
  tapped?: string;
  backToStats?: boolean;
  /** Present while SHIP STATS is open. */
  sheet?: { readonly weapon: string | undefined };
  /** An answer has been sent, and its result has not come yet. */
  answered?: boolean;
}

export class LevelUpScreen implements Screen<LevelUpOutcome> {
  private cards: readonly Card[];
  private progress: Progress = {};

  constructor(private model: LevelUpModel) {
    this.cards = cardsOf(model);
  }

  get name(): string {
    return LEVEL_UP.name();
  }

  /** Takes the latest state. Another offer, as after a reroll, comes in like the first. */
  show(model: LevelUpModel): void {
    if (model.offer.serial !== this.model.offer.serial) this.progress = {};
    if (!model.options.glass) this.progress.sheet = undefined;
    this.model = model;
    this.cards = cardsOf(model);
  }

  /** For when an answer was refused and the same offer is still open. */
  reopen(): void {
    this.progress.answered = false;
  }

  /** Call it while something lies over the panel. The press that clears that away may be mashed, so it opens anew. */
  cover(): void {
    Object.assign(this.progress, { opensAtS: undefined, skipArmedAtS: undefined, tapped: undefined });
  }

  accepts(intent: Intent, env: Environment, target?: string): boolean {
    const { progress, model } = this;
    // This intent may move the focus off the cards.
    progress.previewed = this.previewedAt(env)?.widgetId;
    const onlyPauses = means(intent, "pause") && !means(intent, "confirm") && !means(intent, "reroll");
    if ((onlyPauses || target === ACTION_IDS.pause) && !progress.sheet) return true;
    if (model.owner === ELSEWHERE) return means(intent, "pause");
    if (progress.answered || (model.owner !== undefined && intent.device.id !== model.owner)) return false;
    if (!this.isEntering(env)) return intent.type !== "navigate" || !intent.repeat || progress.sheet !== undefined;
    if (means(intent, "confirm") && progress.opensAtS !== undefined) {
      progress.opensAtS = Math.max(progress.opensAtS, env.nowS + MASH_REST_S);
    }
    return false;
  }

  navigate(direction: Direction, env: Environment): Step | undefined {
    return this.progress.sheet ? sheetRoute(direction, env) : route(direction, env, this.stateAt(env));
  }

  handle(event: ScreenEvent, env: Environment, play: Play): LevelUpOutcome | undefined {
    const { progress, model } = this;
    progress.opensAtS ??= env.nowS + ENTRY_S;
    if (progress.sheet) return this.handleSheet(event, env, play);

    const asks = (action: Action & keyof typeof ACTION_IDS): boolean =>
      event.type === "activate" ? event.id === ACTION_IDS[action] : means(event, action);
    // Of an offer that is answered on another page, only what means pause is let through.
    if (model.owner === ELSEWHERE) return event.type === "tick" ? undefined : { type: "pause" };
    if (asks("reroll") && showsReroll(model)) return this.reroll(env, play);
    if (asks("skip") && showsSkip(model)) return this.skip(env, play);
    if (asks("stats") && model.options.glass) return this.openSheet(env, play);
    if (asks("pause")) return { type: "pause" };
    const card = event.type === "activate" && this.cards.find(({ widgetId }) => widgetId === event.id);
    return card ? this.pick(card, event.device.kind === "touch", play) : undefined;
  }

  view(env: Environment): Widget {
    const state = this.stateAt(env);
    if (!this.model.options.glass) return plainPanel(env, state);
    if (this.progress.sheet) return statsSheet(env, state, this.progress.sheet.weapon);
    return this.model.ruleset === "crystals" ? crystalsPanel(env, state) : cardPanel(env, state);
  }

  private isEntering({ nowS }: Environment): boolean {
    return nowS < (this.progress.opensAtS ?? Infinity);
  }

  private isSkipArmed({ nowS }: Environment): boolean {
    return nowS - (this.progress.skipArmedAtS ?? -Infinity) <= this.model.options.skipConfirmS;
  }

  private previewedAt({ focus }: Environment): Card | undefined {
    const named = (id: string | undefined): Card | undefined => this.cards.find(({ widgetId }) => widgetId === id);
    return named(focus) ?? named(this.progress.previewed) ?? this.cards[0];
  }

  private stateAt(env: Environment): PanelState {
    const { model, cards, progress } = this;
    return {
      model,
      cards,
      previewed: this.previewedAt(env),
      tapped: progress.tapped,
      backToStats: progress.backToStats === true && env.device.kind === "remote",
      entering: this.isEntering(env),
      skipArmed: this.isSkipArmed(env),
      rerollFlashing: env.nowS - (progress.flashedAtS ?? -Infinity) < FLASH_S,
    };
  }

  private answer(id: string): LevelUpOutcome {
    this.progress.answered = true;
    this.progress.skipArmedAtS = undefined;
    const { pilot, serial } = this.model.offer;
    return { type: "choose", id, pilot, serial };
  }

  /** A finger cannot hover, so where a card's changes are listed apart from it, the first tap only shows them. */
  private pick(card: Card, byTouch: boolean, play: Play): LevelUpOutcome | undefined {
    const { ruleset, options } = this.model;
    const firstTap = byTouch && options.glass && ruleset === "crystals" && this.progress.tapped !== card.widgetId;
    if (byTouch) this.progress.tapped = card.widgetId;
    play(firstTap ? "ui_nav" : "ui_pick");
    return firstTap ? undefined : this.answer(card.id);
  }

  private reroll({ nowS }: Environment, play: Play): LevelUpOutcome | undefined {
    const { canReroll } = this.model.offer.actions;
    play(canReroll ? "ui_nav" : "ui_deny");
    if (canReroll) return this.answer(REROLL);
    this.progress.flashedAtS = nowS;
    return undefined;
  }

  private skip(env: Environment, play: Play): LevelUpOutcome | undefined {
    play("ui_nav");
    if (this.isSkipArmed(env)) return this.answer(SKIP);
    this.progress.skipArmedAtS = env.nowS;
    return undefined;
  }

  /** The sheet turns to the weapon that the card adds, or the first that it changes. */
  private showInSheet(card: Card | undefined): void {
    const { progress } = this;
    const changed = card?.effects.details.find(({ kind }) => kind === "newWeapon" || kind === "rule");
    progress.sheet = { weapon: changed?.target ?? progress.sheet?.weapon };
    progress.previewed = card?.widgetId;
    if (progress.tapped !== card?.widgetId) progress.tapped = undefined;
  }

  private openSheet(env: Environment, play: Play): undefined {
    this.showInSheet(this.previewedAt(env));
    this.progress.backToStats = env.focus === ACTION_IDS.stats;
    this.progress.skipArmedAtS = undefined;
    play("ui_confirm");
  }

  private handleSheet(event: ScreenEvent, env: Environment, play: Play): LevelUpOutcome | undefined {
    const { cards } = this;
    if (event.type === "choose") {
      if (event.id === SHEET_IDS.weapon) this.progress.sheet = { weapon: event.value };
      else this.showInSheet(cards.find(({ widgetId }) => widgetId === event.value));
    } else if (means(event, "previous") || means(event, "next")) {
      this.showInSheet(cycle(cards, this.previewedAt(env), means(event, "next") ? 1 : -1));
      play("ui_nav");
    } else if (event.type === "activate" || means(event, "back") || means(event, "stats")) {
      this.progress.sheet = undefined;
      play("ui_back");
    } else if (means(event, "pause") && !means(event, "reroll")) return { type: "pause" };
    return undefined;
  }
}
