import type { Quality } from "./quality.ts";

export interface VisualSettings {
  /** With "auto", the level follows how well frames keep up. */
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
