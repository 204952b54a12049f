// The records that make up what a pilot meets: enemies, what they drop, and the modes that send them.
import { z } from "zod";
import { MAX_ENEMIES, MAX_LEVEL, OFFER_SIZE } from "../../../assembly/abi.ts";
import {
  artName,
  beats,
  child,
  color,
  flag,
  list,
  LOOK,
  NAMED,
  oneOf,
  optional,
  orElse,
  rate,
  real,
} from "./fields.ts";
import { record, ref, shown, ticks, turns, whole, type Field } from "./fields.ts";
import { OBJECTIVES, PARTS, RULESETS } from "./parts.ts";

const scale = (about: string): Field<z.ZodDefault<z.ZodNumber>> => orElse(1, real(0, 1000, about));

/** A switch that only the page reads. */
const trait = (usual: boolean, about: string): Field<z.ZodDefault<z.ZodBoolean>> =>
  shown(z.boolean().default(usual).describe(about));

const ATTACK = record("Attack", {
  pattern: oneOf(PARTS.Pattern, "What it does."),
  phase: orElse(0, whole(0, 7, "The phase that uses it. Phases split the hit points evenly; list them in order.")),
  warn_s: orElse(0.5, beats(0.5, 10, "How long it winds up.")),
  rest_s: beats(0.1, 25, "The pause after it."),
  range_px: real(0, 2000, "How near a pilot must be; also how far a charge or a blink goes."),
  count: orElse(1, whole(1, 64, "Bullets, shells or minions.")),
  spread_deg: orElse(12, turns(0, 180, "The angle between the bullets of a fan.")),
  speed_px_per_s: orElse(0, rate(0, 900, "The speed of a charge or a bullet.")),
  radius_px: orElse(7, real(1, 600, "The size of a bullet, a blast or an aura.")),
  power: orElse(0, real(0, 1e4, "The damage; for heal, the percentage restored.")),
  minion: optional(ref("enemies", "What summon calls.")),
});

export const ENEMY = record("Enemy", {
  ...NAMED,
  ...LOOK,
  boss: orElse(false, flag("Has a health bar, ignores wave scaling, and cannot be stunned, pushed or executed.")),
  hp: real(1, 1e8, "Hit points, before a wave scales them."),
  armor: orElse(0, real(0, 0.9, "The share of each hit that it ignores.")),
  radius_px: whole(4, 100, "Bodies over 12 cost more and are limited in number."),
  speed_px_per_s: rate(0, 400, "How fast it moves."),
  movement: orElse("chase", oneOf(PARTS.Movement, "How it approaches.")),
  keep_px: orElse(0, real(0, 1000, "The distance that standoff and circle hold.")),
  touch_damage: real(0, 1e4, "What touching it costs."),
  xp: whole(0, 1e5, "The worth of its gem."),
  gold: orElse(0, whole(0, 1e5, "Gold that it always drops.")),
  pack: orElse(1, whole(1, 32, "How many arrive together.")),
  splits_into: optional(ref("enemies", "What it leaves when it dies.")),
  split_count: orElse(0, whole(0, 16, "How many of them.")),
  attacks: orElse([], list(["attack", "attacks"], ATTACK, 0, 32)),
});

export const PICKUP = record("Pickup", {
  ...NAMED,
  ...LOOK,
  sound: artName("sounds", "By default, the sound with its id, or else the gem's."),
  chance: real(0, 1, "How often an ordinary enemy drops it."),
  amount: whole(0, 1e6, "Gold in a coin, hull restored by a repair, or a bomb's damage, which grows with the wave."),
  most_in_view: optional(whole(1, 100, "No more drop by chance while this many lie within a view of the kill.")),
});

export const DIFFICULTY = record("Difficulty", {
  ...NAMED,
  hp_times: scale("Multiplies enemies' hit points."),
  damage_times: scale("Multiplies the damage that pilots take."),
  spawn_times: scale("Multiplies the waves' rate."),
  gold_times: scale("Multiplies gold."),
});

const SHARE = record("Share", {
  enemy: ref("enemies", "What comes."),
  weight: real(0.001, 1000, "Its share of the arrivals."),
});

const WAVE = record("Wave", {
  from_s: ticks(0, 14400, "When it takes over, from the start of the stage. List waves in order."),
  spawns_per_s: orElse(0, rate(0, 1000, "How fast enemies arrive. Swarm ignores it.")),
  most_alive: orElse(1000, whole(0, 1e5, "It rests while this many are alive. Swarm ignores it.")),
  hp_times: scale("Multiplies the hit points of all that arrives while it lasts."),
  speed_times: orElse(1, real(0.1, 2, "Multiplies the speed of every enemy but a boss while it lasts.")),
  damage_times: scale("Multiplies the damage that pilots take while it lasts."),
  coin_times: orElse(1, real(0, 100, "Multiplies the chance that a kill leaves gold while it lasts.")),
  mix: list(["share", "shares"], SHARE, 1, 32),
  guests: orElse(0, whole(0, 31, "How many of the map's natives the seed adds to the mix.")),
});

const SURGE = record("Surge", {
  at_s: ticks(0, 14400, "When it comes, from the start of the stage."),
  every_s: orElse(0, ticks(0, 14400, "How often it comes again; 0 for never.")),
  formation: orElse("pack", oneOf(PARTS.Formation, "How it arrives.")),
  enemy: ref("enemies", "What comes."),
  count: orElse(1, whole(1, 3000, "How many.")),
  elite: orElse(false, flag("They are elites.")),
  hp_times: scale("Multiplies their hit points, on top of the wave."),
  from_map: orElse(
    false,
    flag("The map's next boss or one of its natives comes instead, with this enemy's hit points."),
  ),
});

const STAGE = record("Stage", {
  ...NAMED,
  colors: shown(z.tuple([color, color]).describe("The two hues of its nebula.")),
  objective: oneOf(OBJECTIVES, "What ends it."),
  goal: whole(1, 1e6, "Seconds, kills, gems, levels, beacons, reactions or elites."),
  boss: optional(ref("enemies", "Arrives once the objective is met, and must then be killed.")),
  boss_hp_times: scale("Multiplies that boss's hit points."),
  ruleset: optional(oneOf(RULESETS, "Switches the run to this ruleset.")),
  level_cap: orElse(MAX_LEVEL, whole(1, MAX_LEVEL, "XP stops at this level.")),
  xp_times: scale("Multiplies XP."),
  damage_times: scale("Multiplies the damage that pilots take."),
  reward_gold: orElse(0, whole(0, 1e5, "Paid to each pilot at its end.")),
  waves: list(["wave", "waves"], WAVE, 1, 128),
  surges: orElse([], list(["surge", "surges"], SURGE, 0, 128)),
  map: optional(ref("maps", "Switches the run to this map.")),
  boss_from_map: orElse(false, flag("The map's last boss comes instead of boss, with its hit points.")),
  sites_every_s: orElse(0, ticks(0, 3600, "How often two sites appear; 0 for never.")),
  overtime_s: orElse(0, ticks(0, 14400, "From then on enemies grow without end; 0 for never.")),
});

const BREACH = record("Breach", {
  first_horde: whole(1, MAX_ENEMIES, "How many enemies it begins with."),
  doubling_s: ticks(1, 600, "How long the horde takes to double."),
  chain_times: real(0, 0.99, "A kill's blast, as a share of the hit that killed."),
  chain_px: real(1, 100, "Its radius."),
  wave: child("waves", WAVE),
});

const SCRIPTED_OFFER = record("ScriptedOffer", {
  cards: { schema: z.array(z.string()).length(OFFER_SIZE).describe("Three card ids."), packing: { as: "offer" } },
});

export const MODE = record("Mode", {
  ...NAMED,
  director: orElse("waves", oneOf(PARTS.Director, "Waves send enemies at a rate; swarm holds their number.")),
  ruleset: optional(oneOf(RULESETS, "Its own ruleset. Without one, the setup chooses.")),
  uses_shop: flag("Off for a fresh save: the first ship, on the first difficulty, with nothing bought."),
  pays_gold: flag("Whether there is gold to earn."),
  allows_reroll: flag("Whether an offer can be rerolled."),
  allows_skip: flag("Whether an offer can be skipped."),
  is_stored: trait(true, "Off for a mode that leaves nothing on the device: no suspended run, record or replay."),
  seeded_by_date: trait(false, "The page takes its seed from the date, so that everyone flies the same run."),
  teaches: trait(false, "Its stages are lessons, and the title offers it to a new player."),
  showcase: trait(false, "The autopilot flies it behind the title, and ?clip starts it."),
  offers: orElse([], list(["offer", "offers"], SCRIPTED_OFFER, 0, 128)),
  stages: orElse([], list(["stage", "stages"], STAGE, 0, 16)),
  stages_of: optional(ref("modes", "Plays that mode's stages, instead of having its own.")),
  uses_maps: orElse(false, flag("The setup chooses a map and a depth.")),
  deals: orElse(false, flag("The seed deals a ship, a map, a relic and one rule of the depths.")),
  breach: optional(child("breaches", BREACH)),
});
