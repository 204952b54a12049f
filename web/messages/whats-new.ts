import { messages } from "../language/current.ts";

export const WHATS_NEW = messages("whats-new", {
  buttonTwice: "On-screen button, twice",
  button: "On-screen button",
  price: "FROM {gold, number} GOLD",
  aboutReroll:
    "Swap a level-up's cards for new ones. Buy it in the shop's Utility tab. Daily, Clip and the tutorial are flown without it.",
  aboutSkip:
    "Want none of the cards? Pass, and get {share, number, percent} of the XP bar back towards your next level.",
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
