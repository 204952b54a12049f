// Turns the bible's names and colours into what each row looks like.
import { named, pairName } from "./named.ts";
import { GOLD, mix, rgb, vivid, WHITE, type Rgb } from "./palette.ts";
import { ENEMY_SHAPES, FALLBACK_ENEMY, type EnemyShape } from "./shapes/enemies.ts";
import type { Outline } from "./shapes/outline.ts";
import { FALLBACK_REACTION, REACTION_STYLES, type ReactionStyle } from "./shapes/reactions.ts";
import { FALLBACK_SHIP, SHIP_SHAPES } from "./shapes/ships.ts";
import { SHOTS } from "./shapes/shots.ts";
import { ELEMENT_SHAPES, FALLBACK_ELEMENT, FALLBACK_PICKUP, PICKUP_SHAPES } from "./shapes/signs.ts";
import type { Bible } from "../../host/content/schema.ts";

export interface Look<Shape = Outline> {
  readonly shape: Shape;
  readonly color: Rgb;
}

export interface EnemyLook extends Look<EnemyShape> {
  readonly radiusPx: number;
  readonly boss: boolean;
}

export interface WeaponLook {
  /** Without one, each form of shot has a plain shape of its own. */
  readonly shape: Outline | undefined;
  readonly color: Rgb;
  /** Of tails and rims. Only an evolution's differs from `color`. */
  readonly accent: Rgb;
  readonly element: Look;
  readonly evolved: boolean;
}

export interface ReactionLook {
  readonly style: ReactionStyle;
  readonly first: Look;
  readonly second: Look;
}

export interface Looks {
  readonly elements: readonly Look[];
  readonly ships: readonly Look[];
  readonly enemies: readonly EnemyLook[];
  readonly pickups: readonly Look<readonly Outline[]>[];
  readonly weapons: readonly (readonly [plain: WeaponLook, evolved: WeaponLook])[];
  readonly reactions: readonly ReactionLook[];
  readonly skies: readonly (readonly [Rgb, Rgb])[];
  readonly eliteSize: number;
}

interface WeaponStyle {
  readonly plain?: Outline;
  readonly evolved?: Outline;
  readonly accent: string;
}

/** By the weapon's `icon`. */
const WEAPON_STYLES: Readonly<Record<string, WeaponStyle>> = {
  blaster: { plain: SHOTS.bolt, evolved: SHOTS.star, accent: "#ffa62e" },
  orbit: { plain: SHOTS.blade, evolved: SHOTS.scythe, accent: "#a07bff" },
  nova: { evolved: SHOTS.flame, accent: "#ffc640" },
  tesla: { accent: "#ff8a2b" },
  lance: { accent: "#47d7ff" },
  seeker: { plain: SHOTS.missile, evolved: SHOTS.firebird, accent: "#ffe14d" },
  glaive: { plain: SHOTS.glaive, evolved: SHOTS.sawblade, accent: "#f06bff" },
  well: { plain: SHOTS.vortex, evolved: SHOTS.maelstrom, accent: "#ff9ae6" },
  wake: { accent: "#25e8d2" },
  mines: { plain: SHOTS.mine, evolved: SHOTS.pod, accent: "#d0ff3d" },
  comet: { plain: SHOTS.comet, evolved: SHOTS.snowflake, accent: "#8f9dff" },
  sentry: { plain: SHOTS.turret, evolved: SHOTS.battery, accent: "#d9a0ff" },
};

const NO_ELEMENT: Look = { shape: FALLBACK_ELEMENT, color: mix(WHITE, rgb("#7fb4ff"), 0.5) };

/** For damage that no weapon dealt. */
const NO_WEAPON: WeaponLook = {
  shape: undefined,
  color: NO_ELEMENT.color,
  accent: NO_ELEMENT.color,
  element: NO_ELEMENT,
  evolved: false,
};

export function weaponLook(looks: Looks, weapon: number, evolved: boolean): WeaponLook {
  return looks.weapons[weapon]?.[evolved ? 1 : 0] ?? NO_WEAPON;
}

/** White belongs to the ships, and white light dims to grey, so a colourless element's effects burn pale gold. */
function tinted(element: Look): Look {
  return Math.min(...element.color) > 0.85 ? { ...element, color: mix(element.color, GOLD, 0.55) } : element;
}

function weaponLooks(icon: string, element: Look): [WeaponLook, WeaponLook] {
  const style = named(WEAPON_STYLES, icon) ?? { accent: "#ffd25a" };
  const { color } = tinted(element);
  return [
    { shape: style.plain, color, accent: color, element, evolved: false },
    { shape: style.evolved, color, accent: rgb(style.accent), element, evolved: true },
  ];
}

function drawn<Shape>(
  shapes: Readonly<Record<string, Shape>>,
  fallback: Shape,
  name: string,
  hex: string,
): Look<Shape> {
  return { shape: named(shapes, name) ?? fallback, color: rgb(hex) };
}

export function resolveLooks(content: Bible): Looks {
  const elements = content.elements.map(({ icon, color }) => drawn(ELEMENT_SHAPES, FALLBACK_ELEMENT, icon, color));
  const element = (id: string): Look => elements[content.elements.findIndex((row) => row.id === id)] ?? NO_ELEMENT;
  return {
    elements,
    ships: content.ships.map(({ shape, color }) => drawn(SHIP_SHAPES, FALLBACK_SHIP, shape, color)),
    enemies: content.enemies.map(({ shape, color, radius_px, boss }) => ({
      ...drawn(ENEMY_SHAPES, FALLBACK_ENEMY, shape, color),
      radiusPx: radius_px,
      boss,
    })),
    pickups: content.pickups.map(({ shape, color }) => drawn(PICKUP_SHAPES, FALLBACK_PICKUP, shape, color)),
    weapons: content.weapons.map((weapon) => weaponLooks(weapon.icon, element(weapon.element))),
    reactions: content.reactions.map(({ first, second }) => ({
      style: named(REACTION_STYLES, pairName(first, second)) ?? FALLBACK_REACTION,
      first: tinted(element(first)),
      second: tinted(element(second)),
    })),
    skies: content.modes.flatMap(({ stages }) =>
      stages.map(({ colors }) => [vivid(rgb(colors[0])), vivid(rgb(colors[1]))] as const),
    ),
    eliteSize: content.rules.elite_size,
  };
}
