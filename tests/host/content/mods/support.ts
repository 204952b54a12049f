import { readFileSync } from "node:fs";
import { defaultBible } from "../../../../host/content/default-bible.ts";
import { applyMods, type ModdedContent } from "../../../../host/content/mods/apply.ts";
import { readMod } from "../../../../host/content/mods/format.ts";

export const EXAMPLE_PATH = "host/examples/mod/deep-reef.json";
export const exampleText = readFileSync(EXAMPLE_PATH, "utf8");
export const example = readMod(exampleText, EXAMPLE_PATH).json as Record<string, unknown>;

export const modOf = (changes: object = {}, id = "test"): Record<string, unknown> => ({
  format: "shardwake-mod",
  version: 1,
  id,
  name: id.toUpperCase(),
  ...changes,
});

export const HEAVY_START = modOf({ weapons: [{ id: "blaster", name: "Cannon", damage: 90 }] }, "heavy-start");

export const applied = (...mods: unknown[]): ModdedContent =>
  applyMods(
    defaultBible,
    mods.map((json, place) => ({ file: `${place}.json`, json })),
  );
