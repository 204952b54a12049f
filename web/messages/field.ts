// Maps, depths and sites, wherever they are shown.
import { messages } from "../language/current.ts";

export const FIELD = messages("field", {
  map: "Map",
  depth: "Depth",
  depthNumber: "Depth {depth, number}",
  depthAndRule: "{depth, number} · {rule}",
  mapAndDepth: "{map} · Depth {depth, number}",
  surface: "No added rules. Each win opens the next depth.",
  aboutDepth:
    "{rule}{earlier, plural, =0 {} =1 { The rule of depth 1 stays.} other { The rules of depths 1 to # stay.}} Gold +{gold, number, percent}.",
  lockedMap: "{map} is not open yet. The feat {feat} opens it: {task}",
  lockedDepth: "Depth {depth, number} is not open yet. A win at depth {before, number} opens it.",
  inForce: "THE FIELD",
  xp: "+{levels, number, ::.#} LV",
  xpAndCrystals: "+{levels, number, ::.#} LV · +{amount, number} {element}",
  xpAndGold: "+{levels, number, ::.#} LV · +{amount, number} gold",
  xpAndRepair: "+{levels, number, ::.#} LV · +{amount, number} hull",
  hazardOf: "Hazard of {map}",
  dealName: "Today's deal",
  dealtShip: "SHIP",
  dealtMap: "MAP",
  dealtRelic: "RELIC",
  dealtRule: "RULE",
  badDepth: "?depth={value} is ignored. Allowed: a whole number from 0 to {most, number}.",
  lockedPreset: "?{name}={value} is ignored. {why}",
});
