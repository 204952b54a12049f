// A texture over a rectangle of the canvas. `place` is its corner and size, as shares of the canvas from the top left.
import { CORNER } from "../../render/gpu/glsl.ts";

const vertex = /* glsl */ `
${CORNER}
uniform vec4 place;
varying vec2 uv;
void main() {
  uv = corner.xy * vec2(0.5, -0.5) + 0.5;
  gl_Position = vec4((place.xy + uv * place.zw) * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}`;

const fragment = /* glsl */ `
uniform sampler2D picture;
uniform float opacity;
varying vec2 uv;
void main() {
  gl_FragColor = texture2D(picture, uv) * opacity;
}`;

export const LAYER_SHADER = { vertex, fragment };
