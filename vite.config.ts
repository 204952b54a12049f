import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { elementPlugin } from "./scripts/element-plugin.ts";
import { leanCorePlugin } from "./scripts/lean-core-plugin.ts";
import { leanShadersPlugin } from "./scripts/lean-shaders-plugin.ts";
import { leanZodPlugin } from "./scripts/lean-zod-plugin.ts";
import { sharedBibleInPage, sharedBibleInWorker } from "./scripts/shared-bible-plugin.ts";

/** TVs run browsers as old as Chromium 79, and tvOS shells an old WebKit. Safari has all that the scalar core uses from 15.1. */
export const BROWSERS = ["chrome79", "safari15.1", "firefox90"];
const SPACE_COLOR = "#04050d";

export default defineConfig({
  // Relative addresses let the site run under any sub-path.
  base: "./",
  publicDir: "web/public",
  // Chromium 79 has no module workers.
  worker: { format: "iife", plugins: () => [leanZodPlugin(), sharedBibleInWorker()] },
  build: { outDir: "dist/site", target: BROWSERS, assetsInlineLimit: 0, chunkSizeWarningLimit: 1600 },
  plugins: [
    elementPlugin(BROWSERS),
    leanCorePlugin(),
    leanShadersPlugin(),
    leanZodPlugin(),
    sharedBibleInPage(),
    {
      // Opened from disk the page cannot run, but it needs its styles to say so.
      name: "shardwake-plain-styles",
      transformIndexHtml: { order: "post", handler: (html) => html.replace('stylesheet" crossorigin', 'stylesheet"') },
    },
    VitePWA({
      // A new version waits until the page asks for it, which it never does during a run.
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: "Shardwake",
        short_name: "Shardwake",
        description: "A one-stick space survivor. You steer, the weapons fire, the horde grows.",
        display: "fullscreen",
        background_color: SPACE_COLOR,
        theme_color: SPACE_COLOR,
        categories: ["games"],
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
          purpose: "any maskable",
        })),
      },
      workbox: {
        // A cached page must be whole, since a redeploy deletes its parts from the server.
        // The JSON among the assets is what an older stored run needs. overlay.json always comes from the server.
        globPatterns: ["**/*.{html,js,css,wasm,woff2,svg}", "assets/*.json"],
        globIgnores: [
          // Babylon splits off loaders for texture files, and the game has none.
          "assets/{*TextureLoader,dds.pure,cubemapTo*,rgbd*}-*.js",
        ],
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
