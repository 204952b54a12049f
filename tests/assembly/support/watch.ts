// Sees a run as a player does: through its frames and events.
import { expect } from "vitest";
import { EnemyFlag, Layer, STEP_UNITS_PER_PX, type ShotForm } from "../../../assembly/abi.ts";
import { splitFrame, type Sprite } from "../../../host/run/frame.ts";
import { LAYOUTS, type Fields } from "../../../host/wasm/records.ts";
import type { GameEvent, GameEventType, Input, Run } from "../../../host/index.ts";
import { readSprites } from "../../host/run/sprites.ts";

export type SeenEnemy = Fields<"FrameEnemy">;
export type SeenEvent = GameEvent & { at: number };

export interface View {
  sprites: Sprite[];
  enemies: SeenEnemy[];
}

export interface Point {
  x: number;
  y: number;
}

export const RIGHT: Input = { x: 1, y: 0 };
export const LEFT: Input = { x: -1, y: 0 };

/** Even an enemy with no speed trembles: by this much in a tick, and by a pixel or two in all. */
export const TREMBLE_PX = 0.2;
/** Matches a coordinate within 5 px. */
export const about = (px: number): number => expect.closeTo(px, -1) as number;

export const distance = (a: Point, b: Point = { x: 0, y: 0 }): number => Math.hypot(a.x - b.x, a.y - b.y);
export const stepPx = ({ stepX, stepY }: SeenEnemy): number => Math.hypot(stepX, stepY) / STEP_UNITS_PER_PX;
export const isWinding = ({ flags }: SeenEnemy): boolean => (flags & EnemyFlag.Winding) !== 0;

export function look(run: Run): View {
  const parts = splitFrame(run.packedFrame());
  return { sprites: readSprites(parts), enemies: LAYOUTS.FrameEnemy.readAll(parts.enemies, 0, parts.enemyCount) };
}

export const spritesOn = (layer: Layer, { sprites }: View): Sprite[] =>
  sprites.filter((sprite) => sprite.layer === layer);

/** A stretch of a run. An event's `at` is the place in `views` of the tick in which it happened. */
export class Recording {
  readonly views: View[] = [];
  private readonly all: SeenEvent[] = [];
  hullGained = 0;

  /** Records from now on: earlier events are left out. */
  constructor(run: Run, ticks: number, inputs: Input[] = []) {
    const hull = run.pilot(0).hp;
    run.drainEvents();
    for (let at = 0; at < ticks && run.step(inputs) === 1; at++) {
      this.views.push(look(run));
      for (const event of run.drainEvents().events) this.all.push({ ...event, at });
    }
    this.hullGained = run.pilot(0).hp - hull;
  }

  events(type: GameEventType): SeenEvent[] {
    return this.all.filter((event) => event.type === type);
  }

  /** Every sighting, in order of time. */
  sprites(layer: Layer, form?: number): Sprite[] {
    return this.views
      .flatMap((view) => spritesOn(layer, view))
      .filter((sprite) => (form ?? sprite.form) === sprite.form);
  }

  shots(form?: ShotForm): Sprite[] {
    return this.sprites(Layer.Shot, form);
  }

  enemies(): SeenEnemy[] {
    return this.views.flatMap(({ enemies }) => enemies);
  }

  /** How many sightings of enemies had this flag. */
  flagged(flag: EnemyFlag): number {
    return this.enemies().filter(({ flags }) => flags & flag).length;
  }

  /** The oldest shot on the field, from its first sighting until it is gone. */
  firstShot(): Sprite[] {
    const oldest = this.views.flatMap((view) => spritesOn(Layer.Shot, view).slice(0, 1));
    const end = oldest.findIndex(({ progress }, index) => index > 0 && progress <= oldest[index - 1]!.progress);
    return end < 0 ? oldest : oldest.slice(0, end);
  }
}
