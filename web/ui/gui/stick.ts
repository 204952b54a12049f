// The floating stick under a steering finger.
import type { Point } from "../../input/intents.ts";
import { STICK_RADIUS_PX, type TouchStick } from "../../input/steering.ts";
import { icon } from "../widgets.ts";
import type { Picture } from "./renderer.ts";

const RING = icon("stick-ring", { tone: "muted" });
const KNOB = icon("stick-knob", { tone: "accent" });

export function stickPictures({ origin, knob }: TouchStick, pxPerUnit: number): Picture[] {
  const picture = (widget: typeof RING, { x, y }: Point, radiusPx: number): Picture => {
    const side = (2 * radiusPx) / pxPerUnit;
    const rect = { x: (x - radiusPx) / pxPerUnit, y: (y - radiusPx) / pxPerUnit, width: side, height: side };
    return { owner: widget, root: { widget, key: "", rect, children: [] }, focus: undefined };
  };
  return [picture(RING, origin, STICK_RADIUS_PX * 1.15), picture(KNOB, knob, STICK_RADIUS_PX / 2)];
}
