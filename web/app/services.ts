// What a flow is given. A flow is an async function that opens screens, and resolves when the player is done there.
import type { Bible } from "../../host/content/schema.ts";
import type { Setup } from "../../host/run/api.ts";
import type { AudioService } from "../audio/audio.ts";
import type { Stage } from "../render/stage.ts";
import type { InputService } from "../input/input.ts";
import type { Careers } from "../storage/index.ts";
import type { RunFacts } from "../storage/records.ts";
import type { Tone } from "../ui/widgets.ts";
import type { RunState, Standing } from "../worker/protocol.ts";
import type { SourceRequest } from "../worker/turn-source.ts";
import type { ActiveMods } from "./mods/active-mods.ts";
import type { Address } from "./platform/address.ts";
import type { ScreenStack } from "./stack/screen-stack.ts";

export type Flow = (services: Services) => Promise<void>;

export type TunableValue = number | boolean;

/** The content in force: the bundled bible under its mods, the last good overlay and the changes made on this page. */
export interface Content {
  readonly bible: Bible;
  tunable(key: string): TunableValue;
  /** Throws a `ShardwakeError` for a bad key or value. A core tunable reaches the current run as a command. */
  setTunable(key: string, value: TunableValue): void;
  /** Returns the function that stops it. */
  onChange(listener: () => void): () => void;
}

/** The worker's current run, which the stage draws behind every screen. */
export interface CurrentRun {
  /** As of the latest frame; null while there is no run. */
  readonly state: RunState | null;
  /**
   * Replaces the current run. Rejects with a `ShardwakeError`, and then leaves it as it was.
   * @param transfer Parts of the request to move to the worker, such as a port.
   */
  open(request: SourceRequest, transfer?: Transferable[]): Promise<RunState>;
  /** Ends the current run, and leaves the sky alone. */
  close(): Promise<void>;
  /** `state.paused` follows. */
  setPaused(paused: boolean): Promise<void>;
  /** For a replay: how many times as fast as it was played. */
  setSpeed(speed: number): Promise<void>;
  /** For a replay. A cancelled seek rejects with the code CANCELLED. */
  seek(tick: number, onProgress: (fraction: number) => void): Promise<void>;
  cancelSeek(): Promise<void>;
  standing(): Promise<Standing>;
  /** Resolves once `state` knows of every call to the worker that has been answered so far. */
  caughtUp(): Promise<void>;
  /** Calls back once a frame while there is a run. Returns the function that stops it. */
  onState(listener: (state: RunState) => void): () => void;
}

export interface PlayOptions {
  /** The run's id in storage; a new one by default. */
  readonly id?: string;
  /** Of a resumed run: the last stage whose briefing the player has put away. */
  readonly briefedStage?: string;
  readonly transfer?: Transferable[];
}

export interface Services {
  readonly address: Address;
  readonly screens: ScreenStack;
  readonly storage: Careers;
  readonly content: Content;
  readonly mods: ActiveMods;
  readonly currentRun: CurrentRun;
  readonly input: InputService;
  readonly audio: AudioService;
  readonly stage: Stage;
  /** Shows a notice over whatever is on screen, for a few seconds. */
  notify(message: string, tone?: Tone): void;
  /** What PLAY would start now: the last choice, the address's presets, a new seed and the shop's levels. */
  nextSetup(mode?: string): Setup;
  /** Flies a local, resumed or online run through its HUD, offers and pause, banks it, and shows its results. */
  play(request: SourceRequest, options?: PlayOptions): Promise<void>;
  /** The same for the practice or the Breach that a recorded run leads to. */
  playSequel(run: RunFacts, replay: string): Promise<void>;
}
