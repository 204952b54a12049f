// Draws arrangements over the stage's world.
import type { Bible } from "../../../host/content/schema.ts";
import type { Stage } from "../../render/stage.ts";
import { Icons } from "../icons/icons.ts";
import type { Placed } from "../layout/layout.ts";
import { LayerPainter } from "./layers.ts";
import { ScreenLayers, type Surface } from "./screen-layers.ts";

export interface Picture {
  /** The same from frame to frame for one screen. */
  readonly owner: object;
  readonly root: Placed;
  /** The widget to draw as focused. */
  readonly focus: string | undefined;
}

export interface Showing {
  /** Lowest first. */
  readonly pictures: readonly Picture[];
  /** Units to the width of the canvas. */
  readonly unitsAcross: number;
  readonly nowS: number;
  readonly reducedMotion: boolean;
}

export class GuiRenderer {
  private showing: Showing | undefined;
  private icons = new Icons({});
  private surface: Surface | undefined;
  private readonly screens = new Map<object, ScreenLayers>();
  /** Those that have closed and are still fading, with the time of their closing. */
  private readonly leaving = new Map<ScreenLayers, number>();
  private readonly observers: { remove(): void }[];
  private painter: LayerPainter;

  constructor(private readonly stage: Stage) {
    this.painter = new LayerPainter(stage.engine);
    // The canvas may be resized between `show` and the render, so the textures are fitted only then.
    this.observers = [
      stage.onOverlay.add(() => this.draw()),
      stage.onContextLost.add(() => this.painter.dispose()),
      stage.onContextRestored.add(() => {
        this.dropAll();
        this.painter = new LayerPainter(stage.engine);
      }),
    ];
  }

  /** Whether all that is to be shown has been drawn, and has come to rest. */
  get atRest(): boolean {
    const rests = ({ owner, root, focus }: Picture): boolean => {
      const screen = this.screens.get(owner);
      return screen !== undefined && screen.atRest && screen.shows(root, focus);
    };
    return (
      this.leaving.size === 0 &&
      this.screens.size === this.showing?.pictures.length &&
      this.showing.pictures.every(rests)
    );
  }

  setContent(bible: Bible): void {
    if (!this.icons.suit(bible)) this.icons = new Icons(bible);
  }

  show(showing: Showing): void {
    this.showing = showing;
  }

  dispose(): void {
    for (const observer of this.observers) observer.remove();
    this.dropAll();
    this.painter.dispose();
  }

  private dropAll(): void {
    for (const screen of [...this.screens.values(), ...this.leaving.keys()]) screen.dispose();
    this.screens.clear();
    this.leaving.clear();
  }

  private keepOnly(pictures: readonly Picture[], nowS: number): void {
    for (const [owner, screen] of this.screens) {
      if (pictures.some((picture) => picture.owner === owner)) continue;
      this.leaving.set(screen, nowS);
      this.screens.delete(owner);
    }
  }

  /** The same object for as long as nothing in it changes. */
  private currentSurface(unitsAcross: number): Surface {
    const { engine } = this.stage;
    const [width, height] = [engine.getRenderWidth(), engine.getRenderHeight()];
    const pxPerUnit = width / unitsAcross;
    const { surface, icons } = this;
    const isSameSize = surface?.canvas.width === width && surface.canvas.height === height;
    if (isSameSize && surface.icons === icons && surface.pxPerUnit === pxPerUnit) return surface;
    return (this.surface = { canvas: { x: 0, y: 0, width, height }, pxPerUnit, icons });
  }

  private draw(): void {
    // A window with no area, as in a hidden frame, has no scale to draw at.
    if (!this.showing?.unitsAcross || !this.painter.ready) return;
    const { pictures, unitsAcross, nowS, reducedMotion } = this.showing;
    const surface = this.currentSurface(unitsAcross);
    this.keepOnly(pictures, nowS);
    for (const { owner, root, focus } of pictures) {
      const screen = this.screens.get(owner) ?? new ScreenLayers(this.stage.scene);
      this.screens.set(owner, screen);
      screen.show(root, focus, surface, nowS);
      screen.pose(nowS, reducedMotion);
      for (const layer of screen.layers) this.painter.draw(layer, surface.canvas);
    }
    if (this.leaving.size > 0) this.drawLeaving(surface, this.showing);
  }

  private drawLeaving(surface: Surface, { nowS, reducedMotion }: Showing): void {
    const hasBackdrop = [...this.screens.values()].some(({ layers }) => layers.some(({ picture }) => !picture));
    for (const [screen, closedS] of this.leaving) {
      const layers = screen.leaving(nowS - closedS, surface, reducedMotion, !hasBackdrop);
      for (const layer of layers) this.painter.draw(layer, surface.canvas);
      if (layers.length > 0) continue;
      screen.dispose();
      this.leaving.delete(screen);
    }
  }
}
