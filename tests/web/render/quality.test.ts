import { describe, expect, it } from "vitest";
import { QualityGovernor } from "../../../web/render/governor.ts";
import { pixelRatioFor, type Quality, QUALITY_LEVELS } from "../../../web/render/quality.ts";

/** The milliseconds that a device's frames take at a level, over and over. */
type Device = (quality: Quality) => readonly number[];

const steady =
  (hz: number): Device =>
  () => [1000 / hz];

/** The level in force after each frame, with the frame's length. */
function play(governor: QualityGovernor, device: Device, seconds: number): { quality: Quality; frameS: number }[] {
  const frames = [];
  for (let timeS = 0; timeS < seconds;) {
    const lengths = device(governor.quality);
    const frameS: number = lengths[frames.length % lengths.length]! / 1000;
    governor.watch(frameS);
    frames.push({ quality: governor.quality, frameS });
    timeS += frameS;
  }
  return frames;
}

const levels = (governor: QualityGovernor, device: Device, seconds: number): Quality[] =>
  play(governor, device, seconds)
    .map(({ quality }) => quality)
    .filter((quality, frame, all) => quality !== all[frame - 1]);

describe("automatic quality", () => {
  it.each<[string, Device]>([
    ["at 50 Hz", steady(50)],
    ["at 60 Hz", steady(60)],
    ["at 144 Hz", steady(144)],
    ["under battery saving", steady(30)],
    ["under battery saving with jitter", () => [30, 36, 33, 38, 29, 34]],
    ["under battery saving that drops a frame a second", () => [...Array<number>(28).fill(33.3), 66.7]],
  ])("stays high %s", (_, device) => {
    expect(levels(new QualityGovernor(), device, 60)).toEqual(["high"]);
  });

  it.each<[string, Device]>([
    ["20 a second", steady(20)],
    ["25 a second", steady(25)],
    ["uneven, at 30 a second on average", () => [16.7, 50]],
    ["mostly two refreshes long", () => [16.7, 33.3, 33.3]],
  ])("drops a level at a time while frames are %s", (_, device) => {
    expect(levels(new QualityGovernor(), device, 60)).toEqual(["high", "medium", "low"]);
  });

  it.each([60, 30])("recovers a level at a time once frames keep up at %i Hz", (hz) => {
    const governor = new QualityGovernor();
    play(governor, steady(15), 10);
    expect(levels(governor, steady(hz), 26)).toEqual(["low", "medium", "high"]);
  });

  it("tries a level that the device cannot hold ever more rarely", () => {
    const frames = play(new QualityGovernor(), (quality) => (quality === "high" ? [50] : [16.7]), 900);
    const slowS = frames.filter(({ frameS }) => frameS === 0.05).length * 0.05;
    expect(slowS).toBeGreaterThan(4);
    expect(slowS).toBeLessThan(12);
  });

  it("forgives a single stall", () => {
    const governor = new QualityGovernor();
    governor.watch(60);
    expect(levels(governor, steady(60), 5)).toEqual(["high"]);
  });

  it("leaves a chosen level alone, and starts from the top when it is chosen again", () => {
    const governor = new QualityGovernor();
    governor.choose("medium");
    expect(levels(governor, steady(10), 10)).toEqual(["medium"]);
    governor.choose("auto");
    expect(governor.quality).toBe("high");
  });
});

describe("the canvas", () => {
  it.each([
    ["a 4K television", 3840, 2160, 1, [3840, 1920, 1920]],
    ["one that lays out at 1080p", 1920, 1080, 2, [3840, 1920, 1920]],
    ["one that lays out at 720p", 1280, 720, 3, [3840, 1920, 1920]],
    ["an 8K television", 1920, 1080, 4, [3840, 1920, 1920]],
    ["a 1440p monitor", 2560, 1440, 1, [2560, 2560, 2560]],
    ["a phone", 390, 844, 3, [1170, 1170, 1170]],
  ])("of %s has these widths at high, medium and low quality", (_, width, height, deviceRatio, widths) => {
    const ratios = Object.values(QUALITY_LEVELS).map((level) => pixelRatioFor(width * height, deviceRatio, level));
    expect(ratios.map((ratio) => Math.round(width * ratio))).toEqual(widths);
  });
});
