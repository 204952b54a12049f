// One sheet as a Babylon GUI texture, a texel to each canvas pixel. Its controls are placed in the screen's units.
//
// Babylon's own keeps a canvas as large as the texture, and uploads all of it after any change. Here the picture lives on
// the GPU alone: the canvas takes the size of one changed patch, and is painted and uploaded into place.
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { ThinEngine } from "@babylonjs/core/Engines/thinEngine.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { AdvancedDynamicTexture } from "@babylonjs/gui/2D/advancedDynamicTexture.js";
import { Measure } from "@babylonjs/gui/2D/measure.js";
import { area, inset, intersect, isEmpty, type Rect, scaled, union } from "../geometry.ts";
import { same } from "../same.ts";
import { type Footprints, footprintsOf, patchesBetween } from "../skin/damage.ts";
import { reachOf, type Spec } from "../skin/spec.ts";
import { contextOf, freePixels, openWindow } from "./controls/canvas.ts";
import { ControlTree, type Materials } from "./controls/tree.ts";

/** Sizes are rounded up to these, so that a counter that gains a digit keeps its texture and its canvas. */
const GRAIN_PX = { texture: 32, patch: 16 };
/** Sizing a canvas costs more than painting a counter, so one this small keeps its pixels for the next patch. */
const KEPT_CANVAS_PX = 256 * 96;
/** A texture is kept until it is this many times larger than its sheet needs. */
const MAX_WASTE = 1.5;
const BLANK: Footprints = new Map();

function coarse(rect: Rect, grainPx: number): Rect {
  const roundUp = (length: number): number => Math.ceil(length / grainPx) * grainPx;
  return { ...rect, width: roundUp(rect.width), height: roundUp(rect.height) };
}

export class SheetTexture extends AdvancedDynamicTexture {
  /** The canvas pixels that it covers. */
  rect: Rect = { x: 0, y: 0, width: 0, height: 0 };

  private readonly tree: ControlTree;
  private readonly pxPerUnit: number;
  private specs: readonly Spec[] = [];
  private reach = 0;
  private painted = BLANK;

  constructor(scene: Scene, materials: Materials) {
    super("sheet", 1, 1, scene, false, Constants.TEXTURE_BILINEAR_SAMPLINGMODE);
    // Babylon asks for anisotropic filtering by default, and on some drivers that blurs even a texel-exact copy.
    this.anisotropicFilteringLevel = 1;
    this.useInvalidateRectOptimization = false;
    this.disableTabNavigation = true;
    this.pxPerUnit = materials.pxPerUnit;
    this.tree = new ControlTree(this.rootContainer, materials);
  }

  /** @param needed The canvas pixels that it must cover. */
  show(specs: readonly Spec[], needed: Rect): void {
    const covers = same(union(this.rect, needed), this.rect);
    const fitted = coarse(needed, GRAIN_PX.texture);
    const outgrown = !covers || area(this.rect) > MAX_WASTE * area(fitted);
    if (outgrown) this.allocate(fitted);
    else if (same(specs, this.specs)) return;
    this.specs = specs;
    this.reach = reachOf(specs);
    this.tree.show(specs);
    this.paint();
  }

  override dispose(): void {
    freePixels(contextOf(this.getContext()));
    super.dispose();
  }

  private paint(): void {
    const footprints = footprintsOf(this.specs);
    const patches = patchesBetween(this.painted, footprints, this.pxPerUnit);
    this.painted = footprints;
    this.rootContainer._layout(Measure.Empty(), this.getContext());
    for (const patch of patches) this.repaint(intersect(coarse(patch, GRAIN_PX.patch), this.rect));
    const context = contextOf(this.getContext());
    if (context.canvas.width * context.canvas.height > KEPT_CANVAS_PX) freePixels(context);
  }

  private allocate(rect: Rect): void {
    const { width, height } = rect;
    this.rect = rect;
    this.scaleTo(width, height);
    this.whileBound((gl) =>
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null),
    );
    this.painted = BLANK;
  }

  private repaint(patch: Rect): void {
    if (isEmpty(patch)) return;
    const context = contextOf(this.getContext());
    openWindow(context, patch, this.pxPerUnit);
    // Babylon skips each control that lies outside this, without regard to its glow.
    const near = inset(scaled(patch, 1 / this.pxPerUnit), -this.reach);
    this.rootContainer._render(this.getContext(), new Measure(near.x, near.y, near.width, near.height));
    const [x, y] = [patch.x - this.rect.x, patch.y - this.rect.y];
    this.whileBound((gl) => {
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, context.canvas);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    });
  }

  /** Babylon has no call that uploads a canvas into a part of a texture. Rows run from the top. */
  private whileBound(upload: (gl: WebGLRenderingContext) => void): void {
    const [engine, texture] = [this.getScene()?.getEngine(), this.getInternalTexture()];
    if (!(engine instanceof ThinEngine) || !texture) throw new Error("The interface needs a WebGL texture.");
    const wasBound = engine._bindTextureDirectly(engine._gl.TEXTURE_2D, texture, true);
    engine._unpackFlipY(false);
    upload(engine._gl);
    if (!wasBound) engine._bindTextureDirectly(engine._gl.TEXTURE_2D, null);
    texture.isReady = true;
  }
}
