import type { Engine } from "@babylonjs/core/Engines/engine.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { Viewport } from "@babylonjs/core/Maths/math.viewport.js";
import { Bakery } from "./gpu/bakery.ts";
import { COVER_VERTEX } from "./gpu/glsl.ts";
import { Gpu } from "./gpu/pass.ts";
import { Target } from "./gpu/target.ts";
import { HordePainter } from "./horde/horde-painter.ts";
import type { Looks } from "./looks.ts";
import { MarkPainter } from "./marks/mark-painter.ts";
import type { QualityLevel } from "./quality.ts";
import { SkyPainter } from "./sky/sky-painter.ts";
import type { DisplayList } from "./display-list.ts";

const WHOLE_CANVAS = new Viewport(0, 0, 1, 1);
const GRID_STRENGTH = 0.075;

const UPSCALE_FRAGMENT = /* glsl */ `
uniform sampler2D picture;
varying vec2 uv;
void main() {
  gl_FragColor = texture2D(picture, uv);
}`;

/** Draws a `DisplayList`. All that lives on the GPU is in here, so after a lost context the stage just makes a new one. */
export class Painter {
  private readonly gpu: Gpu;
  private readonly bakery: Bakery;
  private readonly sky: SkyPainter;
  private readonly marks: MarkPainter;
  private readonly upscale: Effect;
  private horde: { readonly gpu: Gpu; readonly painter: HordePainter } | undefined;
  private reduced: Target | undefined;

  constructor(private readonly engine: Engine) {
    this.gpu = new Gpu(engine);
    this.bakery = new Bakery(this.gpu);
    this.sky = new SkyPainter(this.gpu, this.bakery.noise.texture);
    this.marks = new MarkPainter(this.gpu, this.bakery);
    this.upscale = this.gpu.compile({ vertex: COVER_VERTEX, fragment: UPSCALE_FRAGMENT });
  }

  setLooks(looks: Looks): void {
    this.horde?.gpu.dispose();
    const gpu = new Gpu(this.engine);
    this.horde = { gpu, painter: new HordePainter(gpu, this.bakery.atlas.texture, looks) };
  }

  /** Does what remains of the one-time work, and says whether `draw` can be called. */
  prepare(list: DisplayList): boolean {
    if (!this.gpu.ready) return false;
    this.engine.setState(false);
    this.engine.setDepthBuffer(false);
    this.bakery.bake(list.horde !== undefined);
    return true;
  }

  draw(list: DisplayList, level: QualityLevel): void {
    const { engine } = this;
    const target = this.targetFor(level);
    target?.fill(() => this.drawWorld(list, level, target.width));
    engine.setViewport(WHOLE_CANVAS);
    if (!target) return this.drawWorld(list, level, engine.getRenderWidth());
    this.gpu.use(this.upscale, "opaque").setTexture("picture", target.texture);
    this.gpu.drawQuad(this.upscale);
    engine.unbindAllTextures();
  }

  dispose(): void {
    this.reduced?.dispose();
    this.horde?.gpu.dispose();
    this.gpu.dispose();
  }

  private drawWorld(list: DisplayList, level: QualityLevel, widthPx: number): void {
    const lens = list.lens(widthPx);
    const { horde, sheets } = list;
    this.sky.draw(list.sky, lens, list.alarm, horde ? GRID_STRENGTH : 0);
    if (!horde || !this.horde?.gpu.ready) return;
    this.marks.draw(sheets.ground, lens);
    this.horde.painter.draw(horde, lens, level.hordeGlow);
    for (const sheet of [sheets.effects, sheets.shots, sheets.shade, sheets.signals, sheets.ships, sheets.hazards]) {
      this.marks.draw(sheet, lens);
    }
    this.horde.painter.drawPointers(horde, lens);
  }

  private targetFor({ maxPixels }: QualityLevel): Target | undefined {
    const [width, height] = [this.engine.getRenderWidth(true), this.engine.getRenderHeight(true)];
    const scale = Math.sqrt(maxPixels / (width * height));
    const [reducedWidth, reducedHeight] = [Math.round(width * scale), Math.round(height * scale)];
    if (this.reduced?.width !== reducedWidth || this.reduced.height !== reducedHeight) {
      this.reduced?.dispose();
      // Scaling up costs a pass of its own, so a small saving is not worth it.
      this.reduced = scale < 0.9 ? new Target(this.engine, reducedWidth, reducedHeight) : undefined;
    }
    return this.reduced;
  }
}
