// Turns a bible's names and colours into what each row looks like.
import { artOf } from "../../host/content/art/bundled.ts";
import type { ArtEntry } from "../../host/content/art/tables.ts";
import type { Bible } from "../../host/content/schema.ts";
import { radians } from "./angles.ts";
import { GOLD, mix, rgb, vivid, WHITE, type Rgb } from "./palette.ts";
import { Cells } from "./shapes/cells.ts";
import { PLAIN_SHAPES, type Shape, SIGNS } from "./shapes/stock.ts";

export interface Look {
  readonly shape: Shape;
  readonly color: Rgb;
}

export interface EnemyLook extends Look {
  readonly radiusPx: number;
  readonly boss: boolean;
  /** It turns slowly behind a boss or an elite. */
  readonly crest: Shape;
  /** Radians a second. At 0 it faces the nearest pilot, and rocks by `sway` radians. */
  readonly spin: number;
  readonly sway: number;
}

export interface PickupLook {
  readonly color: Rgb;
  /** By the sprite's form. There is at least one. */
  readonly sizes: readonly { readonly shape: Shape; readonly radiusPx: number }[];
  readonly isRare: boolean;
}

export interface WeaponLook {
  /** Without one, each form of shot has a plain shape of its own. */
  readonly shape: Shape | undefined;
  /** What it adds to the hull. */
  readonly part: Shape;
  readonly color: Rgb;
  /** Of tails and rims. Only an evolution's differs from `color`. */
  readonly accent: Rgb;
  readonly element: Look;
  readonly evolved: boolean;
  /** Its fields are vortices of its shape. */
  readonly swirls: boolean;
  /** Its beams are cracks. */
  readonly jagged: boolean;
}

export interface ReactionLook {
  readonly emblem: Shape;
  /** It closes in on the centre instead of bursting from it. */
  readonly inward: boolean;
  readonly cloud: boolean;
  /** Radians a second. */
  readonly spin: number;
  readonly first: Look;
  readonly second: Look;
}

/** `shape` and `color` are those of its terrain. */
export interface MapLook extends Look {
  readonly sky: readonly [Rgb, Rgb];
}

/** Rows are in the order of the core's tables. */
export interface Looks {
  /** What the atlas must hold, cell by cell. */
  readonly shapes: readonly ArtEntry<"shapes">[];
  readonly elements: readonly Look[];
  readonly ships: readonly Look[];
  readonly relics: readonly Look[];
  /** Each is that of the element of the weapon that it casts. */
  readonly links: readonly Look[];
  readonly enemies: readonly EnemyLook[];
  readonly pickups: readonly PickupLook[];
  readonly weapons: readonly (readonly [plain: WeaponLook, first: WeaponLook, second: WeaponLook])[];
  readonly reactions: readonly ReactionLook[];
  readonly maps: readonly MapLook[];
  readonly sites: readonly Look[];
  readonly traits: readonly Look[];
  /** By stage. A map has its own. */
  readonly skies: readonly (readonly [Rgb, Rgb])[];
  readonly eliteSize: number;
}

/** The core fixes the kinds of pickup. These two lie about by the hundred, so they are small; the others are rare. */
const COMMON_PICKUP_RADII: ReadonlyMap<string, readonly number[]> = new Map([
  ["gem", [5, 7.5, 10.5]],
  ["gold", [6.5]],
]);
const RARE_PICKUP_RADIUS = 11;

const NO_ELEMENT: Look = { shape: PLAIN_SHAPES.element, color: mix(WHITE, rgb("#7fb4ff"), 0.5) };

/** For damage that no weapon dealt. */
const NO_WEAPON: WeaponLook = {
  shape: undefined,
  part: PLAIN_SHAPES.part,
  color: NO_ELEMENT.color,
  accent: NO_ELEMENT.color,
  element: NO_ELEMENT,
  evolved: false,
  swirls: false,
  jagged: false,
};

/** `evolution` is 1, 2, or 0 for neither. */
export function weaponLook(looks: Looks, weapon: number, evolution: number): WeaponLook {
  return looks.weapons[weapon]?.[evolution] ?? NO_WEAPON;
}

/** White belongs to the ships, and white light dims to grey, so a colourless element's effects burn gold. */
function tinted(element: Look): Look {
  return Math.min(...element.color) > 0.85 ? { ...element, color: mix(element.color, GOLD, 0.8) } : element;
}

function enemyLook(enemy: Bible["enemies"][number], cells: Cells): EnemyLook {
  const shape = cells.claim(enemy.shape) ?? PLAIN_SHAPES.enemy;
  const { crest, spin_deg_per_s = 0, sway_deg = 0 } = cells.entryOf(shape) ?? {};
  return {
    shape,
    color: rgb(enemy.color),
    radiusPx: enemy.radius_px,
    boss: enemy.boss,
    crest: cells.claim(crest) ?? SIGNS.elite,
    spin: radians(spin_deg_per_s),
    sway: radians(sway_deg),
  };
}

function pickupLook(pickup: Bible["pickups"][number], cells: Cells): PickupLook {
  const smallest = cells.claim(pickup.shape) ?? PLAIN_SHAPES.pickup;
  const larger = cells.entryOf(smallest)?.larger ?? [];
  const radii = COMMON_PICKUP_RADII.get(pickup.id);
  const sizes = (radii ?? [RARE_PICKUP_RADIUS]).map((radiusPx, size) => ({
    shape: cells.claim(larger[size - 1]) ?? smallest,
    radiusPx,
  }));
  return { color: rgb(pickup.color), sizes, isRare: !radii };
}

function weaponLooks(art: ArtEntry<"weapon_looks"> | undefined, element: Look, cells: Cells): Looks["weapons"][number] {
  const { color } = tinted(element);
  const part = cells.claim(art && `part-${art.id}`) ?? PLAIN_SHAPES.part;
  const shared = { part, color, element, swirls: art?.swirls ?? false, jagged: art?.jagged ?? false };
  const evolved = (shape = art?.evolved_shape, accent = art?.evolved_color): WeaponLook => ({
    ...shared,
    shape: cells.claim(shape ?? art?.shape),
    accent: accent ? rgb(accent) : GOLD,
    evolved: true,
  });
  return [
    { ...shared, shape: cells.claim(art?.shape), accent: color, evolved: false },
    evolved(),
    evolved(art?.second_evolved_shape, art?.second_evolved_color),
  ];
}

function reactionLook(
  art: ArtEntry<"reaction_looks"> | undefined,
  first: Look,
  second: Look,
  cells: Cells,
): ReactionLook {
  return {
    emblem: cells.claim(art?.shape) ?? PLAIN_SHAPES.reaction,
    inward: art?.inward ?? false,
    cloud: art?.cloud ?? false,
    spin: radians(art?.spin_deg_per_s ?? 0),
    first: tinted(first),
    second: tinted(second),
  };
}

const skyOf = ([far, near]: readonly [string, string]): readonly [Rgb, Rgb] => [vivid(rgb(far)), vivid(rgb(near))];

export function resolveLooks(bible: Bible): Looks {
  const art = artOf(bible);
  const cells = new Cells(art.shapes);
  const drawn = (name: string, plain: Shape, hex: string): Look => ({
    shape: cells.claim(name) ?? plain,
    color: rgb(hex),
  });
  const elements = bible.elements.map(({ shape, icon, color }) => drawn(shape ?? icon, PLAIN_SHAPES.element, color));
  const element = (id: string): Look => elements[bible.elements.findIndex((row) => row.id === id)] ?? NO_ELEMENT;
  return {
    shapes: cells.entries,
    elements,
    ships: bible.ships.map(({ shape, color }) => drawn(shape, PLAIN_SHAPES.ship, color)),
    relics: bible.relics.map(({ shape, icon, color }) => drawn(shape ?? icon, SIGNS.glint, color)),
    links: bible.links.map(({ id }) =>
      tinted(element(bible.weapons.find((weapon) => weapon.id === id)?.element ?? "")),
    ),
    enemies: bible.enemies.map((enemy) => enemyLook(enemy, cells)),
    pickups: bible.pickups.map((pickup) => pickupLook(pickup, cells)),
    weapons: bible.weapons.map((weapon) =>
      weaponLooks(art.weapon_looks.get(weapon.look ?? weapon.icon), element(weapon.element), cells),
    ),
    reactions: bible.reactions.map(({ look, first, second }) => {
      const name = look ?? [first, second].sort().join("-");
      return reactionLook(art.reaction_looks.get(name), element(first), element(second), cells);
    }),
    maps: bible.maps.map(({ shape = "body-rock", color, colors }) => ({
      ...drawn(shape, SIGNS.elite, color),
      sky: skyOf(colors),
    })),
    sites: bible.sites.map(({ shape, color }) => drawn(shape, SIGNS.beacon, color)),
    traits: bible.traits.map(({ shape, color }) => drawn(shape, SIGNS.elite, color)),
    skies: bible.modes.flatMap(({ stages }) => stages.map(({ colors }) => skyOf(colors))),
    eliteSize: bible.rules.elite_size,
  };
}
