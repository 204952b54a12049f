// The shapes that the renderer asks for by itself. They have the first cells of every atlas, so that drawing code and
// shaders can name them without a look-up, whatever the content.
import { MAX_PILOTS } from "../../../assembly/abi.ts";

/** An entry of the art's `shapes`, as drawing code holds it. */
export interface Shape {
  /** Its place in the atlas. */
  readonly cell: number;
}

const names: string[] = [];
const stock = (name: string): Shape => ({ cell: names.push(name) - 1 });

export const SIGNS = {
  bullet: stock("sign-bullet"),
  hostileMine: stock("sign-hostile-mine"),
  pointer: stock("sign-pointer"),
  arrival: stock("sign-arrival"),
  beacon: stock("sign-beacon"),
  chevron: stock("sign-chevron"),
  sliver: stock("sign-sliver"),
  glint: stock("sign-glint"),
  elite: stock("sign-elite"),
  shielded: stock("sign-shielded"),
  slowed: stock("sign-slowed"),
  stunned: stock("sign-stunned"),
  burning: stock("sign-burning"),
  exposed: stock("sign-exposed"),
  /** It picks a ship out of a crowd. */
  reticle: stock("sign-reticle"),
  /** Square corners, which no enemy has, round whatever a pilot has left on the field. */
  own: stock("sign-own"),
};

/** What each form of shot looks like when its weapon's look has no shape. */
export const SHOTS = {
  bolt: stock("shot-bolt"),
  splinter: stock("shot-splinter"),
  missile: stock("shot-missile"),
  blade: stock("shot-blade"),
  glaive: stock("shot-glaive"),
  mine: stock("shot-mine"),
  comet: stock("shot-comet"),
  turret: stock("shot-turret"),
};

/** For a row that has no art, or names some that nobody has. */
export const PLAIN_SHAPES = {
  enemy: stock("plain-enemy"),
  ship: stock("plain-ship"),
  pickup: stock("plain-pickup"),
  element: stock("plain-element"),
  part: stock("plain-part"),
  reaction: stock("emblem-blast"),
};

/** In co-op each ship flies inside its seat's outline, so that colour is not the only difference. */
export const SEAT_OUTLINES: readonly Shape[] = Array.from({ length: MAX_PILOTS }, (_, seat) =>
  stock(`seat-${seat + 1}`),
);

/** The characters of damage numbers. */
export const GLYPHS: ReadonlyMap<string, Shape> = new Map(
  [..."0123456789kM"].map((character) => [character, stock(`glyph-${character.toLowerCase()}`)]),
);

/** In the order of their cells. */
export const STOCK_NAMES: readonly string[] = names;
