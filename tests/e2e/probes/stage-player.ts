// Plays a stored run on the stage alone, frame by frame, so that a slow renderer shows what a quick one would.
import { Layer } from "../../../assembly/abi.ts";
import { loadCore } from "../../../host/core.ts";
import type { Run } from "../../../host/run/api.ts";
import { autoplay } from "../../../host/run/autoplay.ts";
import { splitFrame } from "../../../host/run/frame.ts";
import { internalsOf } from "../../../host/run/run.ts";
import { LAYOUTS } from "../../../host/wasm/records.ts";
import { DEFAULT_VISUAL_SETTINGS, type VisualSettings } from "../../../web/render/settings.ts";
import { createStage, type Stage } from "../../../web/render/stage.ts";
import { type Picture, type Spot, readPicture } from "./legibility.ts";

/** The ring that a ship is compared with must lie outside its own hull and parts. */
const SHIP_WITH_PARTS_PX = 30;

let canvas: HTMLCanvasElement;
let stage: Stage;
let core: Awaited<ReturnType<typeof loadCore>>;
let run: Run;
let frame: ArrayBuffer;

const bytesOf = (base64: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

export async function open(wasm: string): Promise<void> {
  canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.style.cssText = "position: fixed; left: 0; top: 0; width: 100vw; height: 100vh";
  stage = createStage(canvas);
  core = await loadCore({ wasm: bytesOf(wasm) });
  while (!stage.engine.areAllEffectsReady()) {
    // It throws if a shader is refused.
    stage.render(0, 1);
    await new Promise(requestAnimationFrame);
  }
}

function advance(ticks: number): void {
  autoplay(run, { untilTick: run.tick + ticks });
  frame = run.packedFrame();
  const internals = internalsOf(run);
  stage.showFrame(new Uint8Array(frame), internals.rawInfo(), internals.drainRawEvents().events);
  stage.render(ticks / 60, 1);
}

/** Plays two seconds, in which the sky and the effects settle. */
export async function load(snapshot: string, settings: Partial<VisualSettings> = {}): Promise<void> {
  run = await core.restore(bytesOf(snapshot));
  stage.setContent(internalsOf(run).content.bible);
  stage.configure({ ...DEFAULT_VISUAL_SETTINGS, quality: "high", ...settings });
  stage.showBackdrop();
  for (let step = 0; step < 20; step++) advance(6);
}

/** The picture `ticks` later, as a PNG in base 64. */
export function photograph(ticks: number): string {
  advance(ticks);
  return canvas.toDataURL().replace(/^.*,/, "");
}

function spotsOf(wanted: Layer, leastRadius: number): Spot[] {
  const { sprites, spriteCount } = splitFrame(frame);
  const all = LAYOUTS.FrameSprite.readAll(sprites, 0, spriteCount);
  return all
    .filter(({ layer }) => layer === wanted)
    .map(({ x, y, radius }) => {
      const centre = stage.worldToScreen({ x, y });
      return { ...centre, radius: stage.worldToScreen({ x: x + Math.max(radius, leastRadius), y }).x - centre.x };
    });
}

export function measure(frames: number, ticksEach: number): (Picture & { drawCalls: number })[] {
  const { width, height } = canvas;
  const copy = Object.assign(document.createElement("canvas"), { width, height });
  const context = copy.getContext("2d", { willReadFrequently: true })!;
  return Array.from({ length: frames }, () => {
    advance(ticksEach);
    context.drawImage(canvas, 0, 0);
    const pixels = context.getImageData(0, 0, width, height);
    return {
      ...readPicture(pixels, spotsOf(Layer.Hazard, 6), spotsOf(Layer.Pilot, SHIP_WITH_PARTS_PX)),
      drawCalls: stage.stats.drawCalls,
    };
  });
}
