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
  /** Of the kind that `stageBoss` names. */
  stageBossesKilled: i32;
  gemsCollected: i32;
  levelsGained: i32;
  reactions: i32;

  /** What pilots who have left had earned. */
  departedGold: f32;
  /** Bit n is set once a pilot has left seat n. */
  leftSeats: i32;
  /** 1 once a `Reseed` has chosen the run's future, so that it earns nothing. */
  reseeded: i32;
  /** What `fate.ts` draws from. */
  fateSeed: u32;

  // Set by the mode, so that the layers below it need not know which it is.
  /** The kind of boss that gives no relic, or NONE. */
  lastBoss: i32;
  /** The kind that the stage waits to see killed, and the kind that was sent last; each may be NONE. */
  stageBoss: i32;
  latestBoss: i32;
  /** A map or NONE, and a bit for each rule of the depths that is in force. */
  map: i32;
  depthRules: i32;
  /** 0 until the Breach. */
  breachCeiling: i32;
  levelCap: i32;
  xpTimes: f32;
  depthHpTimes: f32;
  /** The blast that a kill leaves in the Breach: its share of the killing hit, and its radius. */
  chainTimes: f32;
  chainPx: f32;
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
  /** Once the stage's boss is called: the value of `World.stageBossesKilled` that ends the stage. Before that, 0. */
  bossesToKill: i32;
  /** Enemies that the waves owe, with the fraction carried over. */
  spawnCredit: f32;
  /** One more than the place of the wave under way, and a bit for each of the map's natives that has joined it. */
  waveNumber: i32;
  guests: i32;
  /** How many of the map's bosses the surges have sent. */
  mapBossesSent: i32;
}

export const enum SiteState {
  Closed,
  Open,
  Started,
}

@unmanaged
export class Site {
  state: i32;
  row: i32;
  element: i32;
  leftTicks: i32;
  /** The ticks held, the gates reached, or the kills since it was started. */
  done: i32;
  tallyAtStart: i32;
  x: f32;
  y: f32;
  prevX: f32;
  prevY: f32;
  /** The way that it moves on, and the way that its beam points. */
  courseTurns: f32;
  beamTurns: f32;
}

/** The head of what `chronicle.ts` keeps. */
@unmanaged
export class Chronicle {
  harmCount: i32;
  /** The place of the `Harm` that last put a ship down, plus one. */
  lastDown: i32;
  sampleCount: i32;
  /** How often the samples have been thinned, which doubles their spacing. */
  thinnings: i32;
  lastHurtTick: i32;
  longestUnhurtTicks: i32;
  /** Of the sample under way. */
  mostHullLost: f32;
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
