import { z } from "zod";
import { checkBible } from "./content/bible.ts";
import type { ModdedContent } from "./content/mods/apply.ts";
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
import type { Conflict } from "./content/mods/conflicts.ts";
import { LiveRun } from "./run/run.ts";
import { ENGLISH } from "./text/language.ts";
import { chooseLanguage, parseTag } from "./text/languages.ts";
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

export function createCore(loader: ContentLoader, language = ENGLISH, conflicts: readonly Conflict[] = []): Core {
  const { own } = loader;
  const core: Core = {
    build: own.idle.global("IS_SIMD") ? "simd" : "scalar",
    bible: copyInLanguage(own.bible, language),
    modConflicts: conflicts.map(({ earlier, later, places }) => ({ earlier: earlier.id, later: later.id, places })),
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

type Options = Omit<z.output<typeof optionsSchema>, "mods" | "language">;

async function loadContent(
  { bible, overlay, ...source }: Options,
  modify?: (bible: Bible) => Bible,
): Promise<ContentLoader> {
  const given = bible === undefined ? undefined : checkBible(bible, "bible");
  const customize = (released: Bible): Bible => {
    const base = modify?.(given ?? released) ?? given ?? released;
    return overlay === undefined ? base : applyOverlay(base, checkOverlay(overlay, "overlay", base));
  };
  const isBuiltIn = bible === undefined && overlay === undefined && !modify;
  return ContentLoader.of(await compileChosenCore(source), isBuiltIn ? undefined : customize);
}

/** For the page, which applies mods and translates by itself. A bundle that has only this leaves out both. */
export async function loadCoreWithoutMods(options: Omit<LoadOptions, "mods" | "language"> = {}): Promise<Core> {
  return createCore(await loadContent(options));
}

export async function loadCore(options: LoadOptions = {}): Promise<Core> {
  const {
    mods = [],
    language = ENGLISH.tag,
    ...rest
  } = validate(optionsSchema, options, "loadCore options", "BAD_ARGUMENT");
  if (mods.length === 0) return createCore(await loadContent(rest), await chooseLanguage([language]).load());
  const { applyMods } = await import("./content/mods/apply.ts");
  const sources = Array.from(mods, (json, place) => ({ file: `mods[${place}]`, json }));
  let modded: ModdedContent | undefined;
  const loader = await loadContent(rest, (bible) => (modded = applyMods(bible, sources)).bible);
  return createCore(loader, await chooseLanguage([language], modded?.languages).load(), modded?.conflicts);
}
