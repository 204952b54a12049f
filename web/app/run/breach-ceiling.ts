// How large a horde this device holds: what its worker can step, and what its GPU can draw.
import { LEAST_BREACH_ENEMIES, MAX_ENEMIES } from "../../../assembly/abi.ts";
import type { Stage } from "../../render/stage.ts";
import type { Picture } from "../../worker/protocol.ts";
import type { App } from "../app.ts";

/** Both are drawn as points, as any great horde is. What else is in a frame costs the same in both. */
const SAMPLES = [12_000, 48_000] as const;
/** Half of a frame. The rest is for the sky, the effects and the HUD. */
const DRAWING_MS = 8;
const MOST_DRAWS = 4;
const SAMPLE_LIMIT_MS = 250;

/**
 * @param stepped How many enemies the core was measured to hold.
 * @param drawMs How long each of the two samples took to draw.
 */
export function ceilingOf(stepped: number, [fewMs = 0, manyMs = 0]: readonly number[]): number {
  const drawn = manyMs > fewMs ? (DRAWING_MS * (SAMPLES[1] - SAMPLES[0])) / (manyMs - fewMs) : Infinity;
  const rounded = Math.floor(Math.min(stepped, drawn) / LEAST_BREACH_ENEMIES) * LEAST_BREACH_ENEMIES;
  return Math.min(Math.max(rounded, LEAST_BREACH_ENEMIES), MAX_ENEMIES);
}

/** The quickest of a few draws, since the first also fills buffers. Reading a pixel back waits for the GPU. */
function timeDrawing(stage: Stage, { frame, view }: Picture): number {
  const timesMs: number[] = [];
  const limitMs = performance.now() + SAMPLE_LIMIT_MS;
  while (timesMs.length < 2 || (timesMs.length < MOST_DRAWS && performance.now() < limitMs)) {
    const startMs = performance.now();
    stage.showFrame(new Uint8Array(frame), view, []);
    stage.render(0, 1, true);
    void stage.engine.readPixels(0, 0, 1, 1);
    timesMs.push(performance.now() - startMs);
  }
  return Math.min(...timesMs);
}

/** The samples are drawn over again before the browser shows the canvas, so nobody sees them. */
export async function measureCeiling({ keeper, stage }: App): Promise<number> {
  const stepped = await keeper.measureSwarm();
  const pictures = await Promise.all(SAMPLES.map((enemies) => keeper.swarmPicture(enemies)));
  stage.window.close();
  const drawMs = pictures.map((picture) => timeDrawing(stage, picture));
  stage.showBackdrop();
  stage.render(0, 1, true);
  return ceilingOf(stepped, drawMs);
}
