import type { Fields } from "../../host/wasm/records.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type RunView = Pick<
  Fields<"RunInfo">,
  | "cameraX"
  | "cameraY"
  | "prevCameraX"
  | "prevCameraY"
  | "viewRadius"
  | "stage"
  | "boss"
  | "objective"
  | "map"
  | "status"
>;

/** Off-screen pointers sit on a circle that fills this share of the short side, which clears the HUD of a phone on its side. */
export const POINTER_ORBIT = 0.46;
/**
 * Half the short side is at least this share of the view radius, which is what the core counts on to keep every pilot in
 * the picture. A canvas wider than 21:9 therefore reaches past the radius at its ends, where no enemy is drawn.
 */
export const LEAST_SHORT_SHARE = 0.39;
/** The view radius that sizes in this folder are chosen for. */
const USUAL_RADIUS = 760;
const ZOOM_PER_S = 6;
const MAX_SHAKE = 16;
const CALM_PER_S = 1.7;

/** The camera: which part of the world the canvas shows. */
export class View {
  x = 0;
  y = 0;
  /** The core's view radius: half the diagonal, in world units, on all but the widest canvas. */
  radius = USUAL_RADIUS;
  /** Of the canvas, in CSS pixels. */
  private width = 1;
  private height = 1;
  private trauma = 0;

  /** World units to a CSS pixel. */
  private get scale(): number {
    const { width, height } = this;
    return 2 * this.radius * Math.max(1 / Math.hypot(width, height), LEAST_SHORT_SHARE / Math.min(width, height));
  }

  get halfWidth(): number {
    return (this.width * this.scale) / 2;
  }

  get halfHeight(): number {
    return (this.height * this.scale) / 2;
  }

  /** Multiplies the size of whatever must stay readable when the camera is pulled back. */
  get zoomOut(): number {
    return this.radius / USUAL_RADIUS;
  }

  /** Like `zoomOut`, but for numbers, which also grow on a small screen. */
  get textScale(): number {
    return Math.max(this.zoomOut, this.scale * 0.85);
  }

  resize(width: number, height: number): void {
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
  }

  jumpTo(run: RunView): void {
    this.trauma = 0;
    this.radius = run.viewRadius;
    this.follow(run, 1, 0);
  }

  follow(run: RunView, blend: number, elapsedS: number): void {
    this.x = run.prevCameraX + (run.cameraX - run.prevCameraX) * blend;
    this.y = run.prevCameraY + (run.cameraY - run.prevCameraY) * blend;
    this.radius += (run.viewRadius - this.radius) * Math.min(1, elapsedS * ZOOM_PER_S);
    this.trauma = Math.max(0, this.trauma - elapsedS * CALM_PER_S);
  }

  /** @param strength From 0 to 1. Jolts do not add up, so a run of small ones stays small. */
  jolt(strength: number): void {
    this.trauma = Math.max(this.trauma, strength);
  }

  shake(timeS: number, setting: number): Point {
    const reach = this.trauma ** 2 * MAX_SHAKE * setting * this.zoomOut;
    return { x: Math.sin(timeS * 71) * reach, y: Math.cos(timeS * 53) * reach };
  }

  sees(x: number, y: number, margin: number): boolean {
    return Math.abs(x - this.x) < this.halfWidth + margin && Math.abs(y - this.y) < this.halfHeight + margin;
  }

  /** Where the pointer towards a place outside the picture goes. */
  pointerTo(x: number, y: number): Point {
    const [dx, dy] = [x - this.x, y - this.y];
    const share = Math.hypot(dx, dy) / (Math.min(this.halfWidth, this.halfHeight) * POINTER_ORBIT);
    return { x: this.x + dx / share, y: this.y + dy / share };
  }

  toWorld({ x, y }: Point): Point {
    return { x: this.x + (x - this.width / 2) * this.scale, y: this.y + (y - this.height / 2) * this.scale };
  }

  toScreen({ x, y }: Point): Point {
    return { x: (x - this.x) / this.scale + this.width / 2, y: (y - this.y) / this.scale + this.height / 2 };
  }
}
