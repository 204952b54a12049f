import { messages } from "../language/current.ts";

export const LAUNCH = messages("launch", {
  ownedShip: "{about} Starts with {weapon}.",
  lockedShip: "{about} Starts with {weapon}. Unlock it in the shop.",
  suggestion: "This device should hold {enemies, number}.",
  name: "Launch",
  rules: "Rules",
  difficulty: "Difficulty",
  launch: "LAUNCH",
  ship: "Ship",
  measuring: "Measuring this device…",
  enemies: "Enemies",
});
