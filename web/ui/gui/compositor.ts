// Lays textured and plain rectangles over the finished frame.
import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import "@babylonjs/core/Engines/Extensions/engine.alpha.js";
import { EffectRenderer, EffectWrapper } from "@babylonjs/core/Materials/effectRenderer.js";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import type { Rect } from "../geometry.ts";
import { COLORS, unitRgb } from "../theme.ts";

export interface Quad {
  /** In canvas pixels. */
  readonly rect: Rect;
  readonly opacity: number;
  /** Premultiplied. Without one, the quad is the colour of space. */
  readonly texture?: BaseTexture;
}

const VERTEX = `
attribute vec2 position;
uniform vec4 place;
varying vec2 uv;
void main() {
  uv = position * 0.5 + 0.5;
  gl_Position = vec4(place.xy + uv * place.zw, 0.0, 1.0);
}`;

const TEXTURED = `
varying vec2 uv;
uniform sampler2D sheet;
uniform float opacity;
void main() {
  gl_FragColor = texture2D(sheet, uv) * opacity;
}`;

const PLAIN = `
varying vec2 uv;
uniform float opacity;
void main() {
  gl_FragColor = vec4(${unitRgb(COLORS.space).join(", ")}, 1.0) * opacity;
}`;

export class Compositor {
  private readonly renderer: EffectRenderer;
  private readonly textured: EffectWrapper;
  private readonly plain: EffectWrapper;

  constructor(private readonly engine: AbstractEngine) {
    this.renderer = new EffectRenderer(engine);
    const shared = { engine, vertexShader: VERTEX, uniformNames: ["place", "opacity"] };
    this.textured = new EffectWrapper({ ...shared, name: "sheet", fragmentShader: TEXTURED, samplerNames: ["sheet"] });
    this.plain = new EffectWrapper({ ...shared, name: "backdrop", fragmentShader: PLAIN });
  }

  get ready(): boolean {
    return this.textured.isReady() && this.plain.isReady();
  }

  draw(quads: readonly Quad[]): void {
    if (!this.ready) return;
    const { engine, renderer } = this;
    const [perX, perY] = [2 / engine.getRenderWidth(), 2 / engine.getRenderHeight()];
    renderer.saveStates();
    renderer.setViewport();
    engine.setAlphaMode(Constants.ALPHA_PREMULTIPLIED_PORTERDUFF);
    for (const { rect, opacity, texture } of quads) {
      const wrapper = texture ? this.textured : this.plain;
      renderer.applyEffectWrapper(wrapper);
      const { x, y, width, height } = rect;
      wrapper.effect.setFloat4("place", x * perX - 1, 1 - (y + height) * perY, width * perX, height * perY);
      wrapper.effect.setFloat("opacity", opacity);
      if (texture) wrapper.effect.setTexture("sheet", texture);
      renderer.draw();
    }
    engine.setAlphaMode(Constants.ALPHA_DISABLE);
    renderer.restoreStates();
  }

  dispose(): void {
    for (const part of [this.renderer, this.textured, this.plain]) part.dispose();
  }
}
