import { messages } from "../language/current.ts";

export const SHOP = messages("shop", {
  refundAllHelp: "You give up every purchase and get back all {gold, number} gold that you paid.",
  refund: "REFUND {gold, number}",
  name: "Shop",
  title: "SHOP",
  categories: "Categories",
  empty: "Nothing is for sale.",
  refundAll: "REFUND ALL",
  askRefundAll: "Refund everything?",
  pricedItem: "{item}, level {level, number} of {most, number}, {price, number} gold",
  ownedItem: "{item}, level {level, number} of {most, number}, owned",
  buy: "BUY {gold, number}",
  levelOf: "{level} of {most, number}",
  growsWith: "Grows with",
  evolvesInto: "Evolves into",
  maxed: "MAXED",
  owned: "OWNED",
  level: "Level",
  inAll: "In all",
  yourGold: "Your gold",
  toEarn: "Still to earn",
});
