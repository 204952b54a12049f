import { z } from "zod";
import { checkBible } from "./content/bible.ts";
import { copyDefaultBible } from "./content/default-bible.ts";
import { applyOverlay, checkOverlay } from "./content/overlay.ts";
import type { Bible } from "./content/schema.ts";
import { validate } from "./files/validate.ts";
import { readReplay } from "./run/record/replay-file.ts";
import { newLog } from "./run/record/log.ts";
import { Playback } from "./replay/playback.ts";
import { restoreSnapshot } from "./run/record/snapshot.ts";
import { rulesMet } from "./run/card-queries.ts";
import { Engine } from "./run/engine.ts";
import { compileChosenCore } from "./wasm/module.ts";
import { Recorder } from "./run/recorder.ts";
import { refusal } from "./base/refusal.ts";
import { LiveRun } from "./run/run.ts";
import { startRun } from "./run/setup.ts";
import type { Core, LoadOptions } from "./run/api.ts";

export const BUILDS = ["simd", "scalar"] as const;

const isWasmSource = (value: unknown): boolean =>
  typeof value === "string" || value instanceof URL || value instanceof ArrayBuffer || ArrayBuffer.isView(value);

const optionsSchema = z.strictObject({
  build: z.enum(BUILDS).optional(),
  bible: z.unknown().optional(),
  overlay: z.unknown().optional(),
  wasm: z.custom<LoadOptions["wasm"]>(isWasmSource, "the core's bytes, or its URL").optional(),
});

const engines = new WeakMap<Core, Engine>();

/** For the replay viewer and the tools. The package does not export it. */
export function engineOf(core: Core): Engine {
  const engine = engines.get(core);
  if (!engine) throw refusal("BAD_ARGUMENT", "core", core, "a core from loadCore");
  return engine;
}

/** All of the bible behind `core.bible`, with its overlay applied. */
export function bibleOf(core: Core): Bible {
  return engineOf(core).idle.bible;
}

export function createCore(engine: Engine): Core {
  const core: Core = {
    build: engine.idle.instance.global("IS_SIMD") ? "simd" : "scalar",
    bible: engine.idle.bible,
    async start(setup) {
      const machine = await engine.newMachine();
      return new LiveRun(new Recorder(machine, startRun(machine, setup), newLog()));
    },
    restore: async (bytes) => new LiveRun(await restoreSnapshot(engine, bytes)),
    async playReplay(text) {
      const playback = await Playback.open(engine, readReplay(text));
      await playback.playTo(Infinity);
      return { run: playback.run, mismatches: playback.mismatches };
    },
    rulesMet: (weapon, counts) => rulesMet(engine.idle, weapon, counts),
  };
  engines.set(core, engine);
  return core;
}

export async function loadCore(options: LoadOptions = {}): Promise<Core> {
  const { bible, overlay, ...source } = validate(optionsSchema, options, "loadCore options", "BAD_ARGUMENT");
  const base = bible === undefined ? copyDefaultBible() : checkBible(bible, "bible");
  const patched = overlay === undefined ? base : applyOverlay(base, checkOverlay(overlay, "overlay", base));
  const module = await compileChosenCore(source);
  return createCore(
    await Engine.of(module, { bible: patched, isBuiltIn: bible === undefined && overlay === undefined }),
  );
}
