// The whole game on a 2D canvas: the core plays, and this file draws a disc for each thing in the frame.
import { Layer, loadCore, type Frame, type Input, type Run } from "shardwake";

const TICK_MS = 1000 / 60;
const MOST_TICKS_AT_ONCE = 4;
const VIEW_DIAGONAL_PX = 1400;
const SMALLEST_PX = 4;

/** From the bottom up. */
const LOOKS = [
  { layer: Layer.Pickup, color: "#7dff8a" },
  { layer: Layer.Enemy, color: "#ff5d8f" },
  { layer: Layer.Shot, color: "#fff3b0" },
  { layer: Layer.Hazard, color: "#ff9b2f" },
  { layer: Layer.Pilot, color: "#4de3ff" },
];

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
const caption = document.querySelector("output") as HTMLOutputElement;

let stick: Input | undefined;
canvas.onpointerdown =
  canvas.onpointermove =
  canvas.onpointerup =
    ({ buttons, clientX, clientY }) => {
      const angle = Math.atan2(clientY - innerHeight / 2, clientX - innerWidth / 2);
      stick = buttons ? { x: Math.cos(angle), y: Math.sin(angle) } : undefined;
    };

/** `blend` goes from 0 to 1 between the last two ticks, so motion is smooth at any refresh rate. */
function draw({ count, layer, x, y, prevX, prevY, radius, health }: Frame, blend: number): void {
  const between = (from = 0, to = 0): number => from + (to - from) * blend;
  const place = (at: number): [number, number] => [between(prevX[at], x[at]), between(prevY[at], y[at])];
  const [shipX, shipY] = place(layer.indexOf(Layer.Pilot));
  canvas.width = innerWidth * devicePixelRatio;
  canvas.height = innerHeight * devicePixelRatio;
  const scale = Math.hypot(canvas.width, canvas.height) / VIEW_DIAGONAL_PX;
  pen.setTransform(scale, 0, 0, scale, canvas.width / 2 - shipX * scale, canvas.height / 2 - shipY * scale);
  for (const look of LOOKS) {
    pen.fillStyle = look.color;
    for (let at = 0; at < count; at++) {
      if (layer[at] !== look.layer) continue;
      // An enemy fades as it is hurt.
      pen.globalAlpha = look.layer === Layer.Enemy ? 0.4 + 0.6 * (health[at] ?? 1) : 1;
      pen.beginPath();
      pen.arc(...place(at), Math.max(radius[at] ?? 0, SMALLEST_PX), 0, 2 * Math.PI);
      pen.fill();
    }
  }
}

function advance(run: Run): void {
  run.step([stick ?? run.autopilotInput(0)]);
  for (let offer = run.offer(); offer; offer = run.offer()) run.pick(run.rankUpgrades(offer.ids)[0] as string);
}

async function play(): Promise<void> {
  const core = await loadCore();
  const run = await core.start({ seed: 7, mode: "clip" });
  let owedMs = 0;
  for (let lastMs = await new Promise(requestAnimationFrame); run.status !== "won" && run.status !== "lost";) {
    const nowMs = await new Promise(requestAnimationFrame);
    owedMs = Math.min(owedMs + nowMs - lastMs, MOST_TICKS_AT_ONCE * TICK_MS);
    lastMs = nowMs;
    for (; owedMs >= TICK_MS; owedMs -= TICK_MS) advance(run);
    draw(run.frame(), owedMs / TICK_MS);
    caption.value = `${run.status}, tick ${run.tick}, ${run.kills} kills, checksum ${run.checksum()}, ${core.build} build`;
  }
}

play().catch((error: Error) => (caption.value = error.message));
