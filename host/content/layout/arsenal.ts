// The records that make up a pilot's side: elements, stats, ships, weapons, upgrades and the shop.
import { z } from "zod";
import {
  EVOLUTION,
  MAX_MODS_PER_WEAPON,
  MAX_PERKS_PER_SHIP,
  MAX_RULES_PER_WEAPON,
  NONE,
  SECOND_EVOLUTION,
} from "../../../assembly/abi.ts";
import { anyOf, artName, child, choice, color, flag, ICON, list, LOOK, NAMED, oneOf, optional } from "./fields.ts";
import { orElse, placesById, rate, real, record, ref, type Scope, shown, ticks, turns, whole, word } from "./fields.ts";
import { PARTS } from "./parts.ts";
import { BONUS, perks } from "./perks.ts";

export const ELEMENT = record("Element", {
  ...NAMED,
  ...ICON,
  shape: artName("shapes", "What an enemy with its aura wears. By default, the shape with its icon's name."),
  sound: artName("sounds", "Its half of a reaction's sound. By default, the sound with its id."),
  color: shown(color),
});

export const STAT = record("Stat", {
  ...NAMED,
  format: shown(z.enum(["percent", "number"]).describe("A percent stat of 1.2 reads as 120%.")),
  group: oneOf(PARTS.StatGroup, "A ship's own figure, or the strength of a transformative mod."),
  base: real(0, 1e4, "Its value before ships, purchases and cards."),
  floor: orElse(0, real(0, 1e4, "No trade-off takes it below this.")),
  cap: real(0, 1e4, "No card takes it above this."),
  weight: real(0.001, 1e4, "A card's score is its magnitude times this."),
  needs_reactions: orElse(false, flag("It does nothing in Crystals.")),
});

export const SHIP = record("Ship", {
  ...NAMED,
  ...LOOK,
  starter: ref("weapons", "The weapon that it begins with."),
  bonuses: list(["bonus", "bonuses"], BONUS, 0, 16),
  rule: shown(NAMED.text.schema.optional().describe("What its perks do, for players.")),
  sound: artName("sounds", "Heard when its rule acts."),
  perks: orElse([], perks(0, MAX_PERKS_PER_SHIP)),
});

const onHit = anyOf(PARTS.OnHit, "What a hit does besides damage.");
const factor = (about: string): ReturnType<typeof orElse<z.ZodNumber>> => orElse(1, real(0.1, 10, about));

const PATCH = record("Patch", {
  ...NAMED,
  emitter: optional(oneOf(PARTS.Emitter, "Replaces the weapon's emitter.")),
  motion: optional(oneOf(PARTS.Motion, "Replaces the weapon's motion.")),
  form: optional(oneOf(PARTS.Form, "Replaces the weapon's form.")),
  on_hit: onHit,
  damage_times: factor("Multiplies the damage."),
  cooldown_times: factor("Multiplies the time between volleys."),
  speed_times: factor("Multiplies the speed."),
  radius_times: factor("Multiplies the size."),
  range_times: factor("Multiplies the range."),
  duration_times: factor("Multiplies how long a shot lasts."),
  extra_count: orElse(0, whole(0, 16, "More shots in a volley.")),
  extra_pierce: orElse(0, whole(0, 100, "More enemies passed through, or more jumps of a chain.")),
  blast_times: factor("Multiplies blast_px alone. radius_times multiplies it too."),
});

/** To the core it is one more patch. */
const EVOLUTION_PATCH = record(PATCH.name, {
  ...PATCH.fields,
  icon: artName("icons", "By default, its weapon's."),
});

function giftsOf({ parent }: Scope): Map<string, number> {
  const gifts = placesById(parent.mods).set("evolve", EVOLUTION);
  const second = parent.second_evolution as { id: string } | undefined;
  return second ? gifts.set(second.id, SECOND_EVOLUTION) : gifts;
}

const RULE = record("Rule", {
  element: ref("elements", "The crystals that count."),
  amount: whole(1, 9999, "How many the wallet must hold."),
  gives: choice(
    SECOND_EVOLUTION,
    MAX_MODS_PER_WEAPON - 1,
    'The id of a mod or of the second evolution, or "evolve" for the first.',
    giftsOf,
  ),
});

export const WEAPON = record("Weapon", {
  ...NAMED,
  ...ICON,
  look: artName("weapon_looks", "How its shots are dressed. By default, the look with its icon's name."),
  sound: artName("sounds", "What its firing sounds like. By default, its look's sound."),
  element: ref("elements", "The aura that its hits leave in Reactions, and its colour."),
  emitter: oneOf(PARTS.Emitter, "Where its shots begin."),
  motion: oneOf(PARTS.Motion, "How they move."),
  form: oneOf(PARTS.Form, "What they are."),
  on_hit: onHit,
  damage: real(0, 1e5, "Per hit."),
  cooldown_s: ticks(0.05, 60, "The time between volleys."),
  count: orElse(1, whole(1, 16, "Shots in a volley.")),
  spread_deg: orElse(10, turns(0, 180, "The angle between the shots of an aimed volley.")),
  speed_px_per_s: orElse(0, rate(0, 1200, "How fast a shot moves.")),
  radius_px: real(1, 600, "The size of a shot."),
  range_px: real(
    10,
    1500,
    "How far it looks for a target; also the length of a beam or a line, and where a shot rebounds.",
  ),
  duration_s: orElse(0, ticks(0, 30, "How long a shot lasts, or how long a meteor falls.")),
  pierce: orElse(0, whole(0, 100, "How many enemies a shot passes through, or how often a chain jumps.")),
  blast_px: orElse(
    50,
    real(1, 600, "The radius of its explosions, pools and orbit, and the reach of a chain's jumps."),
  ),
  mods: list(["mod", "mods"], PATCH, 0, MAX_MODS_PER_WEAPON),
  evolution: child("evolutions", EVOLUTION_PATCH),
  rules: list(["rule", "thresholds"], RULE, 0, MAX_RULES_PER_WEAPON),
  second_evolution: optional(child("second_evolutions", EVOLUTION_PATCH)),
});

export const UPGRADE = record("Upgrade", {
  ...NAMED,
  ...ICON,
  effect: orElse("stat", oneOf(PARTS.UpgradeEffect, "Any effect but stat makes it a filler.")),
  stat: optional(ref("stats", "The stat that it raises.")),
  magnitude: real(0.001, 1e4, "How much it adds."),
});

export const AIM = record("Aim", { ...NAMED, ...ICON, targeting: oneOf(PARTS.Targeting, "How targets are chosen.") });

export const REACTION = record("Reaction", {
  ...NAMED,
  look: artName("reaction_looks", 'By default, the look named for its elements in alphabetical order: "cold-fire".'),
  first: ref("elements", "One of the pair. Their order does not matter."),
  second: ref("elements", "The other."),
  on_hit: onHit,
  damage_times: real(0, 20, "Its damage, as a multiple of the hit that set it off."),
  radius_px: real(1, 400, "How far it reaches."),
});

const SHOP_TARGETS: Record<string, string> = {
  stat: "stats",
  unlock_weapon: "weapons",
  unlock_ship: "ships",
  unlock_relic: "relics",
};

export const SHOP_ITEM = record("ShopItem", {
  ...NAMED,
  ...ICON,
  category: shown(z.enum(["Pilot", "Arsenal", "Ships", "Relics", "Utility"]).describe("The shop's tab.")),
  archetype: shown(z.enum(["stat", "unlock", "utility"])),
  effect: oneOf(PARTS.ShopEffect, "What owning it does."),
  target: optional(
    choice(NONE, 255, "The stat, weapon, ship or relic that the effect is about.", ({ bible, entry }) =>
      placesById(bible[SHOP_TARGETS[entry.effect as string] ?? ""] ?? []),
    ),
  ),
  magnitude: real(0, 100, "The effect of each level."),
  max_level: whole(1, 20, "How often it can be bought."),
  base_cost: shown(z.number().min(0).max(1e5).describe("The price of the first level, in gold.")),
  cost_growth: shown(z.number().min(1).max(10).describe("Each level costs this many times the one before.")),
  needs_feat: shown(word.optional().describe("The feat that puts it on sale.")),
});
