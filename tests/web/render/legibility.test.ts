// The measures of `npm run legibility`, on pictures whose answers are known.
import { expect, test } from "vitest";
import { mostFlashesPerSecond, readPicture } from "../../e2e/probes/legibility.ts";

const SIDE = 120;
const SPOT = { x: 60, y: 60, radius: 6 };

function picture(greyAt: (x: number, y: number) => number) {
  const data = Uint8ClampedArray.from({ length: SIDE * SIDE * 4 }, (_, at) =>
    greyAt((at >> 2) % SIDE, Math.floor((at >> 2) / SIDE)),
  );
  return readPicture({ data, width: SIDE, height: SIDE }, [SPOT], []);
}

const dotOn = (ground: number) => picture((x, y) => (Math.hypot(x - SPOT.x, y - SPOT.y) < 8 ? 255 : ground));

test("white on black has the greatest contrast, and white on white none", () => {
  expect(dotOn(0).shotContrasts[0]).toBeCloseTo(21);
  expect(dotOn(255).shotContrasts[0]).toBeCloseTo(1);
});

test("a white quarter is a quarter blown out, and a light grey one is not", () => {
  expect(picture((x) => (x < SIDE / 4 ? 255 : 0)).blownOut).toBe(0.25);
  expect(picture((x) => (x < SIDE / 4 ? 210 : 0)).blownOut).toBe(0);
});

test("a large area that blinks five times a second counts, and a small one does not", () => {
  const blinking = (side: number) => {
    const [on, off] = [picture((x, y) => (x < side && y < side ? 255 : 0)), picture(() => 0)];
    return Array.from({ length: 60 }, (_, frame) => (frame % 6 < 3 ? on : off));
  };
  expect(mostFlashesPerSecond(blinking(30), 30)).toBe(5);
  expect(mostFlashesPerSecond(blinking(4), 30)).toBe(0);
});
