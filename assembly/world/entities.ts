// The records that live in pools. None has padding, so each can be hashed as it lies.
import { Column, Records } from "../base/columns";
import { Pooled } from "../base/pool";

/** Enemies up to this radius are found through the grid's cells alone. Larger ones are also kept in a short list. */
export const SMALL_BODY_PX: f32 = 12;
export const PACE_UNITS_PER_PX: f32 = 256;
export const DRIFT_UNITS_PER_PX: f32 = 8;
export const BURN_UNITS_PER_HP: f32 = 4;

/** Bits of `Enemy.tags`. */
export const enum Tag {
  Elite = 1,
  Boss = 2,
  /** In the list of large bodies. */
  Heavy = 4,
  Shielded = 8,
  Winding = 16,
  Charging = 32,
  /** The next sort removes it. */
  Dead = 64,
  /** A boss that came with another, and gives no relic of its own. */
  Twin = 128,
}

/**
 * All of an enemy but its position. The sort moves it as two vectors, so it must stay 32 bytes; what a kind has in
 * common is in its `EnemyDef`. Times are in beats.
 */
@unmanaged
export class Enemy {
  /** Names it for life. Its row changes with every sort. */
  handle: u32;
  hp: f32;
  maxHp: f32;

  // The move kernel reads these three as one word.
  /** Its speed towards the nearest pilot, in PACE_UNITS_PER_PX a tick. */
  pace: i16;
  /** A velocity of its own on top of that, in DRIFT_UNITS_PER_PX a tick. */
  driftX: i8;
  driftY: i8;

  kind: u8;
  tags: u8;
  radiusPx: u8;
  /** The low byte of the tick of its last hit. */
  hitTick: u8;

  /** Which of its kind's attacks is next, or under way. */
  attack: u8;
  /** Until its wind-up, charge or rest ends. */
  waitBeats: u8;
  /** Where its attack points, in 256ths of a turn. */
  aim: u8;
  /** An element, or NO_BYTE. */
  aura: u8;

  auraBeats: u8;
  reactionCooldownBeats: u8;
  slowBeats: u8;
  stunBeats: u8;

  exposedBeats: u8;
  burnBeats: u8;
  /** The damage of each beat, in BURN_UNITS_PER_HP. */
  burnPower: u8;
  /** The weapon that lit it, or NO_BYTE. */
  burnWeapon: u8;

  get pacePx(): f32 {
    return <f32>this.pace / PACE_UNITS_PER_PX;
  }

  get driftXPx(): f32 {
    return <f32>this.driftX / DRIFT_UNITS_PER_PX;
  }

  get driftYPx(): f32 {
    return <f32>this.driftY / DRIFT_UNITS_PER_PX;
  }

  /** Whether any of the six counts from `auraBeats` to `burnBeats` is running. */
  @inline
  get hasStatus(): bool {
    return load<u64>(changetype<usize>(this), offsetof<Enemy>("auraBeats")) << 16 != 0;
  }

  @inline
  has(tags: i32): bool {
    return (this.tags & tags) != 0;
  }

  @inline
  gain(tags: i32): void {
    this.tags |= <u8>tags;
  }

  @inline
  lose(tags: i32): void {
    this.tags &= <u8>~tags;
  }
}

/** The rows are in the order of the last sort, with later arrivals at the end. The next sort drops the dead. */
@unmanaged
export class Horde {
  /** The living. */
  count: i32;
  rows: i32;
  /** The most that may live at once. */
  capacity: i32;
  /** A little more, so that arrivals can come while the dead still have their rows. */
  rowCapacity: i32;
  x: Column<f32>;
  y: Column<f32>;
  enemy: Records<Enemy>;
  /** What each will move by next. Pushes add to it. */
  stepX: Column<f32>;
  stepY: Column<f32>;

  // In no checksum. The enemy now in `row` was at `lastX[row]` a tick ago, or at `lastX[lastRow[row]]` if the tick
  // ended with a sort.
  lastRow: Column<i32>;
  lastX: Column<f32>;
  lastY: Column<f32>;
}

/** Square cells around the camera as it stood at the last sort, line by line, with an empty ring of cells around them. */
@unmanaged
export class Grid {
  /** The corner of cell 0. */
  left: f32;
  top: f32;
  /** Cells along each side, the ring included. */
  side: i32;
  /** How many of the horde's rows are in the cells. */
  rows: i32;
  /** 1 when the horde has moved since the sort, so that the cells go by `Horde.lastX` and `lastY`. */
  stale: i32;
  /** How far along either axis any enemy has moved since then. */
  slackPx: f32;
}

/** Anything of a pilot's that does harm, from a bolt to a blast that lasts one tick. */
@unmanaged
export class Shot extends Pooled {
  x: f32;
  y: f32;
  prevX: f32;
  prevY: f32;
  /** A unit vector. */
  dirX: f32;
  dirY: f32;
  /** Where a homing shot last saw its prey, or where a swinging one is bound. */
  goalX: f32;
  goalY: f32;

  damage: f32;
  speedPxPerTick: f32;
  radiusPx: f32;
  rangePx: f32;
  blastPx: f32;
  /** Where a perk cast it. It keeps to that place as it would have kept to the ship. */
  anchorX: f32;
  anchorY: f32;
  /** 1 when a perk fired it, or fired its cause. No perk counts what it does. */
  fromPerk: i32;
  /** Negative while it waits to begin. */
  ageTicks: i32;
  lifeTicks: i32;
  pierce: i32;
  /** `OnHit` bits. */
  onHit: i32;

  form: u8;
  motion: u8;
  /** Each of these three may be NO_BYTE. */
  weapon: u8;
  element: u8;
  seat: u8;
  /** As `Weapon.evolved`. */
  evolved: u8;
  critical: bool;
  /** Its cause has an event of its own, so it sends no `Burst`. */
  quiet: bool;

  /** The handles of its last victims, so that it does not hit them again as it passes through. */
  private hit0: u32;
  private hit1: u32;
  private hit2: u32;
  private hit3: u32;

  @inline
  remembers(handle: u32): bool {
    return handle == this.hit0 || handle == this.hit1 || handle == this.hit2 || handle == this.hit3;
  }

  remember(handle: u32): void {
    this.hit3 = this.hit2;
    this.hit2 = this.hit1;
    this.hit1 = this.hit0;
    this.hit0 = handle;
  }
}

export const enum Threat {
  Bullet,
  Mine,
  /** Harmless until its life ends; then it fills its circle. */
  Shell,
}

/** Anything of an enemy's that does harm. */
@unmanaged
export class Hazard extends Pooled {
  threat: i32;
  /** Whose look it has, and who is to blame for it: see `sourceOf`. */
  enemyKind: i32;
  source: i32;
  x: f32;
  y: f32;
  stepX: f32;
  stepY: f32;
  radiusPx: f32;
  damage: f32;
  /** Negative while it is only a warning. */
  ageTicks: i32;
  lifeTicks: i32;
}

@unmanaged
export class Pickup extends Pooled {
  loot: i32;
  worth: i32;
  x: f32;
  y: f32;
  prevX: f32;
  prevY: f32;
  /** The seat that it is flying to, or NONE. */
  seat: i32;
  speedPxPerTick: f32;
}

/** Enemies that are waiting for their warning to end, or for room. */
@unmanaged
export class Spawn extends Pooled {
  kind: i32;
  count: i32;
  x: f32;
  y: f32;
  scatterPx: f32;
  hp: f32;
  /** The bits Elite and Twin of `Enemy.tags`. */
  rank: i32;
  warningTicks: i32;
}
