import { describe, expect, it } from "vitest";
import { QualityGovernor } from "../../../web/render/quality.ts";
import { View } from "../../../web/render/view.ts";
import { RUN, times } from "./support.ts";

function viewOf(width: number, height: number, run = RUN): View {
  const view = new View();
  view.resize(width, height);
  view.jumpTo(run);
  return view;
}

describe("the view", () => {
  it.each([
    [1920, 1080],
    [375, 667],
  ])("puts the corner of a %i x %i canvas one view radius from the camera", (width, height) => {
    const corner = viewOf(width, height).toWorld({ x: width, y: height });
    expect(Math.hypot(corner.x, corner.y)).toBeCloseTo(RUN.viewRadius);
    expect(corner.x / corner.y).toBeCloseTo(width / height);
  });

  it("maps to the screen and back", () => {
    const view = viewOf(800, 600, { ...RUN, cameraX: 5000, cameraY: -70, viewRadius: 1500 });
    expect(view.toScreen({ x: 5000, y: -70 })).toEqual({ x: 400, y: 300 });
    expect(view.toScreen(view.toWorld({ x: 12, y: 590 }))).toEqual({ x: 12, y: 590 });
  });

  it("follows the camera between its last two ticks", () => {
    const view = viewOf(800, 600);
    view.follow({ ...RUN, prevCameraX: 10, cameraX: 14 }, 0.25, 0);
    expect(view.x).toBe(11);
  });

  it("keeps a pointer inside the picture, on the line to its target", () => {
    const view = viewOf(375, 667);
    const pointer = view.pointerTo(3000, -1000);
    expect(view.sees(pointer.x, pointer.y, -40)).toBe(true);
    expect(pointer.x / pointer.y).toBeCloseTo(-3);
  });
});

describe("automatic quality", () => {
  const watch = (governor: QualityGovernor, hz: number, seconds: number): string => {
    times(hz * seconds, () => governor.watch(1 / hz));
    return governor.quality;
  };

  it.each([50, 60, 144])("stays high on a display that keeps up at %i Hz", (hz) => {
    expect(watch(new QualityGovernor(), hz, 20)).toBe("high");
  });

  it("drops one level at a time while frames are slow, and stays there", () => {
    const governor = new QualityGovernor();
    expect([watch(governor, 20, 3), watch(governor, 20, 3), watch(governor, 60, 20)]).toEqual(["medium", "low", "low"]);
  });

  it("forgives a single stall", () => {
    const governor = new QualityGovernor();
    governor.watch(60);
    expect(watch(governor, 60, 5)).toBe("high");
  });

  it("leaves a chosen level alone, and starts from the top when it is chosen again", () => {
    const governor = new QualityGovernor();
    governor.choose("medium");
    expect(watch(governor, 10, 10)).toBe("medium");
    governor.choose("auto");
    expect(governor.quality).toBe("high");
  });
});
