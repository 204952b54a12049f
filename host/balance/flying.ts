// How a study's player moves its stick.
import { INPUT_MAX, Layer, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import type { Input, Run } from "../run/api.ts";
import { splitFrame, type Sprite } from "../run/frame.ts";
import { internalsOf } from "../run/run.ts";
import { LAYOUTS } from "../wasm/records.ts";

/** The ways of flying that take no skill. Each must lose. */
export const LAZY_STYLES = ["still", "circles", "straight", "hides", "rounds-a-rock"] as const;
export type FlyingStyle = "autopilot" | "shuns-sites" | (typeof LAZY_STYLES)[number];

const CIRCLE_S = 8;
/** How far from a body's rim it hides, and circles. */
const HIDING_PX = 14;
const ROUNDING_PX = 45;
/** It eases off within this distance of its place. */
const BRAKING_PX = 20;

const towards = (turns: number): Input => ({ x: Math.cos(turns * 2 * Math.PI), y: Math.sin(turns * 2 * Math.PI) });

function largestBodyInView(run: Run): Sprite | undefined {
  const { sprites, spriteCount } = splitFrame(run.packedFrame());
  const bodies = LAYOUTS.FrameSprite.readAll(sprites, 0, spriteCount).filter(({ layer }) => layer === Layer.Terrain);
  return bodies.sort((a, b) => b.radius - a.radius)[0];
}

/** Keeps to one body: pressed to its rim, or going round it. */
function byARock(run: Run, rounds: boolean): () => Input {
  const body = largestBodyInView(run) ?? { x: 0, y: 0, radius: 0 };
  return () => {
    const { x, y } = run.pilot(0);
    const distancePx = Math.hypot(x - body.x, y - body.y) || 1;
    const out = { x: (x - body.x) / distancePx, y: (y - body.y) / distancePx };
    const offPx = body.radius + (rounds ? ROUNDING_PX : HIDING_PX) - distancePx;
    const [push, along] = [Math.max(-1, Math.min(1, offPx / BRAKING_PX)), rounds ? 1 : 0];
    return { x: out.x * push - out.y * along, y: out.y * push + out.x * along };
  };
}

function glance(run: Run, seeksSites: boolean): Input {
  const { instance } = internalsOf(run);
  const { x, y } = instance.read("Input", instance.call.autopilotGlance(0, Number(seeksSites)));
  return { x: x / INPUT_MAX, y: y / INPUT_MAX };
}

/** Gives the first pilot's stick, whenever it is asked. */
export function stickOf(style: FlyingStyle, run: Run): () => Input {
  switch (style) {
    case "autopilot":
      return () => glance(run, true);
    case "shuns-sites":
      return () => glance(run, false);
    case "still":
      return () => ({ x: 0, y: 0 });
    case "circles":
      return () => towards(run.tick / TICKS_PER_SECOND / CIRCLE_S);
    case "straight":
      return () => towards(run.setup.seed / 7);
    case "hides":
    case "rounds-a-rock":
      return byARock(run, style === "rounds-a-rock");
  }
}
