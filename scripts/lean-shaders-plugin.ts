import type { Plugin } from "vite";

/** A shader is a string, which the minifier leaves as it is. This takes out its comments and indentation. */
export function leanShadersPlugin(): Plugin {
  return {
    name: "shardwake-lean-shaders",
    apply: "build",
    enforce: "pre",
    transform: (code, id) => (/\/web\/.*(shaders|glsl)\.ts$/.test(id) ? code.replace(/^ *(\/\/.*\n)?/gm, "") : null),
  };
}
