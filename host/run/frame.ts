// The packed frame: a `Frame` record, then its sprites, then its enemies.
import { EnemyFlag, Layer, SpriteFlag, STEP_UNITS_PER_PX } from "../../assembly/abi.ts";
import type { Bible } from "../content/schema.ts";
import { accepted } from "../wasm/faults.ts";
import type { Instance } from "../wasm/instance.ts";
import { LAYOUTS, type Fields, type Layouts } from "../wasm/records.ts";

/** What to draw, one entry per entity in each array. The order of entities means nothing. */
export interface Frame {
  tick: number;
  count: number;
  /** A `Layer`: pilot, shot, pickup, hazard, warning, beacon, enemy, terrain, site or trait. */
  layer: Uint8Array;
  /** A row of the bible: in `ships` for a pilot, `weapons` for a shot, `pickups` for a pickup, `maps` for terrain, `sites`, `traits`, else `enemies`. */
  kind: Uint8Array;
  x: Float32Array;
  y: Float32Array;
  /** Where it was a tick ago. */
  prevX: Float32Array;
  prevY: Float32Array;
  /** In pixels. */
  radius: Float32Array;
  /** `EnemyFlag` bits for an enemy, else `SpriteFlag` bits. */
  flags: Uint8Array;
  /** The share of its hit points that a pilot or an enemy has left, from 0 to 1. It is 1 for everything else. */
  health: Float32Array;
}

export type Sprite = Fields<"FrameSprite">;

/** Views into a packed frame; nothing is copied. */
export interface FrameParts {
  tick: number;
  spriteCount: number;
  enemyCount: number;
  /** `FrameSprite` records, `LAYOUTS.FrameSprite.size` bytes apart. */
  sprites: DataView;
  /** `FrameEnemy` records, `LAYOUTS.FrameEnemy.size` bytes apart. */
  enemies: DataView;
}

export function splitFrame(buffer: ArrayBufferLike, at = 0, layouts: Layouts = LAYOUTS): FrameParts {
  const { tick, spriteCount, enemyCount } = layouts.Frame.read(new DataView(buffer), at);
  const sprites = new DataView(buffer, at + layouts.Frame.size, spriteCount * layouts.FrameSprite.size);
  const enemies = new DataView(buffer, sprites.byteOffset + sprites.byteLength, enemyCount * layouts.FrameEnemy.size);
  return { tick, spriteCount, enemyCount, sprites, enemies };
}

const bytesOf = (view: DataView): Uint8Array => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/** Records only grow at their end, so those of an older core are widened with zeros. */
function copyRecords(from: DataView, to: DataView, count: number): void {
  const [source, target] = [bytesOf(from), bytesOf(to)];
  if (source.length === target.length) return target.set(source);
  const [sourceSize, targetSize] = [source.length / count, target.length / count];
  const shared = Math.min(sourceSize, targetSize);
  target.fill(0);
  for (let i = 0; i < count; i++) target.set(source.subarray(i * sourceSize, i * sourceSize + shared), i * targetSize);
}

/** A frame's size changes every tick, so a buffer that will come back is made with room to grow. */
const REUSE_HEADROOM = 1.5;

export function packFrame(parts: FrameParts, reuse?: ArrayBuffer): ArrayBuffer {
  const { tick, spriteCount, enemyCount } = parts;
  const bytes = LAYOUTS.Frame.size + spriteCount * LAYOUTS.FrameSprite.size + enemyCount * LAYOUTS.FrameEnemy.size;
  const roomy = Math.ceil((bytes * REUSE_HEADROOM) / 16) * 16;
  const buffer = reuse && reuse.byteLength >= bytes ? reuse : new ArrayBuffer(reuse ? roomy : bytes);
  LAYOUTS.Frame.write(new DataView(buffer), 0, { bytes, tick, spriteCount, enemyCount });
  const target = splitFrame(buffer);
  copyRecords(parts.sprites, target.sprites, spriteCount);
  copyRecords(parts.enemies, target.enemies, enemyCount);
  return buffer;
}

function emptyFrame(tick: number, count: number): Frame {
  const [layer, kind, flags] = [new Uint8Array(count), new Uint8Array(count), new Uint8Array(count)];
  const floats = (): Float32Array => new Float32Array(count);
  const places = { x: floats(), y: floats(), prevX: floats(), prevY: floats() };
  return { tick, count, layer, kind, ...places, radius: floats(), flags, health: floats().fill(1) };
}

/** Without the radius and the health of enemies, which a packed frame does not hold. */
export function unpackFrame(parts: FrameParts, { FrameSprite, FrameEnemy }: Layouts): Frame {
  const { spriteCount, enemyCount, sprites, enemies } = parts;
  const frame = emptyFrame(parts.tick, spriteCount + enemyCount);
  for (const column of ["layer", "kind", "x", "y", "prevX", "prevY", "radius", "flags"] as const) {
    for (let i = 0; i < spriteCount; i++) frame[column][i] = FrameSprite.get(sprites, i * FrameSprite.size, column);
  }
  for (let i = 0; i < spriteCount; i++) {
    if (frame.layer[i] !== Layer.Pilot) continue;
    const { flags, progress } = FrameSprite.read(sprites, i * FrameSprite.size);
    frame.health[i] = flags & SpriteFlag.Down ? 0 : Math.max(progress, 0);
  }
  frame.layer.fill(Layer.Enemy, spriteCount);
  for (let i = spriteCount, at = 0; i < frame.count; i++, at += FrameEnemy.size) {
    const x = (frame.x[i] = FrameEnemy.get(enemies, at, "x"));
    const y = (frame.y[i] = FrameEnemy.get(enemies, at, "y"));
    frame.prevX[i] = x - FrameEnemy.get(enemies, at, "stepX") / STEP_UNITS_PER_PX;
    frame.prevY[i] = y - FrameEnemy.get(enemies, at, "stepY") / STEP_UNITS_PER_PX;
    frame.kind[i] = FrameEnemy.get(enemies, at, "kind");
    frame.flags[i] = FrameEnemy.get(enemies, at, "flags");
  }
  return frame;
}

/** Fills in the radius and the health of the enemies, which begin at `first`. */
function readBodies(frame: Frame, first: number, instance: Instance): void {
  const bodiesAt = accepted(instance.call.readBodies(), "frame");
  const { view, layouts } = instance;
  for (let i = first, at = bodiesAt; i < frame.count; i++, at += layouts.EnemyBody.size) {
    frame.radius[i] = layouts.EnemyBody.get(view, at, "radius");
    frame.health[i] = layouts.EnemyBody.get(view, at, "health");
  }
}

/** The core of rules version 1 tells of neither. Its sizes follow from its bible, and its enemies show as unhurt. */
function deriveBodies(frame: Frame, first: number, { enemies, rules }: Bible): void {
  for (let i = first; i < frame.count; i++) {
    const size = (frame.flags[i] ?? 0) & EnemyFlag.Elite ? rules.elite_size : 1;
    frame.radius[i] = Math.floor((enemies[frame.kind[i] ?? 0]?.radius_px ?? 0) * size);
  }
}

/** The frame as named arrays: the sprites first, then the enemies. */
export function readFrame(parts: FrameParts, instance: Instance, bible: Bible): Frame {
  const frame = unpackFrame(parts, instance.layouts);
  // The bodies take the packed frame's place in the core's memory, so they come last.
  if (instance.hasFirstRules) deriveBodies(frame, parts.spriteCount, bible);
  else readBodies(frame, parts.spriteCount, instance);
  return frame;
}
