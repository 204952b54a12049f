// The layers of one screen: a texture for each sheet that shows anything, and a backdrop under each that asks for one.
import type { Layer } from "@babylonjs/core/Layers/layer.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { inset, intersect, isEmpty, pixelRect, type Rect } from "../geometry.ts";
import type { Placed } from "../layout/layout.ts";
import { type Entrance, type Sheet, sheetsOf } from "../skin/sheets.ts";
import type { Materials } from "./controls/tree.ts";
import { backdropLayer, PlacedLayer } from "./layers.ts";
import { type Pose, poseOf } from "./motion.ts";
import { SheetTexture } from "./sheet-texture.ts";

/** Every screen fades in. Its backdrop does not, or the world would flash between two pages. */
const SCREEN_ENTRANCE: Entrance = { key: "#screen", effect: "fade" };

/** What all the screens are drawn on and with. No texture outlasts a change to it. */
export interface Surface extends Materials {
  /** In pixels. */
  readonly canvas: Rect;
}

interface Shown {
  readonly sheet: Sheet;
  readonly backdrop: PlacedLayer | undefined;
  readonly content: PlacedLayer<SheetTexture> | undefined;
}

const layersOf = ({ backdrop, content }: Shown): PlacedLayer[] => [backdrop, content].flatMap((layer) => layer ?? []);

export class ScreenLayers {
  /** Lowest first. */
  layers: readonly Layer[] = [];
  /** Whether every sheet has come in and can be drawn. */
  atRest = false;

  private source: { root: Placed; focus: string | undefined; surface: Surface } | undefined;
  private shown: readonly Shown[] = [];
  private enteredS = new Map<string, number>();

  constructor(private readonly scene: Scene) {}

  shows(root: Placed, focus: string | undefined): boolean {
    return this.source?.root === root && this.source.focus === focus;
  }

  show(root: Placed, focus: string | undefined, surface: Surface, nowS: number): void {
    if (this.source?.surface !== surface) this.dispose();
    if (this.shows(root, focus)) return;
    this.source = { root, focus, surface };
    this.atRest = false;
    const sheets = sheetsOf(root, focus);
    const entrances = [SCREEN_ENTRANCE, ...sheets.flatMap((sheet) => sheet.entrances)];
    this.enteredS = new Map(entrances.map(({ key }) => [key, this.enteredS.get(key) ?? nowS]));

    const unused = new Map(this.shown.map((shown) => [shown.sheet.key, shown]));
    this.shown = sheets.map((sheet) => {
      const old = unused.get(sheet.key);
      unused.delete(sheet.key);
      return this.showSheet(sheet, old, surface);
    });
    const layers: Layer[] = this.shown.flatMap(layersOf);
    for (const layer of this.layers) if (!layers.includes(layer)) layer.dispose();
    this.layers = layers;
  }

  /** Moves the sheets that are still coming in. */
  pose(nowS: number, reducedMotion: boolean): void {
    if (this.atRest || !this.source) return;
    const { canvas, pxPerUnit } = this.source.surface;
    const ageS = (key: string): number => nowS - (this.enteredS.get(key) ?? nowS);
    const screenOpacity = poseOf([SCREEN_ENTRANCE], ageS, reducedMotion).opacity;
    this.atRest = this.layers.every((layer) => layer.isReady());
    for (const { sheet, backdrop, content } of this.shown) {
      const pose = poseOf(sheet.entrances, ageS, reducedMotion);
      backdrop?.place(canvas, canvas, sheet.backdrop * pose.opacity);
      content?.place(posed(content.picture.rect, pose, pxPerUnit), canvas, pose.opacity * screenOpacity);
      if (pose.opacity * screenOpacity < 1) this.atRest = false;
    }
  }

  /** Frees the layers. If the screen is shown again, it does not enter again. */
  dispose(): void {
    for (const layer of this.layers) layer.dispose();
    this.layers = this.shown = [];
    this.source = undefined;
  }

  private showSheet(sheet: Sheet, old: Shown | undefined, surface: Surface): Shown {
    const backdrop = sheet.backdrop > 0 ? (old?.backdrop ?? backdropLayer(this.scene)) : undefined;
    const needed = sheet.bounds && intersect(pixelRect(sheet.bounds, surface.pxPerUnit), surface.canvas);
    if (!needed || isEmpty(needed)) return { sheet, backdrop, content: undefined };
    const content = old?.content ?? new PlacedLayer(this.scene, new SheetTexture(this.scene, surface));
    content.picture.show(sheet.specs, needed);
    return { sheet, backdrop, content };
  }
}

function posed(rect: Rect, { x, y, scale }: Pose, pxPerUnit: number): Rect {
  const shrunk = inset(rect, (rect.height * (1 - scale)) / 2, (rect.width * (1 - scale)) / 2);
  return { ...shrunk, x: shrunk.x + x * pxPerUnit, y: shrunk.y + y * pxPerUnit };
}
