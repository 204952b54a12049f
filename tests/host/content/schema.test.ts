// How a bible's entries must fit together. bible.test.ts covers single fields and the reading of the file.
import { expect, test } from "vitest";
import { checkBible } from "../../../host/content/bible.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { byId } from "../../assembly/support/content.ts";
import { editedBible, expectRefusal } from "../support.ts";

const survival = (bible: Bible) => byId(bible.modes, "survival").stages[0]!;
const script = (bible: Bible) => byId(bible.modes, "tutorial").offers[0]!.cards;

test("checking a checked bible changes nothing", () =>
  expect(checkBible(defaultBible, "mine.json")).toEqual(defaultBible));

test.each<[string, (bible: Bible) => unknown, string, string]>([
  ["a starter that is no weapon", (b) => (b.ships[0]!.starter = "spoon"), "ships[0].starter", "allowed: blaster"],
  [
    "a rule that gives another weapon's mod",
    (b) => (b.weapons[0]!.rules[0]!.gives = "shard"),
    "rules[0].gives",
    "evolve",
  ],
  [
    "two rules with one gift",
    ({ weapons: [w] }) => w!.rules.push({ ...w!.rules[0]! }),
    "weapons[0].rules[8].gives",
    "already",
  ],
  [
    "a mod called evolve",
    ({ weapons: [w] }) => w!.mods.push({ ...w!.mods[0]!, id: "evolve" }),
    "mods[6].id",
    "reserved",
  ],
  ["stats in another order", (b) => b.stats.reverse(), "stats[0].id", '"damage"'],
  ["pickups in another order", (b) => b.pickups.reverse(), "pickups[0].id", '"gem"'],
  ["a stat that begins above its cap", (b) => (b.stats[0]!.base = 9999), "stats[0].base", "its cap"],
  ["a stat upgrade without a stat", (b) => delete b.upgrades[0]!.stat, "upgrades[0].stat", "is missing"],
  ["too few fillers", (b) => b.upgrades.pop(), "upgrades", "found 2 fillers"],
  ["a shop item without its target", (b) => delete b.meta_upgrades[0]!.target, "meta_upgrades[0].target", "is missing"],
  [
    "a shop item with the wrong kind of target",
    (b) => (b.meta_upgrades[0]!.target = "orbit"),
    "[0].target",
    "allowed: damage",
  ],
  [
    "one pair with two reactions",
    ({ reactions: [a, b] }) => Object.assign(b!, { first: a!.second, second: a!.first }),
    "reactions[1]",
    "already",
  ],
  [
    "bundles whose most is below their least",
    (b) => Object.assign(b.rules, { bundle_min: 5, bundle_max: 4 }),
    "bundle_max",
    "bundle_min",
  ],
  ["a split into nothing", (b) => delete byId(b.enemies, "splitter").splits_into, ".splits_into", "is missing"],
  ["a summons of nothing", (b) => delete byId(b.enemies, "hive").attacks[0]!.minion, "attacks[0].minion", "is missing"],
  ["a warning under half a second", (b) => (byId(b.enemies, "lancer").attacks[0]!.warn_s = 0.4), "warn_s", "0.5"],
  ["phases out of order", (b) => byId(b.enemies, "ram").attacks.reverse(), ".phase", "in order"],
  ["waves out of order", (b) => survival(b).waves.reverse(), "waves[1].from_s", "in order"],
  ["a mode with two sets of stages", (b) => (byId(b.modes, "clip").stages_of = "story"), "modes[", "both"],
  [
    "a reaction of one element",
    (b) => (b.reactions[0]!.second = b.reactions[0]!.first),
    "reactions[0].second",
    "twice",
  ],
  ["a mode with nothing to play", (b) => delete byId(b.modes, "daily").stages_of, "modes[", "no stage"],
  [
    "a scripted card that does not exist",
    (b) => (script(b)[1] = "weapon:spoon"),
    "offers[0].cards[1]",
    'no weapon "spoon"',
  ],
  ["a scripted card that comes twice", (b) => script(b).fill("damage"), "offers[0].cards[1]", "already"],
])("%s is refused, with its place and cause", (_what, edit, place, cause) =>
  expectRefusal(() => checkBible(editedBible(edit), "mine.json"), "BAD_BIBLE", place, cause),
);
