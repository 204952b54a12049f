// The layout of a seat and its build.
import { ELEMENT_COUNT, MAX_HELD_LINKS, MAX_HELD_RELICS, WEAPON_SLOTS } from "../abi";
import { MAX_DEPTHS, MAX_PERKS_PER_LINK, MAX_PERKS_PER_RELIC, MAX_PERKS_PER_RULE, MAX_PERKS_PER_SHIP } from "../abi";
import { Numbers, Several } from "../base/columns";
import { STAT_COUNT } from "../generated/defs";
import { Stat } from "../generated/defs";
import { Card } from "../records";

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

/** In `HeldPerk.card`: the perk is the map's. That of the depth in row n has OF_FIRST_DEPTH - n. */
export const OF_MAP = -2;
export const OF_FIRST_DEPTH = -3;

/** One perk in a build. */
@unmanaged
export class HeldPerk {
  /** Of the pack's table of perks. */
  row: i32;
  /** The place in `Build.kept` of its relic or link, NONE when it is the ship's, or one of the above. */
  card: i32;
  /** 1 when it is the first of those. */
  leads: i32;
  /** Bit n of the two together is set when it is about weapon n. */
  lowWeapons: i32;
  highWeapons: i32;
  /** How many times its lasting effect counts now, and did in the last tick. */
  strength: i32;
  lastStrength: i32;
  /** How long its condition has held, how long until it may fire again, and how long its strength has left. */
  metTicks: i32;
  restTicks: i32;
  leftTicks: i32;
  firings: i32;
  /** The enemies that were near the ship at its last look. */
  nearby: i32;
  /** How much of its trigger it has counted, and where the last of that happened. */
  tally: f32;
  x: f32;
  y: f32;
}

export const KEPT_CAPACITY = MAX_HELD_RELICS + MAX_HELD_LINKS;
export const PERK_CAPACITY =
  MAX_PERKS_PER_SHIP +
  MAX_HELD_RELICS * MAX_PERKS_PER_RELIC +
  MAX_HELD_LINKS * MAX_PERKS_PER_LINK +
  (1 + MAX_DEPTHS) * MAX_PERKS_PER_RULE;

const STATS_BYTES: usize = STAT_COUNT * sizeof<f32>();
const WALLET_BYTES: usize = ELEMENT_COUNT * sizeof<i32>();
const WEAPONS_BYTES: usize = WEAPON_SLOTS * offsetof<Weapon>();
const KEPT_BYTES: usize = KEPT_CAPACITY * offsetof<Card>();
const PERKS_BYTES: usize = PERK_CAPACITY * offsetof<HeldPerk>();

/** Everything that a card can change. Its lists follow its fields in memory. */
@unmanaged
export class Build {
  /** 0 while the pilot is down. */
  hp: f32;
  shield: f32;
  gold: f32;
  aim: i32;
  weaponCount: i32;
  keptCount: i32;
  perkCount: i32;
  /** A bit for each `Trigger` and each `PerkEffect` that one of its perks has, which spares a look through them. */
  perkTriggers: i32;
  perkEffects: i32;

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

  /** Its relics and links, in the order in which they were taken. */
  @inline
  get kept(): Several<Card> {
    return changetype<Several<Card>>(changetype<usize>(this.weapons) + WEAPONS_BYTES);
  }

  /** The ship's come first. */
  @inline
  get perks(): Several<HeldPerk> {
    return changetype<Several<HeldPerk>>(changetype<usize>(this.kept) + KEPT_BYTES);
  }

  @inline get hullShare(): f32 {
    return this.hp / max<f32>(this.stats[Stat.Hull], 1);
  }

  copyFrom(other: Build): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), BUILD_BYTES);
  }
}

export const BUILD_BYTES: usize =
  offsetof<Build>() + STATS_BYTES + WALLET_BYTES + WEAPONS_BYTES + KEPT_BYTES + PERKS_BYTES;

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
  /** Its heading when it last made a turn, and the ticks since then. Only perks follow these. */
  courseX: f32;
  courseY: f32;
  courseTicks: i32;
  /** Its last input, and for how long that has been the same. */
  stickX: i32;
  stickY: i32;
  stickHeldTicks: i32;
  level: i32;
  xp: f32;
  pendingLevelups: i32;
  /** Offers from bosses. They come before its levels. */
  pendingRelics: i32;
  /** Granted by a Crystals level-up. */
  invulnerableTicks: i32;
  /** Granted by a hit, joining or a revival. */
  graceTicks: i32;
  reviveTicks: i32;
  /** 1 from a hit until its perks have seen it. */
  wasHurt: i32;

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
