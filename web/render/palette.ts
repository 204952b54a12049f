// The colours that belong to the world itself. All others come from the bible.

/** Red, green and blue from 0 to 1. */
export type Rgb = readonly [number, number, number];

/** Reads "#rrggbb". */
export function rgb(hex: string): Rgb {
  const value = parseInt(hex.slice(1), 16);
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255];
}

export function mix(from: Rgb, to: Rgb, amount: number): Rgb {
  const between = (channel: 0 | 1 | 2): number => from[channel] + (to[channel] - from[channel]) * amount;
  return [between(0), between(1), between(2)];
}

/** The colour, deepened and at a set brightness, so that no choice of colours makes a sky glare or vanish. */
export function vivid(color: Rgb): Rgb {
  const most = Math.max(...color, 0.01);
  const [red = 0, green = 0, blue = 0] = color.map((channel) => (channel / most) ** 1.3);
  const gain = 0.62 / ((1 + red * 0.3 + green * 0.6 + blue * 0.1) / 2);
  return [red * gain, green * gain, blue * gain];
}

export const WHITE = rgb("#ffffff");
/** Kept for what is about to hurt: hostile shots, warnings and damage. */
export const HOSTILE = rgb("#ff2a55");
export const GOLD = rgb("#ffd25a");
export const SHIELD = rgb("#7fe3ff");
export const HEALING = rgb("#5dffa8");
export const FROST = rgb("#a8e6ff");
export const EMBER = rgb("#ff8a2b");
/** By seat, in the field as in the interface. */
export const PILOT_COLORS: readonly string[] = ["#4fe3ff", "#ffc24d", "#7dff8a", "#e08aff"];
export const SEAT_COLORS: readonly Rgb[] = PILOT_COLORS.map(rgb);
export const MENU_SKY: readonly [Rgb, Rgb] = [rgb("#2456e6"), rgb("#a52bd6")];
