// The page that `shardwake bundle` copies. From disk a browser loads no module, worker, font or `fetch`, so all of
// them are inside one classic script.
import { defineConfig } from "vite";
import { BROWSERS } from "./vite.config.ts";

/** `shell.js` and `content.js` are the command's to write. */
const SCRIPTS = ["shell.js", "content.js", "game.js"].map((name) => `<script defer src="./${name}"></script>`);

export default defineConfig({
  base: "./",
  publicDir: "web/public",
  define: { "import.meta.url": "self.location.href", "import.meta.resolve": "undefined" },
  worker: { format: "iife" },
  build: {
    outDir: "dist/bundle",
    target: BROWSERS,
    assetsInlineLimit: () => true,
    chunkSizeWarningLimit: Infinity,
    copyPublicDir: false,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { output: { format: "iife", entryFileNames: "game.js", assetFileNames: "game[extname]" } },
  },
  plugins: [
    {
      name: "shardwake-one-script",
      enforce: "pre",
      resolveId(id, importer) {
        return id.endsWith("?worker") ? this.resolve(`${id}&inline`, importer) : null;
      },
      transformIndexHtml: {
        order: "post",
        handler: (html) =>
          html.replace(/<script type="module".*?<\/script>/, SCRIPTS.join("\n    ")).replaceAll(" crossorigin", ""),
      },
    },
  ],
});
