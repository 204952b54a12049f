import { expect, it } from "vitest";
import { FlashMeter, SAMPLES } from "../../../web/app/mods/flash-meter.ts";

type Color = readonly [number, number, number];
const WHITE: Color = [255, 255, 255];
const RED: Color = [200, 0, 0];
const DIM: Color = [77, 77, 77];

/** How many flashes have begun when the meter first objects, if it does within three seconds. */
function flashesSeen(color: Color, hz: number, share = 1, isSmooth = false): number | undefined {
  const meter = new FlashMeter();
  for (let frame = 0; frame < 180; frame++) {
    const phase = (frame * hz) / 60;
    const light = isSmooth ? (1 - Math.cos(2 * Math.PI * phase)) / 2 : Number(phase % 1 >= 0.5);
    const line = new Uint8Array(4 * SAMPLES.width);
    for (let x = 0; x < SAMPLES.width * share; x++)
      line.set(
        color.map((channel) => channel * light),
        4 * x,
      );
    const pixels = Buffer.concat(Array(SAMPLES.height).fill(line));
    if (meter.isFlashing(pixels, frame / 60)) return Math.round(phase);
  }
  return undefined;
}

it.each([3.5, 5, 15, 30])("objects to %d flashes a second before the fourth", (hz) => {
  expect(flashesSeen(WHITE, hz)).toBe(3);
});

it("objects to red, to a quarter of the picture, and to a smooth pulse", () => {
  expect([flashesSeen(RED, 6), flashesSeen(WHITE, 6, 1 / 4), flashesSeen(WHITE, 6, 1, true)]).toEqual([3, 3, 3]);
});

it("allows two flashes a second, and white that has been dimmed", () => {
  expect([flashesSeen(WHITE, 2), flashesSeen(DIM, 10)]).toEqual([undefined, undefined]);
});
