// What the rest of the page knows of sound.
import type { WorldContent, WorldEvent } from "../render/types.ts";

export type UiSound = "ui_nav" | "ui_confirm" | "ui_back" | "ui_deny" | "ui_pick" | "ui_buy" | "ui_win" | "ui_lose";

/** Each from 0 to 1. */
export interface Volumes {
  readonly master: number;
  readonly effects: number;
  readonly music: number;
}

export interface Mood {
  /** "held" is a run that is paused or has an offer open. */
  readonly scene: "menu" | "flight" | "held";
  /** From `RunInfo`, like the two below. */
  readonly pressure?: number;
  readonly stage?: number;
  readonly boss?: number;
}

/** "locked" until the browser lets sound start, which may take a key, click or tap. */
export type AudioState = "unavailable" | "locked" | "running" | "suspended";

/** Every member is safe in every state; what cannot be heard is dropped. */
export interface AudioService {
  readonly state: AudioState;
  setContent(content: WorldContent): void;
  /** Tries to start sound. Call it on every press of any device; it costs nothing once sound runs. */
  unlock(): void;
  setVolumes(volumes: Volumes): void;
  playUi(sound: UiSound): void;
  /** @param listenerX The camera's x, which places each sound between the speakers. */
  playEvents(events: readonly WorldEvent[], listenerX: number): void;
  /** Keeps the music going. Call it once a frame. */
  update(mood: Mood): void;
  /** For a hidden tab or a suspended shell. */
  suspend(): void;
  resume(): void;
  dispose(): void;
}
