// The plain data that passes between the page and the worker.
import type { FeatMark } from "../../host/career/feats.ts";
import type { Bible } from "../../host/content/schema.ts";
import type { Fields } from "../../host/wasm/records.ts";
import type {
  ActionState,
  Input,
  Offer,
  Pilot,
  RunInfo,
  RunSetup,
  RunStatus,
  RunSummary,
  TelemetryEvent,
  UpgradeEffects,
} from "../../host/run/api.ts";
import type { SourceStatus } from "./turn-source.ts";

export interface SeatedPilot extends Pilot {
  readonly seat: number;
}

export interface OfferPreviews {
  /** The ids again, best first. */
  readonly ranked: readonly string[];
  readonly effects: Readonly<Record<string, UpgradeEffects>>;
}

/** An offer with all that a panel shows of it. */
export type OpenOffer = NonNullable<WorkerState["offer"]> & OfferPreviews;

/** What the worker tells of its run in every frame. */
export interface WorkerState {
  /** Differs for each run that the worker opens. */
  readonly serial: number;
  readonly source: SourceStatus;
  readonly setup: RunSetup;
  readonly status: RunStatus;
  /** Set by the proxy's `pause()`, and cleared by `resume()`. */
  readonly paused: boolean;
  /** Whether a pilot may choose its aim at will. Under the first rules it takes a card. */
  readonly freeAim: boolean;
  readonly tick: number;
  readonly kills: number;
  readonly enemyCount: number;
  readonly info: RunInfo;
  /** False in a run whose rules are older than trials. */
  readonly hasTrials: boolean;
  readonly pilots: readonly SeatedPilot[];
  readonly offer: (Offer & { readonly actions: ActionState }) | null;
}

/** The same, as the page has it. */
export interface RunState extends WorkerState {
  /** The run's own, which names, draws and sounds it. A stored run's may be another than the page's. */
  readonly bible: Bible;
  readonly offer: OpenOffer | null;
}

export interface Picture {
  /** The packed frame. It is transferred, and comes back as a later call's spare. */
  readonly frame: ArrayBuffer;
  readonly view: Fields<"RunInfo">;
  readonly events: readonly Fields<"GameEvent">[];
}

export interface Update {
  /** Null while the worker has no run. */
  readonly state: WorkerState | null;
  /** Absent when nothing has changed since the last one. */
  readonly picture?: Picture;
  /** How far the worker's clock is into the next tick, from 0 to 1; 1 while the run stands still. */
  readonly blend: number;
}

/** What the page wants of a run. It is ignored once another run has taken that one's place. */
export interface Controls {
  readonly serial: number;
  /** For the page's own reasons, such as READY or a briefing. */
  readonly held: boolean;
  /** By seat. */
  readonly inputs: readonly Input[];
}

/** What a seed deals, in a mode that leaves it to the seed. */
export interface Deal extends Pick<RunInfo, "map" | "depthRules">, Pick<Pilot, "ship" | "relics"> {}

/** What a run would add to the career if it ended now, besides its gold and its records. */
export interface Credit {
  readonly feats: FeatMark[];
  /** Only for a mode in which the pilot chooses it. */
  readonly depth?: number;
}

export interface Standing {
  readonly state: WorkerState;
  readonly credit: Credit;
}

/** A run as it stands, to be taken up again. */
export interface Bookmark extends Standing {
  readonly snapshot: Uint8Array;
}

/** What is kept of a run that has ended or been given up. */
export interface RunRecord extends Standing {
  readonly summary: RunSummary;
  readonly replay: string;
  readonly telemetry: readonly TelemetryEvent[];
}

export function isOver(status: RunStatus): status is "won" | "lost" {
  return status === "won" || status === "lost";
}
