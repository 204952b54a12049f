import { MENU_SKY, mix, type Rgb } from "../palette.ts";
import type { Point } from "../view.ts";
import { type Landmark, landmarksAround } from "./landmarks.ts";

/** Its centre is a share of the way from the middle of the picture to its edges, so that it suits any screen. */
export const MENU_LANDMARK: Landmark = {
  x: 0.62,
  y: 0.5,
  radius: 0.3,
  tilt: -0.35,
  rings: 0.8,
  bands: 1,
  backlight: 0,
};

const CROSSFADE_S = 1.2;
/** World units a second that the menus' sky slides by. */
const MENU_DRIFT = 26;

/** The state of the background, which eases from one scene's look to the next. */
export class Sky {
  far: Rgb = MENU_SKY[0];
  near: Rgb = MENU_SKY[1];
  /** Of the landmarks, which fade out before those of the next scene fade in. */
  presence = 1;
  /** How far the background has slid, in world units. It follows the camera's steps, so a new run causes no jump. */
  x = 0;
  y = 0;
  timeS = 0;
  private colors = MENU_SKY;
  /** A number for each map and stage; none behind the menus. */
  private scene: number | undefined;
  private nextScene: number | undefined;
  private place: Point = { x: 0, y: 0 };

  /** None behind the menus, which have MENU_LANDMARK. */
  get landmarks(): readonly Landmark[] | undefined {
    return this.scene === undefined ? undefined : landmarksAround(this.place, this.scene);
  }

  showMenu(): void {
    this.colors = MENU_SKY;
    this.nextScene = undefined;
  }

  showScene(scene: number, colors: readonly [Rgb, Rgb] = MENU_SKY): void {
    this.colors = colors;
    this.nextScene = scene;
  }

  /** Landmarks that are fading out stay where they were. */
  lookAt(place: Point): void {
    if (this.scene === this.nextScene) this.place = place;
  }

  slide(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
  }

  advance(elapsedS: number, moving: boolean): void {
    const step = Math.min(1, (elapsedS / CROSSFADE_S) * 3);
    this.far = mix(this.far, this.colors[0], step);
    this.near = mix(this.near, this.colors[1], step);
    const leaving = this.scene !== this.nextScene;
    this.presence = Math.min(1, Math.max(0, this.presence + (leaving ? -step : step)));
    if (this.presence === 0) this.scene = this.nextScene;
    if (!moving) return;
    this.timeS += elapsedS;
    if (this.nextScene === undefined) this.slide(MENU_DRIFT * elapsedS, -MENU_DRIFT * elapsedS * 0.3);
  }
}
