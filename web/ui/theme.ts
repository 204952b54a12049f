// Every colour, type size and timing of the interface. Lengths are in units, of which body text is 16.

import type { Common, TextStyle, Tone } from "./widgets.ts";

export const TYPEFACE = "Oxanium";
export type Weight = 500 | 700;

export interface TypeStyle {
  readonly size: number;
  readonly weight: Weight;
  /** Line height, as a multiple of the size. */
  readonly leading: number;
  /** Space added between letters, as a multiple of the size. */
  readonly tracking: number;
}

/** On a 1080p TV a unit is 29/16 px, so body text is 29 px and the smallest is just over 26. */
export const TYPE: Readonly<Record<TextStyle, TypeStyle>> = {
  display: { size: 64, weight: 700, leading: 1.1, tracking: 0.14 },
  title: { size: 28, weight: 700, leading: 1.15, tracking: 0.1 },
  heading: { size: 20, weight: 700, leading: 1.2, tracking: 0 },
  body: { size: 16, weight: 500, leading: 1.3, tracking: 0 },
  strong: { size: 16, weight: 700, leading: 1.25, tracking: 0 },
  small: { size: 14.4, weight: 500, leading: 1.25, tracking: 0 },
  label: { size: 14.4, weight: 700, leading: 1.25, tracking: 0 },
};

export const TONES: Readonly<Record<Tone, string>> = {
  normal: "#eef6ff",
  muted: "#a7b8d8",
  accent: "#4fe3ff",
  good: "#6df5a8",
  warn: "#ffb35c",
  danger: "#ff9cab",
  gold: "#ffd75e",
};

export const COLORS = {
  space: "#04060f",
  glassTop: "#16224a",
  glassBottom: "#0a1028",
  edge: "#5f7fc9",
  track: "#222f58",
  primary: "#0f3d96",
  violet: "#4a2cff",
  /** For bars only: the danger tone is paled to be read as text. */
  alarm: "#ff3560",
  /** Of a transformative mod's card. */
  mod: "#ff9bea",
  relic: "#ffa877",
  link: "#8ff7e4",
  white: "#ffffff",
} as const;

/** The most of a tint that is ever mixed into the glass under text. */
export const MAX_TINT = 0.16;
export const BACKDROP_OPACITY = { dim: 0.66, deep: 0.78 } as const;
export const GLASS_OPACITY = 0.88;

export const SIZES = {
  control: 38,
  /** In CSS pixels, not units: a finger does not shrink with the display. */
  touchTargetPx: 44,
  icon: 24,
  bar: 8,
  scrollGutter: 10,
  /** A list is never squeezed below this. */
  minScroll: 54,
  /** How far a glow may reach outside its widget. */
  bleed: 22,
} as const;

/** The key of the icon that is drawn as the wordmark, and the grid that it is drawn on. */
export const LOGO = { icon: "logo", width: 420, height: 190 } as const;

export const MOTION = { enterS: 0.22, leaveS: 0.16, travel: 26, driftS: 2.5 } as const;

function channels(color: string): number[] {
  const rgb = parseInt(color.slice(1, 7), 16);
  return [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
}

export function withAlpha(color: string, alpha: number): string {
  return `rgba(${channels(color).join(",")},${alpha})`;
}

const hex = (values: readonly number[]): string =>
  `#${values.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;

export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  return hex(channels(from).map((value, at) => value + ((target[at] ?? 0) - value) * share));
}

export function unitRgb(color: string): number[] {
  return channels(color).map((value) => value / 255);
}

function luminance(color: string): number {
  const [r = 0, g = 0, b = 0] = unitRgb(color).map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** The WCAG contrast ratio of a light colour on a dark one. */
export function contrast(light: string, dark: string): number {
  return (luminance(light) + 0.05) / (luminance(dark) + 0.05);
}

/** The lightest that the glass under text can be. */
export const LIGHTEST_GLASS = mix(COLORS.glassTop, COLORS.white, MAX_TINT);

/** A widget's colour. One from the bible is lightened until it reads at 4.5:1 on any glass. */
export function inkOf({ color, tone }: Pick<Common, "color" | "tone">, fallback: Tone = "normal"): string {
  if (color === undefined) return TONES[tone ?? fallback];
  let ink = color;
  while (contrast(ink, LIGHTEST_GLASS) < 4.5) ink = mix(ink, COLORS.white, 0.1);
  return ink;
}
