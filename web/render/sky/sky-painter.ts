import type { Effect } from "@babylonjs/core/Materials/effect.js";
import type { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";
import { diceFor } from "../../../host/base/dice.ts";
import type { Lens } from "../gpu/glsl.ts";
import { Records, type Gpu } from "../gpu/pass.ts";
import { TAU } from "../angles.ts";
import type { Landmark } from "./landmarks.ts";
import { NEBULA_SHADER, PLANET_SHADER, STAR_SHADER } from "./shaders.ts";
import { MENU_LANDMARK, type Sky } from "./sky.ts";

const STAR_COUNT = 900;
/** The world units that count as one half-diagonal of travel. */
const TRAVEL_UNIT = 760;
/** In flight a world is veiled, so that it cannot be taken for terrain. */
const FAR_PRESENCE = 0.85;
/** The far cloud lies at an angle to the near one, so that their tiles never line up. */
const SKEW = { cos: Math.cos(0.6), sin: Math.sin(0.6) };

/** The picture's half size in half-diagonals, and a half-diagonal in pixels. */
type Frame = readonly [width: number, height: number, unitPx: number];

function frameOf({ halfWidth, halfHeight, pixel }: Lens): Frame {
  const unit = Math.hypot(halfWidth, halfHeight);
  return [halfWidth / unit, halfHeight / unit, unit / pixel];
}

/** The menus' sky slides without end, so their landmark sways with it instead of being left behind. */
function menuLandmark(sky: Sky, [width, height]: Frame): Landmark {
  const sway = (travel: number): number => -0.16 * Math.sin(travel / (TRAVEL_UNIT * 3));
  return { ...MENU_LANDMARK, x: MENU_LANDMARK.x * width + sway(sky.x), y: MENU_LANDMARK.y * height + sway(sky.y) / 2 };
}

function reachesInto({ x, y, radius, rings }: Landmark, [width, height]: Frame): boolean {
  const reach = radius * (rings > 0 ? 2.1 : 1.25);
  return Math.abs(x) < width + reach && Math.abs(y) < height + reach;
}

/** Four shares from 0 to 1 for each. They are always the same, so that none jumps after a lost context. */
function scatterStars(): Float32Array {
  const [dice, sides] = [diceFor("stars"), 2 ** 24];
  return Float32Array.from({ length: STAR_COUNT * 4 }, () => dice(sides) / sides);
}

export class SkyPainter {
  private readonly nebula: Effect;
  private readonly starlight: Effect;
  private readonly planet: Effect;
  private readonly stars: Records;

  constructor(
    private readonly gpu: Gpu,
    private readonly noise: ThinTexture,
  ) {
    this.nebula = gpu.compile(NEBULA_SHADER);
    this.starlight = gpu.compile(STAR_SHADER);
    this.planet = gpu.compile(PLANET_SHADER);
    this.stars = new Records(gpu, 16, STAR_COUNT, [{ name: "star", offset: 0, size: 4 }]);
    this.stars.upload(scatterStars(), STAR_COUNT);
  }

  /** @param alarm How red the edges are. */
  draw(sky: Sky, lens: Lens, alarm: number, hasFarWorlds: boolean): void {
    const frame = frameOf(lens);
    this.drawClouds(sky, lens, alarm);
    this.drawStars(sky, frame);
    const { landmarks } = sky;
    if (landmarks && !hasFarWorlds) return;
    for (const landmark of landmarks ?? [menuLandmark(sky, frame)]) {
      if (reachesInto(landmark, frame)) this.drawPlanet(landmark, sky, frame);
    }
  }

  drawClouds(sky: Sky, lens: Lens, alarm: number): void {
    this.gpu.use(this.nebula, "opaque").setFloat("alarm", alarm);
    this.drawNebula(sky, frameOf(lens));
  }

  private drawNebula(sky: Sky, [width, height]: Frame): void {
    const [x, y] = [sky.x / TRAVEL_UNIT, sky.y / TRAVEL_UNIT];
    const [farX, farY] = [x * SKEW.cos - y * SKEW.sin, x * SKEW.sin + y * SKEW.cos];
    this.nebula.setFloat4("drift", (farX * 0.012) % 1, (farY * 0.012) % 1, (x * 0.04) % 1, (y * 0.04) % 1);
    this.nebula.setFloat4("frame", width, height, SKEW.cos, SKEW.sin);
    this.drawClouded(this.nebula, sky);
  }

  private drawStars(sky: Sky, frame: Frame): void {
    const effect = this.gpu.use(this.starlight);
    effect.setFloat2("travel", sky.x / TRAVEL_UNIT, sky.y / TRAVEL_UNIT);
    effect.setFloat3("frame", ...frame);
    effect.setFloat3("tint", ...sky.near);
    effect.setFloat("twinkle", (sky.timeS * 1.5) % TAU);
    this.gpu.drawPoints(effect, this.stars);
  }

  private drawPlanet({ x, y, radius, tilt, rings, bands, backlight }: Landmark, sky: Sky, frame: Frame): void {
    const effect = this.gpu.use(this.planet);
    effect.setFloat4("planet", x, y, radius, tilt);
    effect.setFloat3("frame", ...frame);
    effect.setFloat4("surface", rings, bands, backlight, radius * frame[2]);
    effect.setFloat("presence", sky.presence * (sky.landmarks ? FAR_PRESENCE : 1));
    this.drawClouded(effect, sky);
  }

  private drawClouded(effect: Effect, sky: Sky): void {
    effect.setTexture("noise", this.noise);
    effect.setFloat3("near", ...sky.near);
    effect.setFloat3("far", ...sky.far);
    this.gpu.drawQuad(effect);
  }
}
