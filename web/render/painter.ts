import type { Engine } from "@babylonjs/core/Engines/engine.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { Viewport } from "@babylonjs/core/Maths/math.viewport.js";
import { COVER_VERTEX, type Lens } from "./gpu/glsl.ts";
import { Gpu } from "./gpu/pass.ts";
import { Target } from "./gpu/target.ts";
import { GridPainter } from "./grid/grid-painter.ts";
import { HordePainter, type Roster, rosterOf } from "./horde/horde-painter.ts";
import type { Looks } from "./looks.ts";
import { MarkPainter } from "./marks/mark-painter.ts";
import type { QualityLevel } from "./quality.ts";
import { Atlas } from "./shapes/atlas.ts";
import { BAKE_SHADER } from "./shapes/shaders.ts";
import { Noise } from "./sky/noise.ts";
import { SkyPainter } from "./sky/sky-painter.ts";
import type { DisplayList } from "./display-list.ts";

export const WHOLE_CANVAS = new Viewport(0, 0, 1, 1);
/** Behind the menus the atlas is baked a little at a time, so that neither they nor the first run stall. */
const IDLE_CELLS_PER_FRAME = 6;

/** A still lies behind a dimmed screen, where more would not show. */
const MAX_STILL_PIXELS = 1920 * 1080;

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
  private readonly grid: GridPainter;
  private readonly marks: MarkPainter;
  private readonly horde: HordePainter;
  private readonly shapeBaker: Effect;
  private readonly upscale: Effect;
  private roster: Roster | undefined;
  private reduced: Target | undefined;
  private still: Target | undefined;

  constructor(private readonly engine: Engine) {
    this.gpu = new Gpu(engine);
    this.noise = new Noise(this.gpu);
    this.sky = new SkyPainter(this.gpu, this.noise.texture);
    this.grid = new GridPainter(this.gpu);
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
    this.engine.setState(false);
    this.engine.setDepthBuffer(false);
    if (!this.gpu.ready) return false;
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
    this.cover(target);
  }

  /**
   * Draws the world from a picture of it, in one call, which leaves the rest to a window.
   * Says whether the picture was there already; otherwise it has cost as many calls as `draw`.
   */
  drawStill(list: DisplayList, level: QualityLevel): boolean {
    const hadStill = this.still !== undefined;
    if (!this.still) {
      const { width, height } = this.sizeWithin(Math.min(level.maxWorldPixels, MAX_STILL_PIXELS));
      this.still = new Target(this.engine, width, height);
      this.still.fill(() => this.drawWorld(list, level, width));
    }
    this.engine.setViewport(WHOLE_CANVAS);
    this.cover(this.still);
    return hadStill;
  }

  forgetStill(): void {
    this.still?.dispose();
    this.still = undefined;
  }

  /** Over whatever is there, with no stars, glow or pointers. */
  drawWindow(list: DisplayList, viewport: Viewport): void {
    const { engine } = this;
    const lens = list.lens(viewport.width * engine.getRenderWidth());
    engine.setViewport(viewport);
    this.sky.drawClouds(list.sky, lens, 0);
    this.grid.draw(lens, list.sky.far);
    this.drawField(list, lens, false);
    engine.setViewport(WHOLE_CANVAS);
  }

  dispose(): void {
    this.forgetStill();
    this.reduced?.dispose();
    this.roster?.atlas.dispose();
    this.gpu.dispose();
  }

  private cover({ texture }: Target): void {
    this.gpu.use(this.upscale, "opaque").setTexture("picture", texture);
    this.gpu.drawQuad(this.upscale);
    this.engine.unbindAllTextures();
  }

  private drawWorld(list: DisplayList, level: QualityLevel, widthPx: number): void {
    const lens = list.lens(widthPx);
    const { horde } = list;
    this.sky.draw(list.sky, lens, list.alarm, level.scenery);
    if (horde) this.grid.draw(lens, list.sky.far, level.scenery ? list.bends : undefined);
    this.drawField(list, lens, level.hordeGlow);
    if (horde && this.roster) this.horde.drawPointers(horde, this.roster, lens);
  }

  private drawField({ horde, sheets, ownLight }: DisplayList, lens: Lens, hordeGlow: boolean): void {
    const { roster } = this;
    if (!horde || !roster) return;
    const dimmed = { ...lens, ...ownLight };
    this.marks.draw(sheets.ground, lens, roster.atlas);
    this.marks.draw(sheets.shots, dimmed, roster.atlas);
    this.horde.draw(horde, roster, lens, hordeGlow);
    this.marks.draw(sheets.effects, dimmed, roster.atlas);
    for (const sheet of new Set([sheets.shade, sheets.signals, sheets.ships, sheets.hazards])) {
      this.marks.draw(sheet, lens, roster.atlas);
    }
  }

  private sizeWithin(pixels: number): { width: number; height: number; scale: number } {
    const [width, height] = [this.engine.getRenderWidth(true), this.engine.getRenderHeight(true)];
    const scale = Math.min(1, Math.sqrt(pixels / (width * height)));
    return { width: Math.round(width * scale), height: Math.round(height * scale), scale };
  }

  private targetFor({ maxWorldPixels }: QualityLevel): Target | undefined {
    const { width, height, scale } = this.sizeWithin(maxWorldPixels);
    if (this.reduced?.width !== width || this.reduced.height !== height) {
      this.reduced?.dispose();
      // Scaling up costs a pass of its own, so a small saving is not worth it.
      this.reduced = scale < 0.9 ? new Target(this.engine, width, height) : undefined;
    }
    return this.reduced;
  }
}
