// Draws arrangements on the Babylon scene.
import type { Scene } from "@babylonjs/core/scene.js";
import type { Bible } from "../../../host/content/schema.ts";
import { inset, intersect, isEmpty, type Rect } from "../geometry.ts";
import { Icons } from "../icons/icons.ts";
import type { Placed } from "../layout/layout.ts";
import type { Advance } from "../layout/text.ts";
import { Compositor, type Quad } from "./compositor.ts";
import { type Pose, poseOf } from "./motion.ts";
import { pixelRect, SheetTexture } from "./sheet-texture.ts";
import { boundsOf, type Entrance, type Sheet, sheetsOf } from "./sheets.ts";

export interface Picture {
  /** The same from frame to frame for one screen. */
  readonly owner: object;
  readonly root: Placed;
  /** The widget to draw as focused. */
  readonly focus: string | undefined;
}

export interface Showing {
  readonly pictures: readonly Picture[];
  /** Units to the width of the canvas. */
  readonly unitsAcross: number;
  readonly nowS: number;
  readonly reducedMotion: boolean;
}

interface Kept {
  source?: Picture & { readonly pxPerUnit: number };
  sheets: Sheet[];
  readonly textures: Map<string, SheetTexture>;
  readonly enteredS: Map<string, number>;
}

/** Every screen fades in. Its backdrop does not, or the world would flash between two pages. */
const SCREEN_ENTRANCE: Entrance = { key: "#screen", effect: "fade" };

export class GuiRenderer {
  /** Whether all that is to be shown has been drawn, and has come to rest. */
  atRest = false;

  private showing: Showing | undefined;
  private icons = new Icons({});
  private quads: Quad[] = [];
  private readonly kept = new Map<object, Kept>();
  private readonly compositor: Compositor;
  private readonly observers: { remove(): void }[];

  constructor(
    private readonly scene: Scene,
    private readonly advance: Advance,
  ) {
    this.compositor = new Compositor(scene.getEngine());
    // The canvas may be resized between `show` and the render, so the textures are fitted as the render begins.
    this.observers = [
      scene.onBeforeRenderObservable.add(() => this.prepare()),
      scene.onAfterRenderObservable.add(() => this.compositor.draw(this.quads)),
      scene.getEngine().onContextRestoredObservable.add(() => this.keepOnly([])),
    ];
  }

  setContent(bible: Bible): void {
    if (this.icons.suit(bible)) return;
    this.icons = new Icons(bible);
    this.keepOnly([]);
  }

  show(showing: Showing): void {
    const drawn = ({ owner, root, focus }: Picture): boolean => {
      const source = this.kept.get(owner)?.source;
      return source?.root === root && source.focus === focus;
    };
    if (!showing.pictures.every(drawn)) this.atRest = false;
    this.showing = showing;
  }

  dispose(): void {
    for (const observer of this.observers) observer.remove();
    this.keepOnly([]);
    this.compositor.dispose();
  }

  private keepOnly(pictures: readonly Picture[]): void {
    for (const [owner, { textures }] of this.kept) {
      if (pictures.some((picture) => picture.owner === owner)) continue;
      for (const { texture } of textures.values()) texture.dispose();
      this.kept.delete(owner);
    }
  }

  private prepare(): void {
    if (!this.showing) return;
    const { pictures, unitsAcross, nowS, reducedMotion } = this.showing;
    const engine = this.scene.getEngine();
    const canvas = { x: 0, y: 0, width: engine.getRenderWidth(), height: engine.getRenderHeight() };
    const pxPerUnit = canvas.width / unitsAcross;
    this.keepOnly(pictures);
    this.quads = [];
    this.atRest = this.compositor.ready;
    for (const picture of pictures) {
      const { sheets, textures, enteredS } = this.refresh(picture, pxPerUnit, canvas, nowS);
      const ageS = (key: string): number => nowS - (enteredS.get(key) ?? nowS);
      for (const { key, backdrop, entrances } of sheets) {
        const own = poseOf(entrances, ageS, reducedMotion);
        const pose = { ...own, opacity: own.opacity * poseOf([SCREEN_ENTRANCE], ageS, reducedMotion).opacity };
        const sheet = textures.get(key);
        if (backdrop > 0) this.quads.push({ rect: canvas, opacity: backdrop * own.opacity });
        if (sheet)
          this.quads.push({ rect: posed(sheet.rect, pose, pxPerUnit), opacity: pose.opacity, texture: sheet.texture });
        if (pose.opacity < 1) this.atRest = false;
      }
    }
  }

  private refresh(picture: Picture, pxPerUnit: number, canvas: Rect, nowS: number): Kept {
    const kept: Kept = this.kept.get(picture.owner) ?? { sheets: [], textures: new Map(), enteredS: new Map() };
    this.kept.set(picture.owner, kept);
    const { source, textures, enteredS } = kept;
    if (source?.root === picture.root && source.focus === picture.focus && source.pxPerUnit === pxPerUnit) return kept;
    kept.source = { ...picture, pxPerUnit };
    kept.sheets = sheetsOf(picture.root, picture.focus);

    const entering = [SCREEN_ENTRANCE, ...kept.sheets.flatMap((sheet) => sheet.entrances)].map(({ key }) => key);
    for (const key of enteredS.keys()) if (!entering.includes(key)) enteredS.delete(key);
    for (const key of entering) if (!enteredS.has(key)) enteredS.set(key, nowS);

    const old = new Map(textures);
    textures.clear();
    for (const sheet of kept.sheets) {
      const bounds = boundsOf(sheet);
      const shown =
        bounds && intersect(bounds, { ...canvas, width: canvas.width / pxPerUnit, height: canvas.height / pxPerUnit });
      if (!shown || isEmpty(shown)) continue;
      const rect = pixelRect(shown, pxPerUnit);
      let texture = old.get(sheet.key);
      if (texture?.rect.width === rect.width && texture.rect.height === rect.height) old.delete(sheet.key);
      else texture = new SheetTexture(this.scene, rect, this.advance, this.icons);
      texture.show(sheet, rect, pxPerUnit);
      textures.set(sheet.key, texture);
    }
    for (const { texture } of old.values()) texture.dispose();
    return kept;
  }
}

function posed(rect: Rect, { x, y, scale }: Pose, pxPerUnit: number): Rect {
  const shrunk = inset(rect, (rect.height * (1 - scale)) / 2, (rect.width * (1 - scale)) / 2);
  return { ...shrunk, x: shrunk.x + x * pxPerUnit, y: shrunk.y + y * pxPerUnit };
}
