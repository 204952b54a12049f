import { MENU_SKY, mix, type Rgb } from "../palette.ts";

export interface Landmark {
  /** The centre, as a share of the way from the middle of the picture to its edges. */
  readonly x: number;
  readonly y: number;
  /** In half-diagonals of the picture. */
  readonly radius: number;
  readonly tilt: number;
  /** All three from 0 to 1. */
  readonly rings: number;
  readonly bands: number;
  readonly backlight: number;
}

const MENU_LANDMARK: Landmark = { x: 0.62, y: 0.5, radius: 0.3, tilt: -0.35, rings: 0.8, bands: 1, backlight: 0 };

/** Stages take these in turn. */
const LANDMARKS: readonly Landmark[] = [
  { x: 0.66, y: -0.5, radius: 0.15, tilt: -0.4, rings: 0.7, bands: 1, backlight: 0 },
  { x: -0.8, y: 0.95, radius: 0.42, tilt: 1.5, rings: 0, bands: 0, backlight: 0.2 },
  { x: 0.78, y: 0.72, radius: 0.3, tilt: 0.3, rings: 0, bands: 1, backlight: 0 },
  { x: -0.6, y: -0.45, radius: 0.17, tilt: 0.55, rings: 0.8, bands: 0.3, backlight: 0.2 },
  { x: 0.5, y: -0.42, radius: 0.24, tilt: 2.6, rings: 0, bands: 0.6, backlight: 0.45 },
];

const CROSSFADE_S = 1.2;
/** World units a second that the menus' sky slides by. */
const MENU_DRIFT = 26;

/** The state of the background, which eases from one stage's look to the next. */
export class Sky {
  far: Rgb = MENU_SKY[0];
  near: Rgb = MENU_SKY[1];
  landmark = MENU_LANDMARK;
  /** Of the landmark, which fades out before the next one fades in. */
  presence = 1;
  /** How far the background has slid, in world units. It follows the camera's steps, so a new run causes no jump. */
  x = 0;
  y = 0;
  timeS = 0;
  private colors = MENU_SKY;
  private nextLandmark = MENU_LANDMARK;

  showMenu(): void {
    this.colors = MENU_SKY;
    this.nextLandmark = MENU_LANDMARK;
  }

  showStage(stage: number, colors: readonly [Rgb, Rgb] = MENU_SKY): void {
    this.colors = colors;
    this.nextLandmark = LANDMARKS[stage % LANDMARKS.length] ?? MENU_LANDMARK;
  }

  slide(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
  }

  advance(elapsedS: number, moving: boolean): void {
    const step = Math.min(1, (elapsedS / CROSSFADE_S) * 3);
    this.far = mix(this.far, this.colors[0], step);
    this.near = mix(this.near, this.colors[1], step);
    const leaving = this.landmark !== this.nextLandmark;
    this.presence = Math.min(1, Math.max(0, this.presence + (leaving ? -step : step)));
    if (this.presence === 0) this.landmark = this.nextLandmark;
    if (!moving) return;
    this.timeS += elapsedS;
    if (this.nextLandmark === MENU_LANDMARK) this.slide(MENU_DRIFT * elapsedS, -MENU_DRIFT * elapsedS * 0.3);
  }
}
