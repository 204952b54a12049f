import { readFileSync } from "node:fs";
import type { Pins } from "../pins/pins.ts";
import { shippedFile } from "./paths.ts";

export const PINS_PATH = "data/pins.json";

export function shippedPins(): Pins {
  return JSON.parse(readFileSync(shippedFile(PINS_PATH), "utf8")) as Pins;
}
