// What the rest of the page knows of the renderer.
import type { Engine } from "@babylonjs/core/Engines/engine.js";
import type { Observable } from "@babylonjs/core/Misc/observable.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Fields } from "../../host/wasm/records.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Quality = "low" | "medium" | "high";

export interface VisualSettings {
  /** With "auto", the level drops by itself while frames are slow. */
  readonly quality: Quality | "auto";
  /** Of the pilots' own shots and their effects, from 0 to 1. */
  readonly effectOpacity: number;
  /** From 0 to 1. */
  readonly shake: number;
  readonly damageNumbers: boolean;
  readonly reducedFlashing: boolean;
  readonly reducedMotion: boolean;
}

export const DEFAULT_VISUAL_SETTINGS: VisualSettings = {
  quality: "auto",
  effectOpacity: 1,
  shake: 1,
  damageNumbers: true,
  reducedFlashing: false,
  reducedMotion: false,
};

interface Drawn {
  readonly shape: string;
  readonly color: string;
}

/** The part of the bible that is drawn and heard. Rows are in the order of the core's tables. */
export interface WorldContent {
  readonly elements: readonly { readonly id: string; readonly icon: string; readonly color: string }[];
  readonly ships: readonly Drawn[];
  readonly weapons: readonly { readonly icon: string; readonly element: string }[];
  readonly reactions: readonly { readonly first: string; readonly second: string }[];
  readonly enemies: readonly (Drawn & { readonly radius_px: number; readonly boss: boolean })[];
  readonly pickups: readonly (Drawn & { readonly id: string })[];
  readonly modes: readonly { readonly stages: readonly { readonly colors: readonly [string, string] }[] }[];
  readonly rules: { readonly elite_size: number };
}

export type RunView = Pick<
  Fields<"RunInfo">,
  "cameraX" | "cameraY" | "prevCameraX" | "prevCameraY" | "viewRadius" | "stage" | "boss" | "objective"
>;

export type WorldEvent = Readonly<Fields<"GameEvent">>;

export interface StageStats {
  /** In the last frame, the GUI's included. */
  readonly drawCalls: number;
  /** The level in force. */
  readonly quality: Quality;
  readonly webGlVersion: number;
}

/** The canvas and all that is drawn on it. It has no loop of its own: the page calls `render` once a frame. */
export interface Stage {
  readonly engine: Engine;
  /** A GUI layer added to this scene draws over the world, always at the canvas's full resolution. */
  readonly scene: Scene;
  readonly stats: StageStats;
  readonly onContextLost: Observable<undefined>;
  /** The world has come back by then; a GUI has to repaint its textures. */
  readonly onContextRestored: Observable<undefined>;

  /** Needed before the first `showFrame`, and again if the bible changes. */
  setContent(content: WorldContent): void;
  configure(settings: VisualSettings): void;
  /** Shows the sky alone, as behind the menus, and forgets the last run's effects. A new stage starts this way. */
  showBackdrop(): void;
  /** Takes each new frame once: the core's packed `Frame`, which it keeps until the next, and the events since the last. */
  showFrame(frame: Uint8Array, run: RunView, events: readonly WorldEvent[]): void;
  /**
   * Draws the world and the GUI, after fitting the canvas to its CSS size and the pixel ratio.
   * @param elapsedS Wall time since the last call.
   * @param blend From 0, the tick before the frame's, to 1, the frame's own.
   * @param held True while the run is paused or an offer is open, which freezes the effects.
   */
  render(elapsedS: number, blend: number, held?: boolean): void;
  /** Both use CSS pixels from the canvas's top left corner, and ignore shake. */
  screenToWorld(point: Point): Point;
  worldToScreen(point: Point): Point;
  dispose(): void;
}
