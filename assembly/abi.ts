// The numbers that the core and its hosts share. This file compiles under both AssemblyScript and TypeScript, and the
// module exports every value in it as an immutable global. Values are only ever added, never changed.

/** Goes up when functions, records or values are added. */
export const ABI_VERSION = 2;
/** Goes up when a released rule changes, so that a seed plays out differently. */
export const RULES_VERSION = 2;

export const TICKS_PER_SECOND = 60;
/** Four hours. A run that lasts this long is lost. */
export const MAX_RUN_TICKS = 864000;
/** An input axis runs from -INPUT_MAX to INPUT_MAX. X points right and y points down. */
export const INPUT_MAX = 127;

/** `autopilotGlance` moves the stick only in ticks that are a multiple of this. */
export const AUTOPILOT_GLANCE_TICKS = 4;

export const MAX_PILOTS = 4;
/** The most enemies in a run that is not a larger Swarm, and in one `Spawn`. */
export const MAX_ENEMIES = 100000;
/** The most that `Setup.enemies` may ask for. */
export const MAX_SWARM_ENEMIES = 250000;
export const MAX_LEVEL = 999;
export const WEAPON_SLOTS = 6;
export const OFFER_SIZE = 3;
export const ELEMENT_COUNT = 6;
/** The most crystals of one element that a single card can grant. */
export const MAX_BUNDLE_AMOUNT = 9999;

/** How many rows a bible may have in each of these tables. */
export const MAX_WEAPONS = 64;
export const MAX_UPGRADES = 64;
export const MAX_SHOP_ITEMS = 96;
export const MAX_MODS_PER_WEAPON = 8;
export const MAX_RULES_PER_WEAPON = 10;
export const MAX_RELICS = 64;
export const MAX_PERKS_PER_RELIC = 4;
export const MAX_PERKS_PER_SHIP = 4;
export const MAX_PERKS_PER_LINK = 2;
export const MAX_ENEMY_KINDS = 128;
export const MAX_SHIPS = 32;
export const MAX_MAPS = 16;
export const MAX_SITES = 16;
export const MAX_DEPTHS = 16;
/** For a map, a depth or a trait. */
export const MAX_PERKS_PER_RULE = 2;

/** How many sites are open at once, at most. */
export const OPEN_SITES = 2;
/** The lowest ceiling of a Breach. The highest is MAX_ENEMIES. */
export const LEAST_BREACH_ENEMIES = 500;

/** How many one pilot can hold. */
export const MAX_HELD_RELICS = 12;
export const MAX_HELD_LINKS = 2;
/** A perk that has fired rests for at least this long. */
export const LEAST_PERK_REST_TICKS = 6;

export const MAX_PACK_BYTES = 524288;
export const MAX_INBOX_BYTES = 67108864;

/** In a field that holds a row of a table: no row. */
export const NONE = -1;
/** In a field that holds one of a weapon's mods: its evolution instead. */
export const EVOLUTION = -2;
/** What a pack's rule gives when it gives the second evolution. A record says EVOLUTION for either. */
export const SECOND_EVOLUTION = -3;
/** In a byte that holds a row of a table: no row. */
export const NO_BYTE = 255;
/** `FrameEnemy.stepX` and `stepY` count this many units to the pixel. */
export const STEP_UNITS_PER_PX = 64;

/** What a function returns, negated, when it refuses. A refusal changes nothing. */
export enum Fault {
  None = 0,
  /** No run has been started or restored. */
  NoRun = 1,
  /** Content cannot change while a run is under way. */
  RunInProgress = 2,
  RunOver = 3,
  BadLength = 4,
  BadMagic = 5,
  BadVersion = 6,
  BadHash = 7,
  /** A pack or snapshot is whole, but holds a value outside its range. */
  BadValue = 8,
  /** A snapshot was taken with other content. */
  WrongContent = 9,
  OutOfMemory = 10,
  BadMode = 11,
  BadRuleset = 12,
  BadDifficulty = 13,
  BadShip = 14,
  BadShop = 15,
  BadEnemyCount = 16,
  BadCommand = 17,
  BadPilot = 18,
  BadInput = 19,
  BadCard = 20,
  BadTunable = 21,
  /** An argument is out of range or not a finite number. */
  BadArgument = 22,
  NoOffer = 23,
  /** The command names another pilot's offer, or one that is no longer open. */
  StaleOffer = 24,
  /** The mode forbids the action, no reroll is left, or a `Spawn` or `Blast` finds its queue full. */
  NotAllowed = 25,
  NotSandbox = 26,
  NoFreeSeat = 27,
  LastPilot = 28,
  /** `flyTrial` needs `beginTrial` first. */
  NoTrial = 29,
  /** The instance holds a trial's range, which takes no step or command and has no snapshot. */
  OnRange = 30,
  BadMap = 31,
  BadDepth = 32,
  /** The run is not won, its mode has no Breach, or it has been through it. */
  NoBreach = 33,
}

export enum Status {
  Idle = 0,
  Running = 1,
  Levelup = 2,
  Won = 3,
  Lost = 4,
}

export enum Ruleset {
  Crystals = 0,
  Reactions = 1,
}

/** The content tables whose rows have an id and a name. `Mod` rows are numbered across all weapons. */
export enum Table {
  Element = 0,
  Stat = 1,
  Ship = 2,
  Weapon = 3,
  Mod = 4,
  Upgrade = 5,
  Aim = 6,
  Enemy = 7,
  Reaction = 8,
  Pickup = 9,
  ShopItem = 10,
  Mode = 11,
  Difficulty = 12,
  Stage = 13,
  /** Each weapon's first evolution, in the order of `Weapon`. */
  Evolution = 14,
  /** One row for each weapon that has a second evolution. */
  SecondEvolution = 15,
  Relic = 16,
  /** One row for each weapon that a link can cast, with that weapon's id. */
  Link = 17,
  Map = 18,
  Site = 19,
  Trait = 20,
  /** Row n is the rule that depth n + 1 adds. */
  Depth = 21,
}

/** The parts of the state that can be hashed alone. `checksum` covers all but `Levelup`. */
export enum Section {
  World = 0,
  Pilots = 1,
  Horde = 2,
  Shots = 3,
  Hazards = 4,
  Pickups = 5,
  Spawns = 6,
  Levelup = 7,
}
/** The sections that pins list. It stays as it is: a later section takes the next number, and is covered all the same. */
export const SECTION_COUNT = 8;

/** Each comment names the fields of `Command` that the type reads. `isSandboxCommand` says which need a sandbox. */
export enum CommandType {
  /** pilot, serial; index: the card's place in the offer. */
  Pick = 0,
  /** pilot, serial. */
  Reroll = 1,
  /** pilot, serial. Answers with the refund in `Command.result`. */
  Skip = 2,
  /** index: the ship; flag: 1 to use `shop`, 0 to share the run's rerolls and unlocks. Returns the seat. */
  Join = 3,
  /** pilot. */
  Leave = 4,
  /** index: a `Tunable`; value. */
  SetTunable = 5,
  /** pilot, card. */
  Grant = 6,
  /** pilot; value: the XP. */
  GrantXp = 7,
  /** flag. */
  SetNoXp = 8,
  /** flag. */
  SetInvulnerable = 9,
  ResetUpgrades = 10,
  /** index: the enemy; count; x, y; value: its hit points, or 0 for its own; flag: 1 for an elite. */
  Spawn = 11,
  /** index: the pickup; count: its worth; x, y. */
  Drop = 12,
  /** x, y; value: the radius within which every enemy dies on the next tick. */
  Blast = 13,
  /** flag: 0 stops the director from spawning, 1 lets it go on. */
  SetWaves = 14,
  /** count: the seed that both random streams go on from. The run earns nothing afterwards. */
  Reseed = 15,
  /** pilot; index: the aim mode. It is free, and allowed at any moment. */
  SetAim = 16,
  /** count: the most enemies that the horde may grow to. Only a run that is won takes it, and then runs again. */
  Breach = 17,
}

export enum Tunable {
  SkipXpRefundFrac = 0,
  RerollExcludeShown = 1,
  ResumeInvulnTicks = 2,
}
export const MAX_RESUME_INVULN_TICKS = 180;

/** Each comment says what `Card.index` holds. Fields that a kind does not use are zero. */
export enum CardKind {
  /** A weapon. */
  Weapon = 0,
  /** A weapon; `Card.mod` is a row of `Table.Mod` that belongs to it. */
  WeaponMod = 1,
  /** A weapon; `Card.mod` is 0 for its first evolution and 1 for its second. */
  Evolve = 2,
  /** Nothing; the amounts are in `Card.crystals`. */
  Crystals = 3,
  /** An aim mode. */
  Aim = 4,
  /** An upgrade: a stat, a transformative mod or a filler. */
  Upgrade = 5,
  /** A relic. */
  Relic = 6,
  /** The weapon that sets it off; `Card.mod` is a row of `Table.Link`. */
  Link = 7,
}

/** What earned an offer. */
export enum OfferSource {
  Level = 0,
  Boss = 1,
}

export enum PreviewKind {
  Crystal = 0,
  Weapon = 1,
  Stat = 2,
  Mod = 3,
}

/** Why a card does nothing useful. */
export enum DeadReason {
  Alive = 0,
  NeedsReactions = 1,
  AtCap = 2,
  /** The bundle neither crosses nor advances a rule of an owned weapon. */
  FeedsNothing = 3,
  AlreadyOwned = 4,
  SlotsFull = 5,
  WeaponNotOwned = 6,
  PaysNoGold = 7,
  /** The weapon has the evolution that excludes this one. */
  OtherEvolution = 8,
  /** No weapon of the build would fight any differently. */
  ChangesNoWeapon = 9,
  /** It strengthens reactions, and the pilot can set off none. */
  NeedsTwoElements = 10,
  NoLevelsLeft = 11,
  ShipIsDown = 12,
  /** What the relic gives is for weapons or enemies that the build has nothing to do with. */
  SuitsNothing = 13,
  RelicsFull = 14,
  LinksFull = 15,
}

/** Each comment says what `Change.target` holds, and which other fields count. */
export enum ChangeKind {
  /** A weapon. */
  NewWeapon = 0,
  /** A weapon; `mod` is the mod that it gains, or EVOLUTION with `evolution`. */
  Rule = 1,
  /** An element; before, after; and its next rule in `nextWeapon` (or NONE), `mod`, `evolution` and `nextAmount`. */
  Wallet = 2,
  /** A stat; before, after. */
  Stat = 3,
  /** The new aim mode; `before` is the old one. */
  Aim = 4,
  /** Nothing; before, after. So too for the two below. */
  Hull = 5,
  Shield = 6,
  Gold = 7,
  /** A relic. */
  Relic = 8,
  /** The weapon that sets the link off; `nextWeapon` is the one that it casts. */
  Link = 9,
}

/** A number of a weapon as it fires, with its mods, its evolution and all that the pilot adds. Lengths are in pixels. */
export enum Figure {
  /** Of one hit that is not critical. */
  Damage = 0,
  /** The seconds from one volley to the next. */
  Cooldown = 1,
  /** Shots in a volley. */
  Count = 2,
  /** The enemies that a shot passes through. */
  Pierce = 3,
  /** Of a chain. */
  Jumps = 4,
  /** The radius of a shot. */
  Size = 5,
  /** The radius of its explosions and pools. */
  Blast = 6,
  /** The radius at which it circles the ship. */
  Orbit = 7,
  /** How far its lightning jumps. */
  Reach = 8,
  /** How far it looks for a target; also the length of a beam. */
  Range = 9,
  /** The seconds that a shot lasts. */
  Duration = 10,
  /** In pixels a second. */
  Speed = 11,
}

/** The chief thing that speaks for a card. Each comment says what `Explanation.weapon` and `count` hold, if anything. */
export enum Why {
  /** The card is dead. */
  None = 0,
  /** The first weapon; how many. */
  Evolves = 1,
  /** The weapon. */
  EarnsEvolution = 2,
  /** The first weapon; how many mods. */
  AddsMods = 3,
  /** The weapon; the crystals that are then still missing. So too for the one below. */
  NearsEvolution = 4,
  NearsMod = 5,
  /** The new weapon; how many mods. */
  ArrivesWithMods = 6,
  /** A held weapon whose element reacts with the new one. */
  Reacts = 7,
  FillsSlot = 8,
  /** The first weapon; how many. */
  Boosts = 9,
  LowHull = 10,
  Protects = 11,
  Dodges = 12,
  Levels = 13,
  Pays = 14,
  FeedsReactions = 15,
  ThinsCrowds = 16,
  Finishes = 17,
  Aims = 18,
  /** The first weapon that a relic works on; how many. */
  Suits = 19,
  ChangesRule = 20,
  /** The weapon that is set off. */
  Links = 21,
}

/** What a build is flown against in a trial. */
export enum TrialLeg {
  Crowd = 0,
  Boss = 1,
}

export enum Objective {
  /** Counted in seconds. */
  Survive = 0,
  Kill = 1,
  /** Counted in gems. */
  Collect = 2,
  /** Counted in levels gained. */
  Level = 3,
  /** Counted in beacons reached. */
  Travel = 4,
  /** Counted in seconds spent inside the beacon. */
  Hold = 5,
  /** Counted in reactions set off. */
  React = 6,
  /** Counted in elites killed. */
  Hunt = 7,
  /** The stage's own objective is met, and its boss is on the field. */
  Boss = 8,
}

/** What a site gives, besides its XP. */
export enum Reward {
  /** Nothing more. */
  Xp = 0,
  Crystals = 1,
  Gold = 2,
  Repair = 3,
}

/** Each comment says what `FrameSprite.kind` holds. */
export enum Layer {
  /** A ship. `owner` is the seat; `progress` its hull, or how far its revival has come when it is down; `length` how far its rule has charged, from 0 to 1. */
  Pilot = 0,
  /** A weapon. `form` is a `ShotForm`, `owner` the seat, `progress` its age. A line of `length` may tie it to its ship. */
  Shot = 1,
  /** A pickup. `form` is its size, 0 to 2. */
  Pickup = 2,
  /** The enemy that fired it. `form` is a `HazardForm`, `progress` its age. */
  Hazard = 3,
  /** The enemy that is about to act. `form` is a `WarningForm`; it happens when `progress` is full. */
  Warning = 4,
  /** Nothing. The place that an objective asks for; `progress` is how much of it is done. */
  Beacon = 5,
  /** An enemy. Enemies have records of their own, so no sprite has this layer. */
  Enemy = 6,
  /** A map. A round body of its terrain; `angle` and `form` are steady, and differ from body to body. */
  Terrain = 7,
  /** A site. `form` is a `Reward`, `owner` an element or NONE. A beam reaches `length` each way along `angle`. */
  Site = 8,
  /** A trait, on the elite that has it. It next acts when `progress` is full. */
  Trait = 9,
  /** A weapon, on the ship that holds it. `form` is its slot, `owner` the seat, `progress` its share of its mods. */
  Mount = 10,
}

export enum ShotForm {
  /** Flies along `angle`. */
  Bolt = 0,
  Missile = 1,
  /** Spins around the ship. */
  Blade = 2,
  /** Spins, and flies out and back or from enemy to enemy. */
  Disc = 3,
  /** Reaches `length` from its position along `angle`; `radius` is half its width. */
  Beam = 4,
  /** A lasting circle of harm. */
  Field = 5,
  Mine = 6,
  /** Lands on its circle when `progress` is full. */
  Meteor = 7,
  Turret = 8,
  /** A small bolt thrown off by another shot or a turret. */
  Shard = 9,
}

export enum HazardForm {
  Bullet = 0,
  Mine = 1,
}

/** How a path of an outline is drawn. */
export enum Stroke {
  /** Closed, filled faintly and outlined. */
  Body = 0,
  /** Only drawn along. */
  Line = 1,
  /** Closed, and filled brightly. */
  Core = 2,
}

export enum WarningForm {
  /** A charge or shot that reaches `length` along `angle`; `radius` is half its width. */
  Line = 0,
  /** A blast that fills the circle. */
  Circle = 1,
  /** An enemy arrives here. */
  Arrival = 2,
}

/** Bits of `FrameSprite.flags`. */
export enum SpriteFlag {
  Evolved = 1,
  Invulnerable = 2,
  Down = 4,
  Shielded = 8,
  /** A pickup in flight to a ship. */
  Attracted = 16,
  /** A ship that is moving. */
  Thrusting = 32,
  /** A site whose beam hurts. No site thrusts, so the two share a bit. */
  BeamLive = Thrusting, // eslint-disable-line @typescript-eslint/prefer-literal-enum-member
  /** With `Evolved`: the evolution is the second. */
  SecondEvolution = 64,
  /** A site whose task is under way. */
  Started = 128,
}

/** Bits of `FrameEnemy.flags`. */
export enum EnemyFlag {
  Elite = 1,
  /** Hit within the last few ticks. */
  Flash = 2,
  Shielded = 4,
  /** Winding up an attack. */
  Winding = 8,
  Slowed = 16,
  Stunned = 32,
  Burning = 64,
  Exposed = 128,
}

/** Each comment says what `GameEvent.kind` holds, and which other fields count. All have a position. */
export enum EventType {
  /** A weapon. flags: Evolved. */
  Fire = 0,
  /** A weapon, or NO_BYTE. value: the damage. flags: Critical. */
  Hit = 1,
  /** An enemy. value: its radius. flags: Elite, Boss. */
  Kill = 2,
  /** A weapon, or NO_BYTE. An area attack goes off; value: its radius. flags: Evolved. */
  Burst = 3,
  /** A weapon, or NO_BYTE. Lightning jumps to toX, toY. flags: Evolved. */
  Arc = 4,
  /** A reaction. value: its radius. */
  Reaction = 5,
  /** A pickup. value: its worth. */
  Collect = 6,
  /** value: the damage. flags: Absorbed, when a shield took it. */
  PilotHurt = 7,
  PilotDown = 8,
  PilotRevived = 9,
  /** value: the new level. */
  LevelUp = 10,
  /** A weapon. flags: Evolved. */
  Evolve = 11,
  /** An enemy. It fires, charges, blinks or summons. */
  EnemyAttack = 12,
  /** An enemy. A hostile blast; value: its radius. */
  EnemyBlast = 13,
  /** An enemy. It heals or shields those around it; value: the radius. */
  EnemyAid = 14,
  /** An enemy. */
  BossArrives = 15,
  /** An enemy. value: the phase that it enters, from 1. */
  BossPhase = 16,
  /** An enemy. A wave event begins; value: how many come. flags: Elite. */
  Surge = 17,
  /** A stage. */
  StageBegins = 18,
  /** A bomb goes off; value: its radius. */
  Bomb = 19,
  /** The run's last pending level was resolved in Crystals. */
  Ready = 20,
  /** A relic. It acts, at toX, toY. flags: Taken, when it has only just been taken. */
  Relic = 21,
  /** A link. It casts its weapon at toX, toY. flags: Taken. */
  Link = 22,
  /** A ship. Its rule acts, at toX, toY. */
  ShipRule = 23,
  /** A site. */
  SiteOpens = 24,
  /** A site. */
  SiteStarts = 25,
  /** A site. flags: Taken, when its task was done. */
  SiteCloses = 26,
  /** A site. It pays one pilot; value: the XP. */
  SiteReward = 27,
  /** A map. Its hazard begins. */
  MapHazard = 28,
  /** A depth. Its rule acts, at toX, toY. */
  DepthRule = 29,
  /** value: the ceiling. */
  Breach = 30,
}

/** Bits of `GameEvent.flags`. */
export enum EventFlag {
  Evolved = 1,
  Critical = 2,
  Elite = 4,
  Boss = 8,
  Absorbed = 16,
  /** With `Evolved`: the evolution is the second. */
  SecondEvolution = 32,
  Taken = 64,
}
