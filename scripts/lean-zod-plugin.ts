import type { Plugin } from "vite";

/**
 * Every zod schema can write itself as a JSON Schema, so a bundler keeps that code. Only the build writes any, and the
 * site would carry it twice, in the page and in the worker.
 */
export function leanZodPlugin(): Plugin {
  return {
    name: "shardwake-lean-zod",
    apply: "build",
    transform(code, id) {
      if (!id.endsWith("/zod/v4/classic/schemas.js")) return null;
      return code
        .replace(/^ *inst\._zod\.processJSONSchema = .*;$/gm, "")
        .replace(/\bcreate(To|Standard)JSONSchemaMethod\(this, [^)]*\)/g, "undefined");
    },
  };
}
