// The frame: all that there is to draw, in one stretch of memory. It reads the state and never writes it.
import { EnemyFlag, STEP_UNITS_PER_PX } from "../abi";
import { Several } from "../base/columns";
import { addressOf } from "../base/memory";
import { Frame, FrameEnemy } from "../records";
import { Enemy, Tag } from "../world/entities";
import { HIT_FADED_TICKS } from "../world/horde";
import { WARNING_CAPACITY } from "../world/layout";
import { grid, horde, world } from "../world/state";
import { drawField } from "./field";
import { drawSprites, drawWindUp, frameHeader, sprites } from "./sprites";

/** A longer step is a blink or a catch-up, which must not be drawn as a slide. */
const LONGEST_STEP_PX: f32 = 60;

function flagsOf(enemy: Enemy): i32 {
  const flags =
    (enemy.has(Tag.Elite) ? EnemyFlag.Elite : 0) |
    (enemy.has(Tag.Shielded) ? EnemyFlag.Shielded : 0) |
    (enemy.has(Tag.Winding) ? EnemyFlag.Winding : 0) |
    (<u8>(<u8>world.tick - enemy.hitTick) < HIT_FADED_TICKS ? EnemyFlag.Flash : 0);
  if (!enemy.hasStatus) return flags;
  return (
    flags |
    (enemy.slowBeats > 0 ? EnemyFlag.Slowed : 0) |
    (enemy.stunBeats > 0 ? EnemyFlag.Stunned : 0) |
    (enemy.burnBeats > 0 ? EnemyFlag.Burning : 0) |
    (enemy.exposedBeats > 0 ? EnemyFlag.Exposed : 0)
  );
}

function drawEnemies(drawn: Several<FrameEnemy>): void {
  for (let row = 0, rows = horde.rows, count = 0; row < rows; row++) {
    const enemy = horde.enemy[row];
    if (enemy.has(Tag.Dead)) continue;
    const out = drawn[count++];
    const lastRow = grid.stale ? row : horde.lastRow[row];
    out.x = horde.x[row];
    out.y = horde.y[row];
    const stepX = out.x - horde.lastX[lastRow];
    const stepY = out.y - horde.lastY[lastRow];
    const scale: f32 = abs<f32>(stepX) + abs<f32>(stepY) < LONGEST_STEP_PX ? <f32>STEP_UNITS_PER_PX : 0;
    out.stepX = <i16>(<i32>(stepX * scale));
    out.stepY = <i16>(<i32>(stepY * scale));
    out.kind = enemy.kind;
    out.flags = <u8>flagsOf(enemy);
    out.aura = enemy.aura;
    out.phase = <u8>enemy.handle;
  }
}

function drawWindUps(): void {
  for (let row = 0, left = WARNING_CAPACITY; row < horde.rows && left > 0; row++) {
    if (!horde.enemy[row].has(Tag.Winding) || horde.enemy[row].has(Tag.Dead)) continue;
    drawWindUp(row);
    left--;
  }
}

export function drawFrame(): Frame {
  const frame = frameHeader();
  frame.tick = world.tick;
  frame.spriteCount = 0;
  frame.enemyCount = horde.count;
  drawField();
  drawWindUps();
  drawSprites();
  const drawn = changetype<Several<FrameEnemy>>(sprites()[frame.spriteCount]);
  drawEnemies(drawn);
  frame.bytes = <i32>(addressOf(drawn[horde.count]) - addressOf(frame));
  return frame;
}
