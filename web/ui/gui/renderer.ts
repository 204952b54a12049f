// Draws arrangements on the Babylon scene.
import type { Scene } from "@babylonjs/core/scene.js";
import type { Bible } from "../../../host/content/schema.ts";
import { Icons } from "../icons/icons.ts";
import type { Placed } from "../layout/layout.ts";
import { same } from "../same.ts";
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
  private readonly observers: { remove(): void }[];

  constructor(private readonly scene: Scene) {
    // The canvas may be resized between `show` and the render, so the textures are fitted as the render begins.
    this.observers = [
      scene.onBeforeRenderObservable.add(() => this.prepare()),
      scene.getEngine().onContextRestoredObservable.add(() => this.keepOnly([])),
    ];
  }

  /** Whether all that is to be shown has been drawn, and has come to rest. */
  get atRest(): boolean {
    const rests = ({ owner, root, focus }: Picture): boolean => {
      const screen = this.screens.get(owner);
      return screen !== undefined && screen.atRest && screen.shows(root, focus);
    };
    return this.showing?.pictures.every(rests) ?? false;
  }

  setContent(bible: Bible): void {
    if (!this.icons.suit(bible)) this.icons = new Icons(bible);
  }

  show(showing: Showing): void {
    this.showing = showing;
  }

  dispose(): void {
    for (const observer of this.observers) observer.remove();
    this.keepOnly([]);
  }

  private keepOnly(pictures: readonly Picture[]): void {
    for (const [owner, screen] of this.screens) {
      if (pictures.some((picture) => picture.owner === owner)) continue;
      screen.dispose();
      this.screens.delete(owner);
    }
  }

  /** The same object for as long as nothing in it changes. */
  private currentSurface(unitsAcross: number): Surface {
    const engine = this.scene.getEngine();
    const canvas = { x: 0, y: 0, width: engine.getRenderWidth(), height: engine.getRenderHeight() };
    const pxPerUnit = canvas.width / unitsAcross;
    const { surface, icons } = this;
    if (surface?.icons === icons && surface.pxPerUnit === pxPerUnit && same(surface.canvas, canvas)) return surface;
    return (this.surface = { canvas, pxPerUnit, icons });
  }

  private prepare(): void {
    // A window with no area, as in a hidden frame, has no scale to draw at.
    if (!this.showing?.unitsAcross) return;
    const { pictures, unitsAcross, nowS, reducedMotion } = this.showing;
    const surface = this.currentSurface(unitsAcross);
    this.keepOnly(pictures);
    // The interface's are the scene's only layers, and the scene draws them in this order.
    this.scene.layers = pictures.flatMap(({ owner, root, focus }) => {
      const screen = this.screens.get(owner) ?? new ScreenLayers(this.scene);
      this.screens.set(owner, screen);
      screen.show(root, focus, surface, nowS);
      screen.pose(nowS, reducedMotion);
      return screen.layers;
    });
  }
}
