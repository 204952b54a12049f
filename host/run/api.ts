// What `loadCore` gives. With the types that it passes on, this is the package's API: whatever is here stays.
import type { Build, ModuleOptions } from "../wasm/module.ts";
import type { BreachOptions, Command, JoinOptions } from "./commands.ts";
import type { EventBatch } from "./events.ts";
import type { Frame } from "./frame.ts";
import type { RunInfo, RunStatus } from "./info.ts";
import type { Input } from "./inputs.ts";
import type { Mark } from "./marks.ts";
import type { ActionState, Offer } from "./offer.ts";
import type { Pilot } from "./pilots.ts";
import type { UpgradeEffects } from "./preview.ts";
import type { Sandbox } from "./sandbox.ts";
import type { RunSetup, Setup } from "./setup.ts";
import type { RunSummary } from "./summary.ts";
import type { TelemetryEvent } from "./telemetry.ts";
import type { Trial } from "./trial-result.ts";

export type { ActionState, Build, Command, EventBatch, Frame, Input, JoinOptions, Mark, Offer, Pilot, RunInfo };
export type { RunSetup, RunStatus, RunSummary, Sandbox, Setup, TelemetryEvent, UpgradeEffects };
export type { BlastOptions, BreachOptions, Choice, DropOptions, SpawnOptions } from "./commands.ts";
export type { HistoryRow } from "./debrief.ts";
export type { GameEvent, GameEventType } from "./events.ts";
export type { CardWhy, FigureName, WeaponFigure } from "./explanation.ts";
export type { ObjectiveKind } from "./info.ts";
export type { HeldWeapon } from "./pilots.ts";
export type { UpgradeChange } from "./preview-text.ts";
export type { ChangeDetail, DeadCause } from "./preview.ts";
export type { TimelineRow } from "./record/log.ts";
export type { Ruleset, ShopLevels } from "./setup.ts";
export type { Site, SiteReward } from "./sites.ts";
export type { Trial, TrialFigure } from "./trial-result.ts";

export interface LoadOptions extends ModuleOptions {
  /** Parsed JSON to use in place of the bundled bible. */
  bible?: unknown;
  /** Parsed mods, applied in order to the bible and under the overlay. A refusal has a line for each mistake. */
  mods?: readonly unknown[];
  /** Parsed JSON: tunable keys and their values. */
  overlay?: unknown;
  /** A BCP 47 tag, for display text only. The default, and what stands in for one that the game lacks, is `en`. */
  language?: string;
}

type BibleTable =
  | "elements"
  | "ships"
  | "weapons"
  | "upgrades"
  | "enemies"
  | "meta_upgrades"
  | "relics"
  | "maps"
  | "sites"
  | "traits"
  | "depths"
  | "feats";

/** The part of the bible that is promised to stay. */
export type PublicBible = Readonly<Record<BibleTable, readonly { readonly id: string }[]>>;

/** A place where a replay and its playback disagree. */
export interface Mismatch {
  tick: number;
  /** A command that could not apply, a checksum that differs, or a run that ended otherwise. */
  kind: "command" | "checkpoint" | "end";
  message: string;
}

export interface ReplayResult {
  run: Run;
  mismatches: Mismatch[];
}

/** Two mods that change the same values, by their ids. The later one has its way. */
export interface ModConflict {
  earlier: string;
  later: string;
  /** Such as `weapons.blaster.damage`. */
  places: string[];
}

export interface Core {
  readonly build: Build;
  readonly bible: PublicBible;
  /** Among the mods that it was loaded with. */
  readonly modConflicts: readonly ModConflict[];
  start(setup: Setup): Promise<Run>;
  /** Continues from `run.snapshot()`, with the rules and content that it was taken with. */
  restore(bytes: Uint8Array): Promise<Run>;
  /** Plays the text of `run.replay()` to its end, with the rules and content that it was recorded with. */
  playReplay(text: string): Promise<ReplayResult>;
  /** The indices of the weapon's rules that these crystal counts satisfy. */
  rulesMet(weapon: string, counts: Readonly<Record<string, number>>): number[];
}

/** One game. A bad argument throws a `ShardwakeError` and leaves the run as it was. */
export interface Run {
  readonly status: RunStatus;
  readonly setup: RunSetup;
  /** What a frame's `kind` is a row of. That of a restored or replayed run may be another than `core.bible`. */
  readonly bible: PublicBible;
  readonly tick: number;
  readonly kills: number;
  readonly enemyCount: number;
  readonly pilotCount: number;
  /** The pilots present, lowest first. An index is a seat: it does not shift when another pilot leaves. */
  readonly pilotIndexes: number[];
  readonly dev: Sandbox;

  /** `inputs[i]` steers pilot i; missing ones are still. Returns the ticks advanced. */
  step(inputs?: readonly (Input | null | undefined)[], ticks?: number): number;
  /**
   * The one door for commands; the methods below that change the run all go through it. Returns the new pilot's index
   * for a join, the refund for a skip, else 0. Unlike `reroll()` and `skip()`, it throws when the action is not allowed.
   */
  apply(command: Command): number;

  offer(): Offer | null;
  pick(id: string): void;
  /** Returns the new ids, or none when a reroll is not allowed. */
  reroll(): string[];
  /** Returns the XP refunded, or 0 when a skip is not allowed. */
  skip(): number;
  actionState(pilot?: number): ActionState;
  upgradeEffects(id: string, pilot?: number): UpgradeEffects;
  /** Best first; ties keep their order, and dead cards come last. */
  rankUpgrades(ids: readonly string[], pilot?: number): string[];
  /** Flies the pilot's build on a range, without the card and with it. A query: the run is as it was at the call. */
  trial(id: string, pilot?: number): Promise<Trial>;

  pilot(index: number): Pilot;
  /** Returns the new pilot's index: the lowest free one. */
  addPilot(options?: JoinOptions): number;
  removePilot(index: number): void;
  /** Sets a run that is won going again, into the Breach. `info().canBreach` says whether it may. */
  breach(options?: BreachOptions): void;
  setTunable(key: string, value: number | boolean): void;
  autopilotInput(pilot: number): Input;
  /** The id of the card that the autopilot would take from the open offer. */
  autopilotPick(): string;

  info(): RunInfo;
  frame(): Frame;
  /** A copy of the ABI's `Frame` record, with its sprites and enemies. `reuse` is filled if it is long enough. */
  packedFrame(reuse?: ArrayBuffer): ArrayBuffer;
  drainEvents(): EventBatch;
  summary(): RunSummary;
  telemetry(): TelemetryEvent[];

  /** 16 hex digits over the world. */
  checksum(): string;
  /** 16 hex digits over the world and the level-up state. */
  fullChecksum(): string;
  snapshot(): Uint8Array;
  replay(): string;

  /** Remembers this moment, for `rewind`. A mark can be used any number of times. */
  mark(): Mark;
  /** Returns to a mark, and cuts the log back to it. Marks that were made after it are of no more use. */
  rewind(mark: Mark): void;
  /** An independent copy. With `seed` its future is drawn afresh, and it earns nothing. */
  fork(options?: { seed?: number }): Promise<Run>;
}
