// Perks, and the relics and links that are made of them. So are ships' rules, maps' hazards, depths and traits.
import { MAX_PERKS_PER_LINK, MAX_PERKS_PER_RELIC } from "../../../assembly/abi.ts";
import { anyOf, artName, color, flag, ICON, list, NAMED, oneOf, optional, orElse } from "./fields.ts";
import { rate, real, record, ref, shown, ticks, whole } from "./fields.ts";
import { PARTS } from "./parts.ts";

export const BONUS = record("Bonus", {
  stat: ref("stats", "The stat that it changes."),
  amount: real(-1e4, 1e4, "Added to the stat."),
});

export const PERK = record("Perk", {
  on: orElse("always", oneOf(PARTS.Trigger, "What it waits for.")),
  every: orElse(1, whole(1, 10000, "How many of those it takes; for travel, how many pixels.")),
  rest_s: orElse(0, ticks(0, 600, "The least time between two firings.")),
  uses: orElse(0, whole(0, 100, "How often it can fire in a run, or 0 for no limit.")),

  when: orElse("always", oneOf(PARTS.Condition, "While this fails it does nothing, and loses what it has counted.")),
  after_s: orElse(0, ticks(0, 60, "How long the condition must have held.")),
  hull: orElse(0.5, real(0, 1, "The share of the hull that hull_below and hull_above compare with.")),
  near_px: orElse(0, real(0, 300, "What counts as near the ship.")),
  per: orElse("once", oneOf(PARTS.Counter, "What a lasting effect without a trigger counts once for.")),
  most: orElse(1, whole(1, 100, "How often a lasting effect can count; for shield, the most that it builds up.")),

  forms: anyOf(PARTS.Form, "Only weapons that fire one of these forms."),
  element: optional(ref("elements", "Only weapons of this element.")),
  first: orElse(false, flag("Only the weapon in the first slot.")),
  others: orElse(false, flag("Every weapon but those that forms, element and first choose.")),
  victims: anyOf(PARTS.Victim, "Only enemies that are one of these."),

  effect: oneOf(PARTS.PerkEffect, "What it does."),
  times: orElse(1, real(0, 10, "The effect's factor. One that counts n times is 1 + n (times - 1).")),
  amount: orElse(0, real(0, 1000, "Shots, pierce, hull, shield, twins, or damage at the first wave's strength.")),
  on_hit: anyOf(PARTS.OnHit, "What afflict adds to hits, or what the hits of a blast or field do."),
  weapon: optional(ref("weapons", "What it casts, or whose element and look its field has.")),
  radius_px: orElse(0, real(0, 400, "The size of its blast, field, bullets, shells or mines.")),
  for_s: orElse(0, ticks(0, 60, "How long a field or a triggered lasting effect lasts; what recharge takes off.")),

  score: orElse(10, real(-200, 200, "Its part of the card's score if it suits the whole build. A price's is below 0.")),

  count: orElse(1, whole(1, 64, "How many enemies, bullets, shells or mines it sends.")),
  enemy: optional(ref("enemies", "What it summons.")),
  elite: orElse(false, flag("What it summons are elites.")),
  away_px: orElse(0, real(0, 800, "How far from the trigger's place its enemies, shells or mines come.")),
  speed_px_per_s: orElse(0, rate(0, 900, "The speed of a volley or a storm.")),
});

export const perks = (least: number, most: number): ReturnType<typeof list<typeof PERK.fields>> =>
  list(["perk", "perks"], PERK, least, most);

export const RELIC = record("Relic", {
  ...NAMED,
  price: shown(NAMED.text.schema.describe("What it costs the player, as text is what it gives.")),
  ...ICON,
  shape: artName("shapes", "The emblem that shows when it acts. By default, the shape with its icon's name."),
  color: orElse("#ffd34d", shown(color)),
  sound: artName("sounds", "Heard when it is taken and when it acts. By default, the sound with its icon's name."),
  bonuses: orElse([], list(["bonus", "bonuses"], BONUS, 0, 16)),
  score: orElse(0, real(-200, 200, "Its score before those of its perks.")),
  perks: perks(0, MAX_PERKS_PER_RELIC),
});

/** Its id is that of the weapon that it casts. The card names the weapon whose doings its perks count. */
export const LINK = record("Link", {
  ...NAMED,
  ...ICON,
  perks: perks(1, MAX_PERKS_PER_LINK),
});
