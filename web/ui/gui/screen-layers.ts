// The layers of one screen: a texture for each sheet that shows anything, and a backdrop under each that asks for one.
import type { Scene } from "@babylonjs/core/scene.js";
import { inset, intersect, isEmpty, pixelRect, type Rect } from "../geometry.ts";
import type { Placed } from "../layout/layout.ts";
import { type Entrance, type Sheet, sheetsOf } from "../skin/sheets.ts";
import type { Materials } from "./controls/tree.ts";
import type { Layer } from "./layers.ts";
import { type Pose, poseOf, poseOfLeaving } from "./motion.ts";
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
  readonly picture: SheetTexture | undefined;
}

/** A sheet that has gone from the screen, as it was last drawn. */
interface Fading {
  readonly layer: Layer;
  readonly goneS: number;
}

export class ScreenLayers {
  /** Lowest first. */
  layers: readonly Layer[] = [];
  /** Whether every sheet has come in, or faded out. */
  atRest = false;

  private source: { root: Placed; focus: string | undefined; surface: Surface } | undefined;
  private shown: readonly Shown[] = [];
  private fading: readonly Fading[] = [];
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
      const needed = sheet.bounds && intersect(pixelRect(sheet.bounds, surface.pxPerUnit), surface.canvas);
      if (!needed || isEmpty(needed)) return { sheet, picture: undefined };
      const picture = unused.get(sheet.key)?.picture ?? new SheetTexture(this.scene, surface);
      unused.delete(sheet.key);
      picture.show(sheet.specs, needed);
      return { sheet, picture };
    });
    for (const gone of unused.values()) this.retire(gone, nowS);
  }

  /** Places the layers, until all have come in. */
  pose(nowS: number, reducedMotion: boolean): void {
    if (this.atRest || !this.source) return;
    const { canvas, pxPerUnit } = this.source.surface;
    const ageS = (key: string): number => nowS - (this.enteredS.get(key) ?? nowS);
    const screenOpacity = poseOf([SCREEN_ENTRANCE], ageS, reducedMotion).opacity;
    const layers: Layer[] = [];
    this.atRest = true;
    for (const { sheet, picture } of this.shown) {
      const pose = poseOf(sheet.entrances, ageS, reducedMotion);
      const opacity = pose.opacity * screenOpacity;
      if (sheet.backdrop > 0) layers.push({ rect: canvas, opacity: sheet.backdrop * pose.opacity });
      if (picture) layers.push({ picture, rect: posed(picture.rect, pose, pxPerUnit), opacity });
      if (opacity < 1) this.atRest = false;
    }
    this.layers = [...this.fade(nowS, reducedMotion, pxPerUnit), ...layers];
    if (this.fading.length > 0) this.atRest = false;
  }

  /**
   * The layers of a screen that closed `sinceS` ago. There are none once it has gone, or if the surface is another.
   * Its backdrop fades only where no other takes over, or the world would dip between two pages.
   */
  leaving(sinceS: number, surface: Surface, reducedMotion: boolean, keepsBackdrop: boolean): Layer[] {
    const pose = poseOfLeaving(sinceS, reducedMotion);
    if (pose.opacity === 0 || this.source?.surface !== surface) return [];
    return this.layers
      .filter(({ picture }) => picture || keepsBackdrop)
      .map((layer) => inPose(layer, pose, surface.pxPerUnit));
  }

  /** Frees the textures. If the screen is shown again, it does not enter again. */
  dispose(): void {
    for (const { picture } of this.shown) picture?.dispose();
    for (const { layer } of this.fading) layer.picture?.dispose();
    this.layers = this.shown = this.fading = [];
    this.source = undefined;
  }

  private retire({ sheet, picture }: Shown, nowS: number): void {
    const layer = sheet.fadesOut && picture && this.layers.find((drawn) => drawn.picture === picture);
    if (layer) this.fading = [...this.fading, { layer, goneS: nowS }];
    else picture?.dispose();
  }

  /** The layers of the sheets that are still fading. It frees the rest. */
  private fade(nowS: number, reducedMotion: boolean, pxPerUnit: number): Layer[] {
    const layers: Layer[] = [];
    this.fading = this.fading.filter(({ layer, goneS }) => {
      const pose = poseOfLeaving(nowS - goneS, reducedMotion);
      if (pose.opacity > 0) layers.push(inPose(layer, pose, pxPerUnit));
      else layer.picture?.dispose();
      return pose.opacity > 0;
    });
    return layers;
  }
}

/** A backdrop stays where it is. */
function inPose(layer: Layer, pose: Pose, pxPerUnit: number): Layer {
  const rect = layer.picture ? posed(layer.rect, pose, pxPerUnit) : layer.rect;
  return { ...layer, rect, opacity: layer.opacity * pose.opacity };
}

function posed(rect: Rect, { x, y, scale }: Pose, pxPerUnit: number): Rect {
  const shrunk = inset(rect, (rect.height * (1 - scale)) / 2, (rect.width * (1 - scale)) / 2);
  return { ...shrunk, x: shrunk.x + x * pxPerUnit, y: shrunk.y + y * pxPerUnit };
}
