// Elites and bosses are drawn in a pass of their own. Over the whole horde, that pass would cost more than the crowd's.
import { EnemyFlag } from "../../../assembly/abi.ts";
import type { FrameParts } from "../../../host/run/frame.ts";
import { LAYOUTS } from "../../../host/wasm/records.ts";

/** More than any horde that is still drawn as shapes. */
export const MOST_GIANTS = 16_384;

/** Copies their records, in order, and says how many there are. */
export function copyGiants({ enemies, enemyCount }: FrameParts, isBoss: readonly boolean[], into: Uint8Array): number {
  const { size, offsets } = LAYOUTS.FrameEnemy;
  let count = 0;
  for (let at = 0; at < enemyCount * size; at += size) {
    if (enemies.getUint8(at + offsets.flags) & EnemyFlag.Elite || isBoss[enemies.getUint8(at + offsets.kind)]) {
      into.set(new Uint8Array(enemies.buffer, enemies.byteOffset + at, size), size * count++);
    }
  }
  return count;
}
