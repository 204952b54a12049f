import { describe, expect, it } from "vitest";
import { loadCore } from "../../../host/index.ts";
import { View } from "../../../web/render/view.ts";
import { RUN } from "./support.ts";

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

  it.each([
    [5120, 1440],
    [5760, 1080],
    [400, 1600],
  ])("shows, on a %i x %i canvas, two pilots who are as far apart as they can be", async (width, height) => {
    const run = await (await loadCore()).start({ seed: 1, sandbox: true });
    run.dev.setWaves(false);
    run.addPilot();
    const apart = width > height ? { x: 0, y: 1 } : { x: 1, y: 0 };
    for (let tick = 0; tick < 300; tick++) {
      run.step([{ x: -apart.x, y: -apart.y }, apart]);
      const { x, y, viewRadius } = run.info().camera;
      const view = viewOf(width, height, { ...RUN, cameraX: x, cameraY: y, viewRadius });
      for (const seat of [0, 1]) expect(view.sees(run.pilot(seat).x, run.pilot(seat).y, -20)).toBe(true);
    }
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
