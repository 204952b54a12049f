// Icons are SVG path data on a square grid. These helpers write the regular shapes among them.

export const ICON_GRID = 24;
const MIDDLE = ICON_GRID / 2;

export interface Drawing {
  /** Outlined, and faintly filled. */
  readonly body?: string;
  readonly lines?: string;
  readonly solid?: string;
}

export type IconSet = Readonly<Record<string, Drawing>>;

/** Angles are in turns, clockwise from the top. */
function at(radius: number, turns: number, x = MIDDLE, y = MIDDLE): string {
  const angle = turns * 2 * Math.PI;
  return `${(x + radius * Math.sin(angle)).toFixed(2)} ${(y - radius * Math.cos(angle)).toFixed(2)}`;
}

/** Draws something at each of `count` equal steps of a turn. */
export function around(count: number, draw: (turns: number) => string, from = 0): string {
  return Array.from({ length: count }, (_, step) => draw(from + step / count)).join("");
}

export function circle(radius: number, x = MIDDLE, y = MIDDLE): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

export function arc(radius: number, from: number, to: number): string {
  return `M${at(radius, from)}A${radius} ${radius} 0 ${to - from > 0.5 ? 1 : 0} 1 ${at(radius, to)}`;
}

/** A line through points given as radius and angle. */
export function through(...points: (readonly [radius: number, turns: number])[]): string {
  return `M${points.map(([radius, turns]) => at(radius, turns)).join("L")}`;
}

export function polygon(sides: number, radius: number, from = 0): string {
  return `M${around(sides, (turns) => `L${at(radius, turns)}`, from).slice(1)}Z`;
}

export function star(points: number, outer: number, inner: number, x = MIDDLE, y = MIDDLE): string {
  const point = (turns: number): string => `L${at(outer, turns, x, y)}L${at(inner, turns + 0.5 / points, x, y)}`;
  return `M${around(points, point).slice(1)}Z`;
}

export function rays(count: number, inner: number, outer: number, from = 0): string {
  return around(count, (turns) => through([inner, turns], [outer, turns]), from);
}
