import js from "@eslint/js";
import globals from "globals";
import tseslint from "typescript-eslint";

/** The core's layers, highest first. A file may import from its own folder and from lower rows only. */
const CORE_LAYERS = [
  ["display"],
  ["autopilot", "view"],
  ["modes"],
  ["perks"],
  ["combat", "levelup"],
  ["loadout"],
  ["world"],
  ["content"],
  ["base"],
];

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

const coreLayerRules = CORE_LAYERS.flatMap((row, depth) =>
  row.map((folder) => {
    const above = [...CORE_LAYERS.slice(0, depth + 1).flat(), "index", "api", "trial", "tick", "commands"];
    const regex = `^(\\.\\./)+(${above.filter((name) => name !== folder).join("|")})(/|$)`;
    return { files: [`assembly/${folder}/**`], rules: forbid({ regex, message: "Core imports point down only." }) };
  }),
);

const coreInternals = {
  regex: "/assembly/(?!abi\\.ts$)",
  message: "Outside the core, only assembly/abi.ts is visible.",
};
const thePage = { regex: "^@babylonjs/|^(\\.\\./)+web/", message: "The host knows nothing of the page." };
const nodeApis = { regex: "^node:|^\\.{1,2}/(.*/)?node/", message: "Node APIs belong in host/node." };
const babylonBarrels = { regex: "^@babylonjs/(core|gui)(/index(\\.js)?)?$", message: "Import Babylon by deep path." };

/** The host's layers, lowest first. Each may import only from those before it, and every other folder from all of them. */
const HOST_LAYERS = ["base", "text", "files", "content", "wasm", "run"];
const HOST_REST = ["replay", "pins", "career", "telemetry", "net", "bench", "balance", "node"];

const hostLayerRules = HOST_LAYERS.map((folder, depth) => {
  const folders = [...HOST_LAYERS.slice(depth + 1), ...HOST_REST].join("|");
  const regex = `^(\\.\\./)+((${folders})/|(index|core)\\.ts$)`;
  const upwards = { regex, message: "Host imports point down only." };
  return { files: [`host/${folder}/**`], rules: forbid(coreInternals, thePage, nodeApis, upwards) };
});

export default tseslint.config(
  {
    ignores: [
      "build/",
      "dist/",
      "**/generated/",
      "tests/fixtures/",
      "screenshots/",
      "test-results/",
      "playwright-report/",
    ],
  },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: "error", "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  {
    files: ["{assembly,host,web,bench,scripts}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    // AssemblyScript has one equality, 64-bit literals, and no for-of.
    files: ["assembly/**", "tests/assembly/probes/**"],
    rules: { eqeqeq: "off", "no-loss-of-precision": "off" },
  },
  ...coreLayerRules,
  {
    files: ["host/**"],
    ignores: ["host/node/**", "host/examples/**"],
    rules: {
      ...forbid(coreInternals, thePage, nodeApis),
      "no-restricted-globals": ["error", "window", "document", "navigator", "process", "Buffer"],
    },
  },
  ...hostLayerRules,
  { files: ["host/node/**"], rules: forbid(coreInternals, thePage) },
  { files: ["web/**"], rules: forbid(coreInternals, nodeApis, babylonBarrels) },
  {
    files: ["web/{render,audio}/**"],
    rules: forbid(coreInternals, nodeApis, babylonBarrels, {
      regex: "^(\\.\\./)+(ui|app)/",
      message: "Drawing and sound know nothing of the screens.",
    }),
  },
  {
    // Each screen is a file or a folder under web/ui/screens, and none may reach another.
    files: ["web/ui/screens/*.ts"],
    rules: forbid(coreInternals, nodeApis, { regex: "^@babylonjs/|^\\./", message: "A screen stands alone." }),
  },
  {
    files: ["web/ui/screens/*/**"],
    rules: forbid(coreInternals, nodeApis, { regex: "^@babylonjs/|^\\.\\./[^.]", message: "A screen stands alone." }),
  },
  { files: ["tests/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
);
