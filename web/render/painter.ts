import type { Engine } from "@babylonjs/core/Engines/engine.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { Viewport } from "@babylonjs/core/Maths/math.viewport.js";
import { COVER_VERTEX } from "./gpu/glsl.ts";
import { Gpu } from "./gpu/pass.ts";
import { Target } from "./gpu/target.ts";
import { HordePainter, type Roster, rosterOf } from "./horde/horde-painter.ts";
import type { Looks } from "./looks.ts";
import { MarkPainter } from "./marks/mark-painter.ts";
import type { QualityLevel } from "./quality.ts";
import { Atlas } from "./shapes/atlas.ts";
import { BAKE_SHADER } from "./shapes/shaders.ts";
import { Noise } from "./sky/noise.ts";
import { SkyPainter } from "./sky/sky-painter.ts";
import type { DisplayList } from "./display-list.ts";

const WHOLE_CANVAS = new Viewport(0, 0, 1, 1);
const GRID_STRENGTH = 0.075;
/** Behind the menus the atlas is baked a little at a time, so that neither they nor the first run stall. */
const IDLE_CELLS_PER_FRAME = 6;

const UPSCALE_FRAGMENT = /* glsl */ `
uniform sampler2D picture;
varying vec2 uv;
void main() {
  gl_FragColor = texture2D(picture, uv);
}`;

/** Draws a `DisplayList`. All that lives on the GPU is in here, so after a lost context the stage just makes a new one. */
export class Painter {
  private readonly gpu: Gpu;
  private readonly noise: Noise;
  private readonly sky: SkyPainter;
  private readonly marks: MarkPainter;
  private readonly horde: HordePainter;
  private readonly shapeBaker: Effect;
  private readonly upscale: Effect;
  private roster: Roster | undefined;
  private reduced: Target | undefined;

  constructor(private readonly engine: Engine) {
    this.gpu = new Gpu(engine);
    this.noise = new Noise(this.gpu);
    this.sky = new SkyPainter(this.gpu, this.noise.texture);
    this.marks = new MarkPainter(this.gpu, this.noise.texture);
    this.horde = new HordePainter(this.gpu);
    this.shapeBaker = this.gpu.compile(BAKE_SHADER);
    this.upscale = this.gpu.compile({ vertex: COVER_VERTEX, fragment: UPSCALE_FRAGMENT });
  }

  /** No shader depends on the content, so the most that this costs is a new atlas. */
  setLooks(looks: Looks): void {
    const old = this.roster?.atlas;
    const atlas = old?.holds(looks.shapes) ? old : new Atlas(this.gpu, this.shapeBaker, looks.shapes);
    if (atlas !== old) old?.dispose();
    this.roster = rosterOf(looks, atlas);
  }

  /** Does what remains of the one-time work, and says whether `draw` can be called. */
  prepare(list: DisplayList): boolean {
    if (!this.gpu.ready) return false;
    this.engine.setState(false);
    this.engine.setDepthBuffer(false);
    this.noise.bake();
    this.roster?.atlas.bake(list.horde ? Infinity : IDLE_CELLS_PER_FRAME);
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
    this.roster?.atlas.dispose();
    this.gpu.dispose();
  }

  private drawWorld(list: DisplayList, level: QualityLevel, widthPx: number): void {
    const lens = list.lens(widthPx);
    const { horde, sheets } = list;
    this.sky.draw(list.sky, lens, list.alarm, horde ? GRID_STRENGTH : 0);
    const { roster } = this;
    if (!horde || !roster) return;
    this.marks.draw(sheets.ground, lens, roster.atlas);
    this.horde.draw(horde, roster, lens, level.hordeGlow);
    for (const sheet of [sheets.effects, sheets.shots, sheets.shade, sheets.signals, sheets.ships, sheets.hazards]) {
      this.marks.draw(sheet, lens, roster.atlas);
    }
    this.horde.drawPointers(horde, roster, lens);
  }

  private targetFor({ maxWorldPixels }: QualityLevel): Target | undefined {
    const [width, height] = [this.engine.getRenderWidth(true), this.engine.getRenderHeight(true)];
    const scale = Math.sqrt(maxWorldPixels / (width * height));
    const [reducedWidth, reducedHeight] = [Math.round(width * scale), Math.round(height * scale)];
    if (this.reduced?.width !== reducedWidth || this.reduced.height !== reducedHeight) {
      this.reduced?.dispose();
      // Scaling up costs a pass of its own, so a small saving is not worth it.
      this.reduced = scale < 0.9 ? new Target(this.engine, reducedWidth, reducedHeight) : undefined;
    }
    return this.reduced;
  }
}
