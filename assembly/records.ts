// The fixed records that cross the ABI. All are little-endian and free of padding. The module exports each record's
// size and each field's offset; fields are only ever added at the end.

/** Host to core, for `start`. Rows are indexes into the content tables. */
@unmanaged
export class Setup {
  seed: u32;
  mode: i32;
  /** A `Ruleset`. A mode that has its own overrides it. */
  ruleset: i32;
  difficulty: i32;
  ship: i32;
  /** How many enemies Swarm holds; other modes ignore it. */
  enemies: i32;
  sandbox: i32;
  /** Only a mode that lets the pilot choose them reads these two, and `start` never rewrites them: see `RunInfo`. */
  map: i32;
  depth: i32;
}

/** One pilot's stick. There are MAX_PILOTS of these, and `step` reads them as they stand. */
@unmanaged
export class Input {
  x: i32;
  y: i32;
}

/** A card. Two cards are the same when their bytes are. */
@unmanaged
export class Card {
  /** A `CardKind`. */
  kind: u8;
  index: u8;
  mod: u16;
  /** The amounts of a bundle, in the order of the elements. */
  crystals0: u16;
  crystals1: u16;
  crystals2: u16;
  crystals3: u16;
  crystals4: u16;
  crystals5: u16;
}

/** Host to core, for `command`. `CommandType` says which fields each type reads. */
@unmanaged
export class Command {
  type: i32;
  pilot: i32;
  serial: i32;
  index: i32;
  count: i32;
  flag: i32;
  value: f32;
  x: f32;
  y: f32;
  /** Core to host. */
  result: f32;
}

/** Core to host, from `readRun`. */
@unmanaged
export class RunInfo {
  /** A `Status`. */
  status: i32;
  tick: i32;
  kills: i32;
  /** What all pilots have earned together; 0 in the sandbox, after a `Reseed` and in modes that pay none. */
  gold: i32;
  enemyCount: i32;
  /** Bit n is set when seat n has a pilot. */
  seats: i32;
  /** The `Ruleset` in force; a stage can change it. */
  ruleset: i32;
  /** The seat that the open offer belongs to, or NONE. */
  offerPilot: i32;
  offerSerial: i32;
  /** A row of `Table.Stage`. */
  stage: i32;
  /** An `Objective`. */
  objective: i32;
  objectiveDone: i32;
  objectiveGoal: i32;
  /** The enemy row of the boss on the field, or NONE. */
  boss: i32;
  /** From 0 to 1. */
  bossHealth: f32;
  /** How hard the horde presses, from 0 to 1. */
  pressure: f32;
  /** The point that the camera follows, now and a tick ago. */
  cameraX: f32;
  cameraY: f32;
  prevCameraX: f32;
  prevCameraY: f32;
  /** Half the diagonal of the view. Every pilot is well inside it, and unannounced enemies arrive outside it. */
  viewRadius: f32;
  /** 1 from the command that emits `EventType.Ready` until the next tick. */
  ready: i32;
  /** An `OfferSource`, while an offer is open. */
  offerSource: i32;
  /** The map in force, or NONE. A stage can change it. */
  map: i32;
  depth: i32;
  /** Bit n is set when the rule in row n of `Table.Depth` is in force. */
  depthRules: i32;
  /** How many `SiteInfo` records `readSites` has. */
  siteCount: i32;
  /** 1 when the command `Breach` would be accepted. */
  canBreach: i32;
  /** 0 until the Breach. Then its ceiling, the size that the horde has grown to, and how long it has lasted. */
  breachCeiling: i32;
  breachHorde: i32;
  breachTicks: i32;
  /** 1 after a `Reseed`. */
  reseeded: i32;
}

/** Core to host, from `readSites`. */
@unmanaged
export class SiteInfo {
  site: i32;
  x: f32;
  y: f32;
  radius: f32;
  /** A `Reward`, how much of it, and for crystals their element; otherwise NONE. */
  reward: i32;
  amount: i32;
  element: i32;
  /** The XP that it gives each pilot, in whole bars. */
  levels: f32;
  started: i32;
  /** From 0 to 1. */
  progress: f32;
  /** Until it closes. */
  ticksLeft: i32;
}

/** Core to host, from `readDebrief`. Its `Harm` records follow it directly in memory, and its `Sample` records follow them. */
@unmanaged
export class Debrief {
  harmCount: i32;
  sampleCount: i32;
  /** Which of the `Harm` records ended a run that is lost, or NONE. */
  killer: i32;
  bossesKilled: i32;
  elitesKilled: i32;
  reactions: i32;
  longestUnhurtTicks: i32;
}

/** The damage that all pilots have taken from one source, shields included. */
@unmanaged
export class Harm {
  /** A `Table`, and one of its rows. */
  table: i32;
  row: i32;
  damage: f32;
}

/** A stretch of the run, which ends at `tick`. */
@unmanaged
export class Sample {
  tick: i32;
  /** The lowest that the party's share of its hull was in it. */
  hull: f32;
  /** Since the run began. */
  damageDealt: f32;
  damageTaken: f32;
}

/** Core to host, from `readPilot`. */
@unmanaged
export class PilotInfo {
  ship: i32;
  x: f32;
  y: f32;
  /** 0 while the pilot is down. */
  hp: f32;
  maxHp: f32;
  shield: f32;
  level: i32;
  xp: f32;
  xpToNext: f32;
  pendingLevelups: i32;
  invulnerableTicks: i32;
  gold: i32;
  aim: i32;
  weaponCount: i32;
  rerollsUsed: i32;
  levelupSkips: i32;
  rerollsLeft: i32;
  rerollsMax: i32;
  /** 1 when the command would be accepted now. */
  canReroll: i32;
  canSkip: i32;
  /** The live refund, as a whole percentage. */
  skipPct: i32;
  /** The pixels that it flies in a tick with the stick fully over. */
  topSpeed: f32;
  /** How many relics and links it has; `readKept` lists them. */
  keptCount: i32;
  /** The offers that bosses have earned it, and that it has yet to answer. */
  pendingRelics: i32;
}

/** Core to host, from `readWeapon`. */
@unmanaged
export class WeaponInfo {
  weapon: i32;
  level: i32;
  evolved: i32;
  /** The weapon's mods are this row of `Table.Mod` and those after it. */
  firstMod: i32;
  /** Bit n is set when mod `firstMod + n` is applied. */
  mods: i32;
  /** 1 for its first evolution, 2 for its second, 0 for neither. */
  evolution: i32;
}

/** Core to host, from `preview`. Its changes follow it directly in memory. */
@unmanaged
export class Preview {
  /** A `PreviewKind`. */
  kind: i32;
  /** A `DeadReason`. */
  dead: i32;
  score: f32;
  changeCount: i32;
}

/** One thing that a card does. `ChangeKind` says which fields count. */
@unmanaged
export class Change {
  kind: i32;
  target: i32;
  /** A row of `Table.Mod`, EVOLUTION or NONE. */
  mod: i32;
  before: f32;
  after: f32;
  nextWeapon: i32;
  nextAmount: i32;
  /** When `mod` is EVOLUTION: 1 for the first, 2 for the second. */
  evolution: i32;
}

/** Core to host, from `explain`. Its figures follow it directly in memory, and the cards that it closes follow them. */
@unmanaged
export class Explanation {
  figureCount: i32;
  closeCount: i32;
  /** A `Why`, which says what the two below hold. Unused, they are NONE and 0. */
  why: i32;
  weapon: i32;
  count: i32;
}

/** One number of a weapon that a card changes. */
@unmanaged
export class FigureChange {
  weapon: i32;
  /** A `Figure`. */
  figure: i32;
  /** 0 for a figure that the weapon did not have, and for every figure of a new weapon. */
  before: f32;
  after: f32;
}

/** Core to host, from `readTrialSubject`, and back for `beginTrial`. The rest of it follows, and is the core's own. */
@unmanaged
export class TrialSubject {
  /** The length of the whole. */
  bytes: i32;
}

/** Host to core, at `TRIAL_PTR`, for `beginTrial`. */
@unmanaged
export class TrialPlan {
  /** A `TrialLeg`. */
  leg: i32;
  /** If it is not 0, the pilot first takes the card at CARD_PTR. */
  withCard: i32;
  /** The game's own range has the seed 0. */
  seed: u32;
  /** With 0 the flight ends when it has done its share of work. Give a card's flight the `ticks` of the one without. */
  ticks: i32;
}

/** Core to host, from `flyTrial`. The figures are 0 until no tick is left. */
@unmanaged
export class TrialInfo {
  /** A flight that finds its own length may add to them, until it has none left. */
  ticksLeft: i32;
  damagePerSecond: f32;
  /** The damage that the ship can take in half a minute of this fight. */
  toughness: f32;
  /** The flight's length. */
  ticks: i32;
}

/** Core to host, from `frame`. The sprites follow it directly in memory, and the enemies follow them. */
@unmanaged
export class Frame {
  /** The length of all three together. */
  bytes: i32;
  tick: i32;
  spriteCount: i32;
  enemyCount: i32;
}

/** Anything to draw that is not an enemy. `Layer` says what its fields hold. */
@unmanaged
export class FrameSprite {
  x: f32;
  y: f32;
  prevX: f32;
  prevY: f32;
  radius: f32;
  /** Radians from +x towards +y. */
  angle: f32;
  length: f32;
  /** From 0 to 1. */
  progress: f32;
  layer: u8;
  kind: u8;
  form: u8;
  /** `SpriteFlag` bits. */
  flags: u8;
  owner: i32;
}

/** Laid out so that a renderer can hand the records to the GPU as they are. */
@unmanaged
export class FrameEnemy {
  x: f32;
  y: f32;
  /** How far it moved in the last tick, in STEP_UNITS_PER_PX. */
  stepX: i16;
  stepY: i16;
  kind: u8;
  /** `EnemyFlag` bits. */
  flags: u8;
  /** The element of its aura, or NO_BYTE. */
  aura: u8;
  /** The low byte of its handle: steady for its life, so animations can differ between neighbours. */
  phase: u8;
}

/** Core to host, from `readBodies`: the rest of a `FrameEnemy`. */
@unmanaged
export class EnemyBody {
  radius: f32;
  /** The share of its hit points that it has left. */
  health: f32;
}

/** Core to host, from `rowLook`. Its `OutlinePoint` records follow it directly in memory. */
@unmanaged
export class Look {
  /** 0xRRGGBB, or NONE. */
  color: i32;
  /** Before any mod or elite's size. It is 0 for a row with no size of its own. */
  radius: f32;
  pointCount: i32;
}

/** In radii from the centre of a shape that faces +x. A closed path ends with its first point again. */
@unmanaged
export class OutlinePoint {
  x: f32;
  y: f32;
  /** The points of one path stand together, in order. */
  path: i32;
  /** A `Stroke`. */
  stroke: i32;
}

/** Something to show or sound. `EventType` says what its fields hold. */
@unmanaged
export class GameEvent {
  type: u8;
  kind: u8;
  /** A seat, or NO_BYTE. */
  pilot: u8;
  /** `EventFlag` bits. */
  flags: u8;
  x: f32;
  y: f32;
  toX: f32;
  toY: f32;
  value: f32;
}

/** Core to host, from `drainEvents`. The events follow it directly in memory. */
@unmanaged
export class EventBatch {
  count: i32;
  /** How many did not fit since the last drain. */
  dropped: i32;
}
