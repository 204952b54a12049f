import { z } from "zod";
import { checkBible } from "./content/bible.ts";
import { applyOverlay, checkOverlay } from "./content/overlay.ts";
import type { Bible } from "./content/schema.ts";
import { copyInLanguage } from "./content/translate.ts";
import { validate } from "./files/validate.ts";
import { readRecording } from "./replay/plain-log.ts";
import { Playback } from "./replay/playback.ts";
import { restoreSnapshot } from "./run/record/snapshot.ts";
import { rulesMet } from "./run/card-queries.ts";
import { ContentLoader } from "./run/content-loader.ts";
import { compileChosenCore } from "./wasm/module.ts";
import { Recorder } from "./run/recorder.ts";
import { refusal } from "./base/refusal.ts";
import { LiveRun } from "./run/run.ts";
import { ENGLISH } from "./text/language.ts";
import { chooseLanguage, parseTag, type ShippedLanguage } from "./text/languages.ts";
import type { Core, LoadOptions } from "./run/api.ts";

export const BUILDS = ["simd", "scalar"] as const;

const isWasmSource = (value: unknown): boolean =>
  typeof value === "string" || value instanceof URL || value instanceof ArrayBuffer || ArrayBuffer.isView(value);

const isTag = (value: unknown): boolean => typeof value === "string" && parseTag(value) !== undefined;

const optionsSchema = z.strictObject({
  build: z.enum(BUILDS).optional(),
  bible: z.unknown().optional(),
  mods: z.custom<readonly unknown[]>(Array.isArray, "a list of parsed mods").optional(),
  overlay: z.unknown().optional(),
  language: z.custom<string>(isTag, "a BCP 47 tag, such as en or pt-BR").optional(),
  wasm: z.custom<LoadOptions["wasm"]>(isWasmSource, "the core's bytes, or its URL").optional(),
});

const loaders = new WeakMap<Core, ContentLoader>();

/** For the replay viewer and the tools. The package does not export it. */
export function loaderOf(core: Core): ContentLoader {
  const loader = loaders.get(core);
  if (!loader) throw refusal("BAD_ARGUMENT", "core", core, "a core from loadCore");
  return loader;
}

/** All of the bible behind `core.bible`, with its overlay applied, and untranslated. */
export function bibleOf(core: Core): Bible {
  return loaderOf(core).own.bible;
}

export function createCore(loader: ContentLoader, language = ENGLISH): Core {
  const { own } = loader;
  const core: Core = {
    build: own.idle.global("IS_SIMD") ? "simd" : "scalar",
    bible: copyInLanguage(own.bible, language),
    start: async (setup) => new LiveRun(await Recorder.start(own, setup), language),
    restore: async (bytes) => new LiveRun(await restoreSnapshot(loader, bytes), language),
    async playReplay(text) {
      const playback = await Playback.open(loader, readRecording(text), "replay", language);
      await playback.playTo(Infinity);
      return { run: playback.run, mismatches: playback.mismatches };
    },
    rulesMet: (weapon, counts) => rulesMet(own.idle, weapon, counts),
  };
  loaders.set(core, loader);
  return core;
}

type Options = Omit<z.output<typeof optionsSchema>, "mods">;
type Modify = (bible: Bible) => { bible: Bible; languages: readonly ShippedLanguage[] };

async function load({ bible, overlay, language, ...source }: Options, modify?: Modify): Promise<Core> {
  const given = bible === undefined ? undefined : checkBible(bible, "bible");
  let languages: readonly ShippedLanguage[] | undefined;
  const customize = (released: Bible): Bible => {
    let base = given ?? released;
    if (modify) ({ bible: base, languages } = modify(base));
    return overlay === undefined ? base : applyOverlay(base, checkOverlay(overlay, "overlay", base));
  };
  const isBuiltIn = bible === undefined && overlay === undefined && !modify;
  const loader = await ContentLoader.of(await compileChosenCore(source), isBuiltIn ? undefined : customize);
  return createCore(loader, language === undefined ? ENGLISH : await chooseLanguage([language], languages).load());
}

/** For the page, which applies its mods itself. A bundle that has only this leaves out the code for them. */
export const loadCoreWithoutMods = (options: Omit<LoadOptions, "mods"> = {}): Promise<Core> => load(options);

export async function loadCore(options: LoadOptions = {}): Promise<Core> {
  const { mods = [], ...rest } = validate(optionsSchema, options, "loadCore options", "BAD_ARGUMENT");
  if (mods.length === 0) return load(rest);
  const { applyMods } = await import("./content/mods/apply.ts");
  const sources = Array.from(mods, (json, place) => ({ file: `mods[${place}]`, json }));
  return load(rest, (bible) => applyMods(bible, sources));
}
