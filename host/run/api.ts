// The package's public types. Whatever is here stays.
import type { Build, ModuleOptions } from "../wasm/module.ts";
import type { TelemetryEvent } from "./event-types.ts";
import type { BlastOptions, Command, DropOptions, JoinOptions, ShopLevels, SpawnOptions } from "./command-types.ts";
import type { ActionState, Offer, Pilot, RunInfo, RunStatus, RunSummary, Ruleset } from "./state-types.ts";
import type { UpgradeEffects } from "./preview.ts";
import type { EventBatch, Frame } from "./view-types.ts";

export type { Build, TelemetryEvent };
export type { BlastOptions, Command, DropOptions, JoinOptions, ShopLevels, SpawnOptions };
export type { Choice } from "./command-types.ts";
export type { ChangeDetail, DeadCause, UpgradeEffects } from "./preview.ts";
export type { UpgradeChange } from "./preview-text.ts";
export type * from "./state-types.ts";
export type * from "./view-types.ts";

export interface LoadOptions extends ModuleOptions {
  /** Parsed JSON to use in place of the bundled bible. */
  bible?: unknown;
  /** Parsed JSON: tunable keys and their values. */
  overlay?: unknown;
}

type BibleTable = "elements" | "ships" | "weapons" | "upgrades" | "enemies" | "meta_upgrades";

/** The part of the bible that is promised to stay. */
export type PublicBible = Readonly<Record<BibleTable, readonly { readonly id: string }[]>>;

export interface Setup {
  /** 0 to 2^32 - 1. */
  seed: number;
  /** `survival` by default. */
  mode?: string;
  /** `crystals` by default. A mode that has its own overrides it. */
  ruleset?: Ruleset;
  /** `normal` by default. */
  difficulty?: string;
  /** The first ship by default. */
  ship?: string;
  shop?: ShopLevels;
  /** How many enemies Swarm holds; 10,000 by default. */
  enemies?: number;
  /** Allows `run.dev`. Such a run earns nothing. */
  sandbox?: boolean;
}

/** A setup as it took effect: with its defaults, and with what its mode overrides. */
export type RunSetup = Readonly<Required<Setup>>;

/** A stick. Each axis is clamped to -1..1; x points right and y points down. */
export interface Input {
  x: number;
  y: number;
}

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

export interface Core {
  readonly build: Build;
  readonly bible: PublicBible;
  start(setup: Setup): Promise<Run>;
  /** Continues from `run.snapshot()`, with the rules and content that it was taken with. */
  restore(bytes: Uint8Array): Promise<Run>;
  /** Plays the text of `run.replay()` to its end, with the rules and content that it was recorded with. */
  playReplay(text: string): Promise<ReplayResult>;
  /** The indices of the weapon's rules that these crystal counts satisfy. */
  rulesMet(weapon: string, counts: Readonly<Record<string, number>>): number[];
}

/** Only a sandbox run accepts these. A pilot defaults to the offer's, else the first. Places default to the origin. */
export interface Sandbox {
  grant(cardId: string, pilot?: number): void;
  grantXp(amount: number, pilot?: number): void;
  setNoXp(on: boolean): void;
  setInvulnerable(on: boolean): void;
  resetUpgrades(): void;
  spawn(enemyId: string, options?: SpawnOptions): void;
  drop(pickupId: string, options?: DropOptions): void;
  /** Every enemy within the circle dies on the next tick. */
  blast(options: BlastOptions): void;
  /** Stops or restarts the director's spawning. */
  setWaves(on: boolean): void;
}

/** One game. A bad argument throws a `ShardwakeError` and leaves the run as it was. */
export interface Run {
  readonly status: RunStatus;
  readonly setup: RunSetup;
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

  pilot(index: number): Pilot;
  /** Returns the new pilot's index: the lowest free one. */
  addPilot(options?: JoinOptions): number;
  removePilot(index: number): void;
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
}
