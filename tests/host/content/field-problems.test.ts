import { test } from "vitest";
import { checkBible } from "../../../host/content/bible.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { byId } from "../../assembly/support/content.ts";
import { editedBible, expectRefusal } from "../support.ts";

type Edit = (bible: Bible) => unknown;

const map =
  (fields: object): Edit =>
  (b) =>
    Object.assign(b.maps[1]!, fields);
const site =
  (fields: object): Edit =>
  (b) =>
    Object.assign(b.sites[0]!, fields);
const feat =
  (fields: object): Edit =>
  (b) =>
    Object.assign(b.feats[0]!, fields);
const trait =
  (perk: object): Edit =>
  (b) =>
    Object.assign(b.traits[0]!, { text: "", perks: [perk] });
const depth =
  (perk: object): Edit =>
  (b) =>
    Object.assign(b.depths[0]!, { text: "", perks: [perk] });
const SUMMONS = { on: "time", rest_s: 5, effect: "summon" };

test.each<[string, Edit, string, string]>([
  ["bodies that leave no gap", map({ plot_px: 300, gap_px: 100, most_body_px: 101 }), "maps[1].most_body_px", "to 100"],
  ["bodies whose most is below their least", map({ least_body_px: 60, most_body_px: 50 }), "most_body_px", "least"],
  ["a gap that a boss would block", map({ gap_px: 50 }), "maps[1].gap_px", "100"],
  ["a map's boss that is no boss", map({ bosses: [{ enemy: "mite" }] }), "maps[1].bosses[0].enemy", "a boss"],
  ["a last boss that is no boss", map({ last_boss: "mite" }), "maps[1].last_boss", "a boss"],
  ["a native that does not exist", map({ natives: [{ enemy: "yeti", weight: 1 }] }), "natives[0].enemy", '"yeti"'],
  ["a native that is a boss", map({ natives: [{ enemy: "ram", weight: 1 }] }), "natives[0].enemy", "no boss"],
  ["a stand-in that is a boss", map({ swaps: [{ enemy: "mite", becomes: "ram" }] }), "swaps[0].becomes", "no boss"],
  ["a map behind an unknown feat", map({ needs_feat: "luck" }), "maps[1].needs_feat", '"luck"'],
  ["a first map behind a feat", (b) => (b.maps[0]!.needs_feat = b.feats[0]!.id), "maps[0].needs_feat", "always open"],
  ["a stage on an unknown map", (b) => (byId(b.modes, "story").stages[0]!.map = "moon"), "stages[0].map", '"moon"'],
  ["a site with an unknown task", site({ task: "sing" }), "sites[0].task", "hold"],
  ["a site with an unknown reward", site({ reward: "fame" }), "sites[0].reward", "crystals"],
  ["a site without a goal", site({ goal: 0 }), "sites[0].goal", "found 0"],
  ["a site that wakes an unknown enemy", site({ wakes: "yeti" }), "sites[0].wakes", '"yeti"'],
  ["a trait with a pilot's effect", trait({ effect: "haste", times: 2 }), "traits[0].perks[0].effect", "in a trait"],
  ["a trait with a pilot's trigger", trait({ ...SUMMONS, enemy: "mite", on: "gem" }), "perks[0].on", "in a trait"],
  ["a trait that summons elites", trait({ ...SUMMONS, enemy: "mite", elite: true }), "perks[0].elite", "in a trait"],
  ["a rule that summons nothing", depth(SUMMONS), "depths[0].perks[0].enemy", "summon"],
  ["a rule that summons a boss", depth({ ...SUMMONS, enemy: "ram" }), "depths[0].perks[0].enemy", "no boss"],
  ["a feat with an unknown measure", feat({ measure: "style" }), "feats[0].measure", '"style"'],
  ["an item behind an unknown feat", (b) => (b.meta_upgrades[0]!.needs_feat = "luck"), "[0].needs_feat", '"luck"'],
  ...["mode", "difficulty", "map", "ship", "relic", "element", "weapon", "site"].map(
    (key): [string, Edit, string, string] => [
      `a feat's unknown ${key}`,
      feat({ [key]: "zed" }),
      `feats[0].${key}`,
      '"zed"',
    ],
  ),
])("%s is refused, with its place and cause", (_what, edit, place, cause) =>
  expectRefusal(() => checkBible(editedBible(edit), "mine.json"), "BAD_BIBLE", place, cause),
);
