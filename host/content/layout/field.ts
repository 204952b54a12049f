// The records that make up where a run is flown: maps, sites, elites' traits and the depths.
import { MAX_PERKS_PER_RULE } from "../../../assembly/abi.ts";
import { z } from "zod";
import { artName, color, flag, ICON, list, LOOK, NAMED, oneOf, optional, orElse, rate, real } from "./fields.ts";
import { record, ref, shown, ticks, turns, whole, word } from "./fields.ts";
import { PARTS, REWARDS } from "./parts.ts";
import { perks } from "./perks.ts";

const NATIVE = record("Native", {
  enemy: ref("enemies", "What lives here."),
  weight: real(0.001, 1000, "Its share of the arrivals, in a wave that has it as a guest."),
  from_s: orElse(0, ticks(0, 14400, "How far into a run it first comes.")),
  surges: orElse(false, flag("It may also make up a surge.")),
});

const SWAP = record("Swap", {
  enemy: ref("enemies", "What a stage names."),
  becomes: ref("enemies", "What comes instead."),
});

const MAP_BOSS = record("MapBoss", { enemy: ref("enemies", "A boss.") });

export const MAP = record("Map", {
  ...NAMED,
  ...ICON,
  colors: shown(z.tuple([color, color]).describe("The two hues of its nebula.")),
  music: artName("scores", "By default, the score with its id."),
  needs_feat: shown(word.optional().describe("The feat that opens it in the page.")),
  hazard: shown(NAMED.text.schema.default("").describe("What its perks do, for players.")),
  shape: artName("shapes", "What is drawn on each body of its terrain."),
  color: orElse("#8fa3c8", shown(color)),
  plot_px: orElse(500, real(260, 4000, "Space is cut into squares of this size, each with one body at most.")),
  body_chance: orElse(0, real(0, 1, "How many of them have one.")),
  least_body_px: orElse(40, real(20, 600, "The radius of the smallest.")),
  most_body_px: orElse(100, real(20, 600, "Of the largest.")),
  gap_px: orElse(150, real(100, 1000, "The narrowest way between two bodies.")),
  perks: orElse([], perks(0, MAX_PERKS_PER_RULE)),
  natives: orElse([], list(["native", "natives"], NATIVE, 0, 31)),
  swaps: orElse([], list(["swap", "swaps"], SWAP, 0, 8)),
  bosses: orElse([], list(["boss", "map_bosses"], MAP_BOSS, 0, 16)),
  last_boss: optional(ref("enemies", "The boss whose death wins a run here.")),
});

export const SITE = record("Site", {
  ...NAMED,
  ...LOOK,
  from_s: orElse(0, ticks(0, 14400, "How far into a run it first appears.")),
  radius_px: real(30, 600, "A ship within this starts it, holds it, or passes its gate."),
  task: oneOf(PARTS.SiteTask, "What it asks for."),
  goal: whole(1, 10000, "Seconds, gates, kills, or kills of elites."),
  limit_s: ticks(1, 600, "How long there is for that."),
  hop_px: orElse(400, real(100, 2000, "From one gate to the next.")),
  drift_px_per_s: orElse(0, rate(0, 300, "How fast it moves once it is started.")),
  beam_px: orElse(0, real(0, 600, "How far its beam reaches each way; 0 for none.")),
  beam_sweep_deg: orElse(30, turns(0, 180, "How far the beam turns in a second.")),
  beam_damage: orElse(0, real(0, 1e4, "What the beam does to ships, and at the first wave's strength to enemies.")),
  wakes: optional(ref("enemies", "What comes when it is started.")),
  count: orElse(1, whole(1, 3000, "How many.")),
  elite: orElse(false, flag("They are elites.")),
  hp_times: orElse(1, real(0, 1000, "Multiplies their hit points, on top of the wave.")),
  away_px: orElse(350, real(0, 1500, "How far from the site they come.")),
  toll: orElse(
    0,
    real(0, 0.9, "The share of its whole hull that starting it costs each ship. It never takes the last point."),
  ),
  levels: real(0, 10, "The XP that it gives each pilot, in whole bars."),
  reward: orElse("xp", oneOf(REWARDS, "What else it gives.")),
  amount: orElse(0, whole(0, 9999, "Crystals, gold or hull.")),
});

export const TRAIT = record("Trait", { ...NAMED, ...LOOK, perks: perks(1, MAX_PERKS_PER_RULE) });

/** The rule that one depth adds to those before it. */
export const DEPTH = record("Depth", {
  ...NAMED,
  hp_times: orElse(1, real(0.1, 3, "Multiplies enemies' hit points.")),
  gold_times: orElse(1, real(0, 3, "Multiplies gold.")),
  perks: orElse([], perks(0, MAX_PERKS_PER_RULE)),
});
