import type { Save } from "../../host/career/save.ts";
import type { Settings } from "../../host/career/settings.ts";

/** What the lists and screens say about a run without opening it. */
export interface RunFacts {
  /** From `newRunId`. It stays the same through every resume. */
  readonly id: string;
  readonly mode: string;
  readonly ruleset: string;
  readonly difficulty: string;
  readonly ship: string;
  readonly seed: number;
  readonly ticks: number;
  readonly kills: number;
  /** The first pilot's. */
  readonly level: number;
  readonly gold: number;
  /** A sandbox run sets no records. */
  readonly sandbox: boolean;
}

export type Outcome = "won" | "lost" | "quit";

export interface SuspendedRun extends RunFacts {
  /** From `run.snapshot()`, so it holds the log too. */
  readonly snapshot: Uint8Array;
  /** Of the open offer, if any. It orders the snapshots of one tick. */
  readonly offerSerial?: number;
}

export interface FinishedRun extends RunFacts {
  readonly outcome: Outcome;
  /** From `run.replay()`. Absent when the run could no longer be opened. */
  readonly replay?: string;
  /** From `run.telemetry()`. */
  readonly telemetry: readonly object[];
}

export interface Banking {
  /** False when the run had been banked before, in this tab or another. */
  readonly banked: boolean;
  /** Whether it is the best run so far in its mode. */
  readonly newBest: boolean;
}

/** Something that the player should be told once. */
export interface Notice {
  readonly kind: "blocked" | "full" | "corrupt" | "newer" | "refund";
  readonly text: string;
}

/** The part of `window.shardwakeShell` that keeps the save. */
export interface ShellStorage {
  load?(): string | null | undefined | Promise<string | null | undefined>;
  store?(text: string): unknown;
}

/**
 * What a run and the menus around it need from storage. No method rejects because storage is full, blocked or
 * corrupt: the game goes on from memory and a notice says so.
 */
export interface RunStorage {
  /** Always current, whichever tab changed it. */
  readonly save: Save;
  readonly settings: Settings;
  /** Calls back after each change to the save. Returns the function that stops it. */
  onChange(listener: (save: Save) => void): () => void;
  /** Calls back with the notices raised so far, then with each new one. Returns the function that stops it. */
  onNotice(listener: (notice: Notice) => void): () => void;
  /** Applies a pure change to the stored save, not this tab's copy of it, in one transaction. */
  update(change: (save: Save) => Save): Promise<void>;
  changeSettings(change: Partial<Settings>): Promise<void>;
  /** Call it every few seconds, when the page hides, and after each pick, reroll and skip. */
  suspend(run: SuspendedRun): Promise<void>;
  /** The latest run that was left unfinished. */
  suspendedRun(): Promise<SuspendedRun | undefined>;
  /** Banks the gold once by the run's id and drops its suspended copy, then stores its replay and telemetry. */
  finish(run: FinishedRun): Promise<Banking>;
}
