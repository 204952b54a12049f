import { messages } from "../language/current.ts";

export const WHATS_NEW = messages("whats-new", {
  buttonTwice: "On-screen button, twice",
  button: "On-screen button",
  price: "FROM {gold, number} GOLD",
  aboutReroll:
    "Swap a level-up's cards for new ones. Buy it in the shop's Utility tab. Daily, Clip and the tutorial are flown without it.",
  aboutSkip:
    "Want none of the cards? Pass, and get {share, number, percent} of the XP bar back towards your next level.",
  forks: "TWO EVOLUTIONS",
  aboutForks:
    "Each of the {weapons, number} weapons has more mods than a run affords, and two evolutions. One closes the other.",
  relics: "RELICS",
  aboutRelics: "Kill a boss and choose a relic. Each of the {relics, number} bends a rule, and each has a price.",
  links: "LINKS",
  aboutLinks: "Rare cards that make one of your weapons set off another. Save a reroll for them.",
  trials: "TRIAL FLIGHTS",
  aboutTrials: "Every card is flown before you pick it, and shows what it does to a crowd, a boss and your toughness.",
  ships: "SHIPS WITH RULES",
  aboutShips: "Each of the {ships, number} ships has a rule that changes how you fly it.",
  aim: "FREE AIM",
  aboutAim: "Choose what your weapons aim at in the pause menu. It no longer costs a card.",
  twice: "TWICE",
  pad: "Pad",
  keyboard: "Keyboard",
  touch: "Touch or TV",
  name: "What's New",
  title: "WHAT'S NEW",
  news: "News",
  reroll: "REROLL",
  skip: "SKIP",
  free: "FREE",
  gotIt: "GOT IT",
  shop: "SHOP",
});
