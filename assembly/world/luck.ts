// The draws behind a pilot's shots and hits.
import { Random } from "../base/random";
import { setup, world, worldRandom } from "./state";

/**
 * The world's stream. On the range it begins anew from a key, so that what a card leaves alone has the same luck with
 * the card and without it.
 */
export function luckAt(key: f32): Random {
  if (world.onRange) worldRandom.seed(<u64>reinterpret<u32>(key), <u64>setup.seed);
  return worldRandom;
}
