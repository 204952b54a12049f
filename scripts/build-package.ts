// Compiles host/ into dist/, which keeps the checkout's layout so that the same relative paths hold in both.
import { chmodSync, cpSync, readFileSync } from "node:fs";
import { z } from "zod";
import { modSchema } from "../host/content/mods/json-schema.ts";
import { shippedPins } from "../host/node/shipped-pins.ts";
import { flatForm } from "../host/pins/pins.ts";
import { bundleRelay } from "./bundle-relay.ts";
import { englishTranslation } from "./english.ts";
import { inCheckout, writeGenerated } from "./generated.ts";
import { runTool } from "./run-tool.ts";

const SHIPPED = [
  "build/core.wasm",
  "build/core-scalar.wasm",
  "build/abi.json",
  "build/shardwake.h",
  "data/cores",
  "data/languages",
  "data/packs",
  "data/pins.json",
  "web/shells",
];

await runTool("tsc -p tsconfig.package.json");
chmodSync(inCheckout("dist/host/node/main.js"), 0o755);
await bundleRelay();
for (const path of SHIPPED) cpSync(inCheckout(path), inCheckout(`dist/${path}`), { recursive: true });
writeGenerated("dist/build/pins.txt", flatForm(shippedPins()));
for (const name of ["bible.json", "bible.schema.json"])
  cpSync(inCheckout(`build/${name}`), inCheckout(`dist/data/${name}`));
const pretty = (value: unknown): string => JSON.stringify(value, null, "\t");
writeGenerated("dist/data/mod.schema.json", pretty(z.toJSONSchema(modSchema(), { io: "input", reused: "ref" })));
writeGenerated("dist/data/english.json", pretty(await englishTranslation()));

// `#bytes` is looked up in the nearest manifest, and inside dist/ it must lead to the compiled files.
const { version, type, imports } = JSON.parse(readFileSync(inCheckout("package.json"), "utf8"));
writeGenerated("dist/package.json", JSON.stringify({ version, type, imports }, null, 2).replace(/\.ts"/g, '.js"'));
