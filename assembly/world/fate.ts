// The draws that lay a run out: its waves, bosses and sites. They take nothing from a stream, so a seed gives the same
// ones however it is flown.
import { scaledBelow, scaledToUnit, scramble } from "../base/random";
import { progress, world } from "./state";

export const enum Fate {
  Guest,
  SurgeKind,
  BossOrder,
  SiteKind,
  SiteBearing,
  SiteElement,
  SiteCourse,
  Deal,
}

/** `occasion` tells apart the draws for one purpose within a stage. */
function draw(purpose: Fate, occasion: i32): u32 {
  return scramble(world.fateSeed, (progress.stage << 8) | purpose, occasion);
}

export function fateBelow(purpose: Fate, occasion: i32, bound: i32): i32 {
  return scaledBelow(draw(purpose, occasion), bound);
}

export function fateUnit(purpose: Fate, occasion: i32): f32 {
  return scaledToUnit(draw(purpose, occasion));
}

/** The place of one of the set bits, of which there is at least one. */
export function fateAmong(purpose: Fate, occasion: i32, bits: i32): i32 {
  for (let passed = fateBelow(purpose, occasion, popcnt<i32>(bits)); passed > 0; passed--) bits &= bits - 1;
  return ctz<i32>(bits);
}
