// The layout of a seat and its build.
import { ELEMENT_COUNT, WEAPON_SLOTS } from "../abi";
import { Numbers, Several } from "../base/columns";
import { STAT_COUNT } from "../generated/defs";

/** One weapon in a build. */
@unmanaged
export class Weapon {
  row: i32;
  /** Bit n is set when the weapon's mod n is applied. */
  mods: i32;
  /** 1 with its first evolution, 2 with its second, 0 with neither. */
  evolved: i32;
  cooldownTicks: f32;
  /** Where its next radial volley begins. */
  phaseTurns: f32;
}

const STATS_BYTES: usize = STAT_COUNT * sizeof<f32>();
const WALLET_BYTES: usize = ELEMENT_COUNT * sizeof<i32>();

/** Everything that a card can change. Its three lists follow its fields in memory. */
@unmanaged
export class Build {
  /** 0 while the pilot is down. */
  hp: f32;
  shield: f32;
  gold: f32;
  aim: i32;
  weaponCount: i32;

  @inline
  get stats(): Numbers<f32> {
    return changetype<Numbers<f32>>(changetype<usize>(this) + offsetof<Build>());
  }

  @inline
  get wallet(): Numbers<i32> {
    return changetype<Numbers<i32>>(changetype<usize>(this.stats) + STATS_BYTES);
  }

  @inline
  get weapons(): Several<Weapon> {
    return changetype<Several<Weapon>>(changetype<usize>(this.wallet) + WALLET_BYTES);
  }

  copyFrom(other: Build): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), BUILD_BYTES);
  }
}

export const BUILD_BYTES: usize = offsetof<Build>() + STATS_BYTES + WALLET_BYTES + WEAPON_SLOTS * offsetof<Weapon>();

/** A seat, which is all zeroes while nobody has it. Its two builds follow its fields in memory. */
@unmanaged
export class Pilot {
  seated: i32;
  seat: i32;
  ship: i32;
  x: f32;
  y: f32;
  prevX: f32;
  prevY: f32;
  /** A unit vector: the way it last flew. */
  headingX: f32;
  headingY: f32;
  /** Its last input, and for how long that has been the same. */
  stickX: i32;
  stickY: i32;
  stickHeldTicks: i32;
  level: i32;
  xp: f32;
  pendingLevelups: i32;
  /** Granted by a Crystals level-up. */
  invulnerableTicks: i32;
  /** Granted by a hit, joining or a revival. */
  graceTicks: i32;
  reviveTicks: i32;

  @inline
  get build(): Build {
    return changetype<Build>(changetype<usize>(this) + offsetof<Pilot>());
  }

  /** The build before any card, for the sandbox's reset. */
  @inline
  get firstBuild(): Build {
    return changetype<Build>(changetype<usize>(this.build) + BUILD_BYTES);
  }

  @inline
  get flying(): bool {
    return this.build.hp > 0;
  }

  vacate(): void {
    memory.fill(changetype<usize>(this), 0, PILOT_BYTES);
  }
}

export const PILOT_BYTES: usize = offsetof<Pilot>() + 2 * BUILD_BYTES;
