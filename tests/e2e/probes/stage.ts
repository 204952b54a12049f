import { defaultBible } from "../../../host/content/default-bible.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { createStage, type Stage } from "../../../web/render/stage.ts";
import { DEFAULT_VISUAL_SETTINGS } from "../../../web/render/settings.ts";
import type { Quality } from "../../../web/render/quality.ts";
import type { RunView } from "../../../web/render/view.ts";
import type { WorldEvent } from "../../../web/render/draw-context.ts";
import { crowd, frameOf, RUN, type EnemySpec, type SpriteSpec } from "../../web/render/support.ts";

export interface Shot {
  sprites?: SpriteSpec[];
  enemies?: EnemySpec[];
  /** This many enemies, packed around the origin. */
  crowd?: number;
  events?: WorldEvent[];
  run?: Partial<RunView>;
  blend?: number;
  quality?: Quality;
}

let canvas: HTMLCanvasElement;
let stage: Stage;
let blend = 1;
const shaderSources: { source: string; isVertex: boolean }[] = [];
const textures = new Set<WebGLTexture | null>();

/** Notes each shader that is compiled, and each texture that is alive. */
function watch(gl: WebGLRenderingContext): void {
  const { shaderSource, createTexture, deleteTexture } = gl;
  gl.shaderSource = function (shader, source) {
    shaderSources.push({ source, isVertex: this.getShaderParameter(shader, this.SHADER_TYPE) === this.VERTEX_SHADER });
    shaderSource.call(this, shader, source);
  };
  gl.createTexture = function () {
    const texture = createTexture.call(this);
    textures.add(texture);
    return texture;
  };
  gl.deleteTexture = function (texture) {
    textures.delete(texture);
    deleteTexture.call(this, texture);
  };
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

async function shadersCompiled(): Promise<void> {
  while (!stage.engine.areAllEffectsReady()) await nextFrame();
}

export async function open(webGlVersion: 1 | 2): Promise<void> {
  canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.style.cssText = "position: fixed; left: 0; top: 0; width: 100vw; height: 100vh";
  const getContext = canvas.getContext.bind(canvas) as (kind: string, options?: unknown) => unknown;
  if (webGlVersion === 1)
    Object.assign(canvas, {
      getContext: (kind: string, options: unknown) => (kind.endsWith("2") ? null : getContext(kind, options)),
    });
  watch((webGlVersion === 1 ? WebGLRenderingContext : WebGL2RenderingContext).prototype);
  stage = createStage(canvas);
  stage.setContent(defaultBible);
  await shadersCompiled();
}

export function setContent(bible: Bible): void {
  stage.setContent(bible);
}

export const resources = () => ({ shaders: shaderSources, textures: textures.size });

/** No time passes, so the same shot always gives the same picture. */
export function show(shot: Shot) {
  blend = shot.blend ?? 1;
  stage.configure({ ...DEFAULT_VISUAL_SETTINGS, quality: shot.quality ?? "high", reducedMotion: true });
  stage.showBackdrop();
  const enemies = [...crowd(shot.crowd ?? 0), ...(shot.enemies ?? [])];
  stage.showFrame(frameOf(shot.sprites ?? [], enemies), { ...RUN, ...shot.run }, shot.events ?? []);
  stage.render(0, blend);
  return { ...stage.stats, glError: stage.engine.getError(), canvasWidth: canvas.width };
}

/** The red, green, blue and alpha of each pixel in a square around a point of the world. */
export function look(x: number, y: number, sizePx: number): number[] {
  stage.render(0, blend);
  const centre = stage.worldToScreen({ x, y });
  const context = Object.assign(document.createElement("canvas"), { width: sizePx, height: sizePx }).getContext("2d")!;
  context.drawImage(
    canvas,
    Math.round(sizePx / 2 - centre.x * devicePixelRatio),
    Math.round(sizePx / 2 - centre.y * devicePixelRatio),
  );
  return [...context.getImageData(0, 0, sizePx, sizePx).data];
}

export async function loseAndRestoreContext(): Promise<void> {
  const switchboard = canvas.getContext("webgl2")!.getExtension("WEBGL_lose_context")!;
  switchboard.loseContext();
  await new Promise((resolve) => stage.onContextLost.addOnce(resolve));
  await nextFrame();
  stage.render(0, blend);
  switchboard.restoreContext();
  await new Promise((resolve) => stage.onContextRestored.addOnce(resolve));
  await shadersCompiled();
}
