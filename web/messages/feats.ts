import { messages } from "../language/current.ts";

export const FEATS = messages("feats", {
  name: "Feats",
  title: "FEATS",
  shelves: "Shelves",
  all: "ALL",
  nearest: "NEAREST",
  withRewards: "REWARDS",
  earnedShelf: "EARNED",
  none: "None yet.",
  tally: "{earned, number} of {feats, number}",
  progress: "{progress, number}\u00a0/ {goal, number}",
  earned: "Earned",
  opensMap: "Opens {map}",
  opensItem: "Puts {item} on sale",
  justEarned: "Feat earned: {feat}",
  justEarnedMany: "{feats, plural, one {# feat earned} other {# feats earned}}. See FEATS on the title.",
});
