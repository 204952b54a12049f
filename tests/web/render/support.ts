// Made-up frames and events. The browser tests' probes use this file too.
import { NO_BYTE, NONE, Status } from "../../../assembly/abi.ts";
import { packFrame } from "../../../host/run/frame.ts";
import { LAYOUTS, type Fields } from "../../../host/wasm/records.ts";
import type { RunView } from "../../../web/render/view.ts";
import type { WorldEvent } from "../../../web/render/draw-context.ts";

export type SpriteSpec = Partial<Fields<"FrameSprite">>;
export type EnemySpec = Partial<Fields<"FrameEnemy">>;

export const RUN: RunView = {
  cameraX: 0,
  cameraY: 0,
  prevCameraX: 0,
  prevCameraY: 0,
  viewRadius: 760,
  stage: 0,
  boss: NONE,
  objective: 0,
  map: NONE,
  status: Status.Running,
};

export function frameOf(sprites: readonly SpriteSpec[], enemies: readonly EnemySpec[] = [], tick = 0): Uint8Array {
  const { FrameSprite, FrameEnemy } = LAYOUTS;
  const parts = {
    tick,
    spriteCount: sprites.length,
    enemyCount: enemies.length,
    sprites: new DataView(new ArrayBuffer(sprites.length * FrameSprite.size)),
    enemies: new DataView(new ArrayBuffer(enemies.length * FrameEnemy.size)),
  };
  sprites.forEach((sprite, index) =>
    FrameSprite.write(parts.sprites, index * FrameSprite.size, { prevX: sprite.x, prevY: sprite.y, ...sprite }),
  );
  enemies.forEach((enemy, index) =>
    FrameEnemy.write(parts.enemies, index * FrameEnemy.size, { aura: NO_BYTE, ...enemy }),
  );
  return new Uint8Array(packFrame(parts));
}

export function event(type: number, fields: Partial<WorldEvent> = {}): WorldEvent {
  return { type, kind: 0, pilot: 0, flags: 0, x: 0, y: 0, toX: 80, toY: 0, value: 12, ...fields };
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** The numbers of a TypeScript enum. */
export const valuesOf = (table: object): number[] => Object.values(table).filter((value) => typeof value === "number");

/** A packed disc of enemies around the origin. */
export function crowd(count: number): EnemySpec[] {
  return times(count, (index) => {
    const [away, angle] = [Math.sqrt(index) * 12, index * 2.4];
    return { x: Math.cos(angle) * away, y: Math.sin(angle) * away, kind: index % 3, phase: index % 256 };
  });
}
