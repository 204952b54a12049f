// The records that a run has one of. None has padding, so each can be hashed as it lies.

/** Says what a snapshot is. `snapshot.ts` fills it in; no checksum covers it. */
@unmanaged
export class Seal {
  magic: u32;
  rulesVersion: u32;
  /** Of all that follows this field. */
  hash: u64;
  contentHash: u64;
  length: u64;
}

@unmanaged
export class World {
  tick: i32;
  /** `Status.Running` until the run is won or lost; `Status.Idle` before it starts. */
  outcome: i32;
  ruleset: i32;
  nextHandle: u32;

  // Tallies, which objectives count.
  kills: i32;
  elitesKilled: i32;
  bossesKilled: i32;
  gemsCollected: i32;
  levelsGained: i32;
  reactions: i32;

  /** What pilots who have left had earned. */
  departedGold: f32;
  /** Bit n is set once a pilot has left seat n. */
  leftSeats: i32;
  /** 1 once a `Reseed` has chosen the run's future, so that it earns nothing. */
  reseeded: i32;

  // Set by the mode, so that the layers below it need not know which it is.
  /** The kind of boss that gives no relic, or NONE. */
  lastBoss: i32;
  levelCap: i32;
  xpTimes: f32;
  damageTimes: f32;
  goldTimes: f32;
  coinChanceTimes: f32;
  hpTimes: f32;
  bossHpTimes: f32;
  speedTimes: f32;
  soloViewRadiusPx: f32;

  viewRadiusPx: f32;
  cameraX: f32;
  cameraY: f32;
  prevCameraX: f32;
  prevCameraY: f32;

  // The sandbox's switches.
  xpOff: i32;
  invulnerable: i32;
  wavesOff: i32;

  /** 1 in the run that a trial flies, which is never stored. */
  onRange: i32;
}

/** How far the mode has come. */
@unmanaged
export class Progress {
  stage: i32;
  stageTick: i32;
  /** The objective's tally when the stage began. */
  tallyAtStart: i32;
  beaconsReached: i32;
  heldTicks: i32;
  beaconX: f32;
  beaconY: f32;
  /** Once the stage's boss is called: the value of `World.bossesKilled` that ends the stage. Before that, 0. */
  bossesToKill: i32;
  /** Enemies that the waves owe, with the fraction carried over. */
  spawnCredit: f32;
}

/** What a pilot's purchases allow at a level-up, and what it has used. */
@unmanaged
export class Allowance {
  /** Bit n is set when weapon n may not be offered. */
  lockedWeapons: u64;
  lockedRelics: u64;
  rerollsMax: i32;
  rerollsUsed: i32;
  skips: i32;
  /** Bit n is set once the evolutions of the weapon in slot n have been offered. */
  evolutionsOffered: i32;
}

@unmanaged
export class Levelup {
  /** The seat whose offer is open, or NONE. */
  offerSeat: i32;
  offerSerial: i32;
  allowsReroll: i32;
  allowsSkip: i32;
  /** The mode whose scripted offers come first. */
  scriptMode: i32;
  skipXpRefundFrac: f32;
  rerollExcludeShown: i32;
  resumeInvulnTicks: i32;
  /** 1 between the last Crystals offer's closing and the next tick. */
  ready: i32;
  /** Keeps the record a multiple of eight bytes. */
  private spare: i32;
}
