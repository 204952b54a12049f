/**
 * The words that a bible can combine, each of which names a piece of code in the core. The core's enums are generated
 * from these lists, so a word's place in its list is its number in the pack.
 */
export const PARTS = {
  /** Where a weapon's shots begin, and which way they face. */
  Emitter: ["aimed", "radial", "ship", "rear", "target", "line", "across", "broadside"],
  /** How a shot moves. */
  Motion: [
    "still",
    "straight",
    "homing",
    "boomerang",
    "orbit",
    "spiral",
    "attached",
    "sweep",
    "brake",
    "swell",
    "rebound",
    "tow",
    "swing",
    "track",
    "spin",
    "slide",
  ],
  /** What a shot is, and so how it finds its victims. The first ten are the ABI's `ShotForm`. */
  Form: [
    "bolt",
    "missile",
    "blade",
    "disc",
    "beam",
    "field",
    "mine",
    "meteor",
    "turret",
    "shard",
    "pulse",
    "chain",
    "coil",
  ],
  /** What a hit does besides damage. These are bits. */
  OnHit: [
    "burn",
    "slow",
    "stun",
    "knock",
    "pull",
    "expose",
    "leech",
    "explode",
    "shatter",
    "arc",
    "bounce",
    "pool",
    "rend",
    "exploit",
    "rupture",
    "parry",
    "gather",
  ],
  Targeting: ["nearest", "strongest", "crowd", "forward"],
  Movement: ["chase", "weave", "standoff", "circle"],
  Pattern: ["charge", "fan", "ring", "detonate", "blink", "summon", "heal", "shield", "mortar", "mine"],
  Formation: ["pack", "ring", "wall", "flood", "ambush"],
  Director: ["waves", "swarm"],
  UpgradeEffect: ["stat", "repair", "gold", "shield"],
  ShopEffect: ["stat", "unlock_weapon", "unlock_ship", "levelup_rerolls", "unlock_relic"],
  /** What a perk waits for. */
  Trigger: ["always", "time", "travel", "graze", "fire", "hit", "critical", "kill", "gem", "hurt", "down", "skip"],
  /** What must be so for a perk to work. */
  Condition: ["always", "still", "moving", "straight", "turning", "hull_below", "hull_above", "unhurt", "clear"],
  /** What a perk without a trigger counts once for. */
  Counter: ["once", "empty_slot", "element", "nearby", "lost_hull"],
  /** Which enemies a perk is about. */
  Victim: ["common", "elite", "boss", "near", "far", "burning", "slowed", "stunned", "exposed"],
  /** What a perk does. `perk-problems.ts` says which of these last, and which happen at once. */
  PerkEffect: [
    ...["damage", "haste", "area", "duration", "count", "pierce", "afflict", "hit_damage"],
    ...["speed", "harm", "mending", "spawns"],
    ...["cast", "blast", "field", "mend", "shield", "drain", "recharge", "revive"],
    ...["horde_speed", "bosses"],
    ...["summon", "volley", "shells", "mines", "storm"],
  ],
  /** What a site asks for. */
  SiteTask: ["hold", "travel", "kill", "hunt"],
  StatGroup: ["ship", "mod"],
  /** The bible lists exactly these stats, in this order. */
  Stat: [
    "damage",
    "haste",
    "area",
    "duration",
    "multishot",
    "crit",
    "hull",
    "regen",
    "armor",
    "speed",
    "magnet",
    "insight",
    "greed",
    "catalyst",
    "lingering",
    "stasis-web",
    "volatile",
    "retaliate",
    "executioner",
  ],
  /** The bible lists exactly these pickups, in this order. */
  Loot: ["gem", "gold", "repair", "magnet", "bomb"],
} as const;

/** The ABI's `Ruleset`, `Reward` and `Objective`, as a bible spells them. */
export const RULESETS = ["crystals", "reactions"] as const;
export const REWARDS = ["xp", "crystals", "gold", "repair"] as const;
export const OBJECTIVES = ["survive", "kill", "collect", "level", "travel", "hold", "react", "hunt"] as const;

/** An enemy makes its decisions, and its statuses run down, once in this many ticks. */
export const BEAT_TICKS = 8;
