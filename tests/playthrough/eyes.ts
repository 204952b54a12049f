// What a player sees of the field. Without `?dev` the page shows it only as pixels, so this overhears the worker.
import type { Page } from "@playwright/test";
import { Layer } from "../../assembly/abi.ts";
import { splitFrame, unpackFrame } from "../../host/run/frame.ts";
import { LAYOUTS } from "../../host/wasm/records.ts";
import type { Point } from "../../web/input/intents.ts";

const WARY_PX = 110;

/** Call it before the page loads. */
export async function openEyes(page: Page): Promise<void> {
  await page.addInitScript(`window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        const frame = data.value?.picture?.frame;
        if (frame) window.lastFrame = new Uint8Array(frame.slice(0));
      });
    }
  }`);
}

/** Towards the beacon, else the nearest pickup, and away from what is close. It is a unit vector, or zero. */
export async function wayToFly(page: Page): Promise<Point> {
  const bytes: Uint8Array = await page.evaluate("window.lastFrame");
  const { layer, x, y } = unpackFrame(splitFrame(new Uint8Array(bytes).buffer), LAYOUTS);
  const ship = layer.indexOf(Layer.Pilot);
  const things = Array.from(layer, (on, at) => ({ on, x: x[at]! - x[ship]!, y: y[at]! - y[ship]! }))
    .map((thing) => ({ ...thing, px: Math.hypot(thing.x, thing.y) || 1 }))
    .sort((a, b) => a.px - b.px);
  const [goal] = [Layer.Beacon, Layer.Pickup, Layer.Enemy].flatMap((on) => things.filter((thing) => thing.on === on));
  const way = goal ? { x: goal.x / goal.px, y: goal.y / goal.px } : { x: 0, y: 0 };
  for (const thing of things.filter(({ on, px }) => px < WARY_PX && (on === Layer.Enemy || on === Layer.Hazard))) {
    const fear = (3 * (1 - thing.px / WARY_PX)) / thing.px;
    way.x -= thing.x * fear;
    way.y -= thing.y * fear;
  }
  const length = Math.hypot(way.x, way.y) || 1;
  return { x: way.x / length, y: way.y / length };
}
