// Works out each enemy's step, which is where most of a large tick goes. The SIMD kernel and its scalar twin
// give the same bits.
//
// Each enemy is pushed away from every neighbour within reach. At offset d, a neighbour overlaps it by
// t = max(0, REACH^2 - |d|^2), pushes with d t / (|d|^2 + 1), and adds t to its squeeze. It moves by that push,
// limited, plus its chase step times a yield that falls to zero as the squeeze grows. The yield is what keeps a crowd
// evenly packed: those at the back stop pressing. The enemy counts as its own neighbour, which adds no push.
import { MAX_PILOTS } from "../abi";
import { Column, Numbers } from "../base/columns";
import { clamp } from "../base/maths";
import { addressOf } from "../base/memory";
import { CYCLE_TICKS } from "./cadence";
import { DRIFT_UNITS_PER_PX, Enemy, PACE_UNITS_PER_PX, SMALL_BODY_PX } from "./entities";
import { scratch } from "./scratch";
import { sortWithSteps } from "./sort";
import { findCells } from "./sort-kernels";
import { grid, horde, pilotAt, world } from "./state";

const REACH_SQUARED: f32 = 4 * SMALL_BODY_PX * SMALL_BODY_PX;
/** A step is taken twice before it is looked at again. With twice this gain, the crowd overshoots and boils. */
const PUSH_GAIN: f32 = 0.055;
/** A squeezed crowd is stiffer and would boil even so. Past this squeeze the gain falls in proportion, to a floor. */
const CALM_SQUEEZE: f32 = 3.5 * REACH_SQUARED;
const LEAST_GAIN: f32 = 0.02;
/** Limits the push's length. A limit on each axis would send a whole clump the same way, and it would stay one. */
const PUSH_LIMIT_PX: f32 = 4;
/** What knocks and shoves have left in the step is spread over the cycle. */
const SHOVE_SHARE: f32 = 1 / <f32>CYCLE_TICKS;
/** The yield is YIELD_BASE - squeeze / REACH^2, clamped to 0..1. */
const YIELD_BASE: f32 = 2.7;
const YIELD_PER_SQUEEZE: f32 = 1 / REACH_SQUARED;
/** A sidestep yields too, down to this share. A charge, which has no pace, does not. */
const LEAST_SIDESTEP: f32 = 0.5;

// Enemies on exactly one point push each other nowhere. So every enemy also trembles by up to 1/16 px, by a hash of its
// row and the tick: 16 bits for each axis.
const TREMBLE_PX: f32 = 1.0 / 524288;
const ROW_MIX: i32 = 0x2545f491;
const TICK_MIX: i32 = 0x61c88647;

const preyX = changetype<Numbers<f32>>(memory.data(MAX_PILOTS * 4, 4));
const preyY = changetype<Numbers<f32>>(memory.data(MAX_PILOTS * 4, 4));

/** Lists the pilots that can be chased, and returns how many. With all of them down, the camera stands in. */
function listPrey(): i32 {
  let count = 0;
  preyX[0] = world.cameraX;
  preyY[0] = world.cameraY;
  for (let seat = 0; seat < MAX_PILOTS; seat++) {
    const pilot = pilotAt(seat);
    if (!pilot.flying) continue;
    preyX[count] = pilot.x;
    preyY[count++] = pilot.y;
  }
  return max<i32>(count, 1);
}

/** Fills `horde.stepX` and `stepY`. The horde must not have moved since the sort. */
export function steerHorde(): void {
  // After a mass death, dropping the dead costs less than steering them.
  if (2 * horde.count < horde.rows) sortWithSteps();
  findCells(horde.x, horde.y, horde.rows);
  if (ASC_FEATURE_SIMD) steerSimd(horde.x, horde.y, horde.rows, listPrey());
  else steerScalar(horde.x, horde.y, horde.rows, listPrey());
}

function steerScalar(xs: Column<f32>, ys: Column<f32>, count: i32, preyCount: i32): void {
  const starts = scratch.starts;
  const side = grid.side;
  const salt = world.tick * TICK_MIX;
  for (let row = 0; row < count; row++) {
    const x = xs[row];
    const y = ys[row];
    const cell = scratch.cells[row];
    let forceX: f32 = 0;
    let forceY: f32 = 0;
    let squeeze: f32 = 0;
    for (let middle = cell - side; middle <= cell + side; middle += side) {
      for (let other = starts[middle - 1], end = starts[middle + 2]; other < end; other++) {
        const dx = x - xs[other];
        const dy = y - ys[other];
        const distanceSquared = dx * dx + dy * dy;
        // max(0, t) without a branch or the slow float maximum: a negative float's bits are a negative integer.
        const overlap = reinterpret<f32>(max<i32>(reinterpret<i32>(REACH_SQUARED - distanceSquared), 0));
        const weight = overlap / (distanceSquared + 1);
        forceX += dx * weight;
        forceY += dy * weight;
        squeeze += overlap;
      }
    }

    let toX = preyX[0] - x;
    let toY = preyY[0] - y;
    let nearestSquared = toX * toX + toY * toY;
    for (let prey = 1; prey < preyCount; prey++) {
      const dx = preyX[prey] - x;
      const dy = preyY[prey] - y;
      const distanceSquared = dx * dx + dy * dy;
      if (distanceSquared < nearestSquared) {
        toX = dx;
        toY = dy;
        nearestSquared = distanceSquared;
      }
    }

    const limitedGain = PUSH_LIMIT_PX / (sqrt<f32>(forceX * forceX + forceY * forceY) + 1);
    const calmGain = clamp<f32>((PUSH_GAIN * CALM_SQUEEZE) / squeeze, LEAST_GAIN, PUSH_GAIN);
    const gain = limitedGain < calmGain ? limitedGain : calmGain;
    const enemy = horde.enemy[row];
    const slack = YIELD_BASE - squeeze * YIELD_PER_SQUEEZE;
    const yielding: f32 = slack < 0 ? 0 : slack > 1 ? 1 : slack;
    const chase = (<f32>enemy.pace * (1 / PACE_UNITS_PER_PX) * yielding) / sqrt<f32>(nearestSquared + 1);
    const sidestep: f32 = enemy.pace == 0 ? 1 : yielding < LEAST_SIDESTEP ? LEAST_SIDESTEP : yielding;
    const noise = (row + salt) * ROW_MIX;
    const ownX = <f32>enemy.driftX * (1 / DRIFT_UNITS_PER_PX) * sidestep + <f32>(noise >> 16) * TREMBLE_PX;
    const ownY = <f32>enemy.driftY * (1 / DRIFT_UNITS_PER_PX) * sidestep + <f32>((noise << 16) >> 16) * TREMBLE_PX;
    horde.stepX[row] = forceX * gain + toX * chase + (ownX + horde.stepX[row] * SHOVE_SHARE);
    horde.stepY[row] = forceY * gain + toY * chase + (ownY + horde.stepY[row] * SHOVE_SHARE);
  }
}

function clampLanes(values: v128, low: f32, high: f32): v128 {
  return f32x4.pmin(f32x4.pmax(values, f32x4.splat(low)), f32x4.splat(high));
}

/** The signed field of `bits` bits that ends `above` bits below the top of each lane, times `scale`. */
function fieldOf(words: v128, above: i32, bits: i32, scale: f32): v128 {
  const field = i32x4.shr_s(i32x4.shl(words, above), 32 - bits);
  return f32x4.mul(f32x4.convert_i32x4_s(field), f32x4.splat(scale));
}

/** The word that holds pace and drift, for four enemies in a row. */
function gaitsOf(first: Enemy): v128 {
  const at = addressOf(first) + offsetof<Enemy>("pace");
  let gaits = v128.load32_zero(at);
  gaits = v128.load32_lane(at, gaits, 1, offsetof<Enemy>());
  gaits = v128.load32_lane(at, gaits, 2, 2 * offsetof<Enemy>());
  return v128.load32_lane(at, gaits, 3, 3 * offsetof<Enemy>());
}

/**
 * Four consecutive rows ride in the lanes, and each candidate is broadcast to all of them. The candidates are those of
 * all four together, in rising order and each once. So every lane adds its own neighbours in the scalar order, and
 * the others' candidates are out of its reach and add exactly zero. Lanes past the last row write to spare rows.
 */
function steerSimd(xs: Column<f32>, ys: Column<f32>, count: i32, preyCount: i32): void {
  const starts = scratch.starts;
  const side = grid.side;
  const salt = world.tick * TICK_MIX;
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const reachSquared = f32x4.splat(REACH_SQUARED);
  for (let row = 0; row < count; row += 4) {
    const x = v128.load(xs.address(row));
    const y = v128.load(ys.address(row));
    const firstCell = scratch.cells[row];
    const lastCell = scratch.cells[min<i32>(row + 3, count - 1)];
    let forceX = zero;
    let forceY = zero;
    let squeeze = zero;
    for (let line = -side, other = 0; line <= side; line += side) {
      other = max<i32>(other, starts[firstCell + line - 1]);
      for (const end = starts[lastCell + line + 2]; other < end; other++) {
        const dx = f32x4.sub(x, v128.load32_splat(xs.address(other)));
        const dy = f32x4.sub(y, v128.load32_splat(ys.address(other)));
        const distanceSquared = f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy));
        const overlap = i32x4.max_s(f32x4.sub(reachSquared, distanceSquared), zero);
        const weight = f32x4.div(overlap, f32x4.add(distanceSquared, one));
        forceX = f32x4.add(forceX, f32x4.mul(dx, weight));
        forceY = f32x4.add(forceY, f32x4.mul(dy, weight));
        squeeze = f32x4.add(squeeze, overlap);
      }
    }

    let toX = f32x4.sub(f32x4.splat(preyX[0]), x);
    let toY = f32x4.sub(f32x4.splat(preyY[0]), y);
    let nearestSquared = f32x4.add(f32x4.mul(toX, toX), f32x4.mul(toY, toY));
    for (let prey = 1; prey < preyCount; prey++) {
      const dx = f32x4.sub(f32x4.splat(preyX[prey]), x);
      const dy = f32x4.sub(f32x4.splat(preyY[prey]), y);
      const distanceSquared = f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy));
      const nearer = f32x4.lt(distanceSquared, nearestSquared);
      toX = v128.bitselect(dx, toX, nearer);
      toY = v128.bitselect(dy, toY, nearer);
      nearestSquared = v128.bitselect(distanceSquared, nearestSquared, nearer);
    }

    const force = f32x4.sqrt(f32x4.add(f32x4.mul(forceX, forceX), f32x4.mul(forceY, forceY)));
    const calmGain = clampLanes(f32x4.div(f32x4.splat(PUSH_GAIN * CALM_SQUEEZE), squeeze), LEAST_GAIN, PUSH_GAIN);
    const gain = f32x4.pmin(f32x4.div(f32x4.splat(PUSH_LIMIT_PX), f32x4.add(force, one)), calmGain);
    const gaits = gaitsOf(horde.enemy[row]);
    const slack = f32x4.sub(f32x4.splat(YIELD_BASE), f32x4.mul(squeeze, f32x4.splat(YIELD_PER_SQUEEZE)));
    const pace = fieldOf(gaits, 16, 16, 1 / PACE_UNITS_PER_PX);
    const sidestep = v128.bitselect(one, clampLanes(slack, LEAST_SIDESTEP, 1), f32x4.eq(pace, zero));
    const chase = f32x4.div(f32x4.mul(pace, clampLanes(slack, 0, 1)), f32x4.sqrt(f32x4.add(nearestSquared, one)));
    const noise = i32x4.mul(i32x4.add(i32x4.splat(row + salt), i32x4(0, 1, 2, 3)), i32x4.splat(ROW_MIX));
    const ownX = f32x4.add(
      f32x4.mul(fieldOf(gaits, 8, 8, 1 / DRIFT_UNITS_PER_PX), sidestep),
      fieldOf(noise, 0, 16, TREMBLE_PX),
    );
    const ownY = f32x4.add(
      f32x4.mul(fieldOf(gaits, 0, 8, 1 / DRIFT_UNITS_PER_PX), sidestep),
      fieldOf(noise, 16, 16, TREMBLE_PX),
    );
    const extraX = f32x4.add(ownX, f32x4.mul(v128.load(horde.stepX.address(row)), f32x4.splat(SHOVE_SHARE)));
    const extraY = f32x4.add(ownY, f32x4.mul(v128.load(horde.stepY.address(row)), f32x4.splat(SHOVE_SHARE)));
    v128.store(horde.stepX.address(row), f32x4.add(f32x4.add(f32x4.mul(forceX, gain), f32x4.mul(toX, chase)), extraX));
    v128.store(horde.stepY.address(row), f32x4.add(f32x4.add(f32x4.mul(forceY, gain), f32x4.mul(toY, chase)), extraY));
  }
}
