// Applies mods to a bible, one after another. Each must be right with only those before it.
import { z } from "zod";
import { ShardwakeError } from "../../base/error.ts";
import { isRecord } from "../../base/is-record.ts";
import { foundAndAllowed, show } from "../../base/refusal.ts";
import { migrate } from "../../files/migrate.ts";
import { validate } from "../../files/validate.ts";
import type { Translation } from "../../text/language.ts";
import type { ShippedLanguage } from "../../text/languages.ts";
import { artOf, bundledArt } from "../art/bundled.ts";
import { unknownNames } from "../art/unknown-names.ts";
import { BIBLE } from "../layout/bible.ts";
import type { Entry } from "../layout/fields.ts";
import { weaponDoubts } from "../lint.ts";
import type { Problem } from "../problem.ts";
import { type Bible, problemsOf } from "../schema.ts";
import { type Conflict, ValueOwners } from "./conflicts.ts";
import { MAX_MODS, MOD_CONTENT, MOD_FORMAT, MOD_HEADER, MOD_MIGRATIONS, MOD_VERSION } from "./format.ts";
import type { ModHeader, ModSource } from "./format.ts";
import { checkModdedSize, screenMod, volleyProblems } from "./limits.ts";
import { Merge } from "./merge.ts";
import { type Finding, MAX_MISTAKES, modRefusal, placeOf, stepInto, suggestion, wordFindings } from "./mistakes.ts";
import {
  languagesWith,
  type NamedTranslation,
  translationMistakes,
  unusedTranslations,
  withTranslation,
} from "./translations.ts";

/** A mod that has been found right. */
export interface Mod extends Pick<ModHeader, "id" | "name" | "text" | "author"> {
  readonly source: ModSource;
  /** False for one that only translates. */
  readonly changesContent: boolean;
  /** A line for each thing that is allowed, but most likely a slip. Messages are checked against `english`. */
  warnings(english?: Translation["messages"]): string[];
}

const CONTENT_KEYS = Object.keys(MOD_CONTENT.shape);
/** With the content's keys, so that a misspelt one finds its nearest. */
const HEADER_AMONG_CONTENT = MOD_HEADER.extend(
  Object.fromEntries(CONTENT_KEYS.map((key) => [key, z.unknown().optional()])),
);

/** A later version is refused as such, and any other wrong one is left for the schema to tell of. */
function inTodaysVersion(source: ModSource): Entry {
  const { json, file } = source;
  if (!isRecord(json)) throw modRefusal(source, [{ path: [], message: foundAndAllowed(json, "an object") }]);
  if (
    typeof json.format === "string" &&
    json.format.startsWith("shardwake-") &&
    !suggestion(json.format, [MOD_FORMAT])
  ) {
    throw modRefusal(source, [
      { path: ["format"], message: foundAndAllowed(json.format, `"${MOD_FORMAT}"; this is not a mod`) },
    ]);
  }
  const hasVersion = Number.isInteger(json.version) && Number(json.version) >= 1;
  return hasVersion && json.version !== MOD_VERSION ? migrate(json, MOD_MIGRATIONS, file, "BAD_MOD") : json;
}

/** Whether it may only be an echo of a value that was wrong and has been told of. */
function isEcho(merge: Merge, bible: Bible, { path, among }: Problem): boolean {
  if (merge.mistakes.length === 0) return false;
  const found = path.reduce<unknown>(stepInto, bible);
  if (among) return found === "";
  const holder = path.slice(0, -1).reduce<unknown>(stepInto, bible);
  const isFlawed = (value: unknown): boolean =>
    merge.isFlawed(value) || (typeof value === "object" && Object.values(value ?? {}).some(isFlawed));
  const isAboutText = typeof found === "string" && found.includes("{");
  return isFlawed(found) || (merge.isFlawed(holder) && !isAboutText);
}

function findingOf(merge: Merge, bible: Bible, { path, message, among = [] }: Problem): Finding {
  const hint = suggestion(path.reduce<unknown>(stepInto, bible), among);
  return { path: merge.trace(bible, path).path, place: placeOf(bible, path), message: message + hint };
}

function* mistakesIn(merge: Merge, bible: Bible, header: ModHeader): Generator<Finding> {
  yield* merge.mistakes;
  for (const problem of problemsOf(bible)) if (!isEcho(merge, bible, problem)) yield findingOf(merge, bible, problem);
  for (const problem of volleyProblems(bible)) {
    if (merge.trace(bible, problem.path).isOwn) yield findingOf(merge, bible, problem);
  }
  yield* translationMistakes(header.translations, bible);
}

function doubtsIn(merge: Merge, bible: Bible): Finding[] {
  const doubts = [...weaponDoubts(bible), ...unknownNames(bible, artOf(bible))];
  const own = doubts.filter(({ path }) => merge.trace(bible, path).isOwn);
  return own.slice(0, MAX_MISTAKES).map((doubt) => findingOf(merge, bible, doubt));
}

/** A bible, and the mods that have been laid over it so far. */
export class ModdedContent {
  mods: readonly Mod[] = [];
  private translations: readonly NamedTranslation[] = [];
  private readonly owners = new ValueOwners();

  /** @param bible It stays the same object for as long as no mod changes it. */
  constructor(public bible: Bible) {}

  /** The game's own, and then those that the mods add. */
  get languages(): ShippedLanguage[] {
    return languagesWith(this.translations);
  }

  get conflicts(): readonly Conflict[] {
    return this.owners.conflicts;
  }

  /** Returns the refusal, if there is one. */
  tryToAdd(source: ModSource): ShardwakeError | undefined {
    try {
      return void this.add(source);
    } catch (thrown) {
      if (thrown instanceof ShardwakeError) return thrown;
      throw thrown;
    }
  }

  /** A mod that is refused changes nothing. */
  add(source: ModSource): Mod {
    if (this.mods.length === MAX_MODS) {
      throw new ShardwakeError("TOO_LARGE", `${source.file}: too many mods; allowed: ${MAX_MODS} at once`);
    }
    const mistakes = screenMod(source);
    const json = inTodaysVersion(source);
    const part = (isContent: boolean): Entry =>
      Object.fromEntries(Object.entries(json).filter(([key]) => CONTENT_KEYS.includes(key) === isContent));
    const headerMerge = new Merge();
    const header = headerMerge.object(HEADER_AMONG_CONTENT, undefined, part(false), []) as ModHeader;
    const merge = new Merge(bundledArt);
    const merged = merge.object(BIBLE.schema, this.bible, part(true), []) as Bible;
    mistakes.push(...headerMerge.mistakes);
    const twin = this.mods.find(({ id }) => id === header.id);
    if (twin) mistakes.push({ path: ["id"], message: `${show(twin.id)} is already the id of ${twin.source.file}` });
    for (const mistake of mistakesIn(merge, merged, header)) if (mistakes.push(mistake) > MAX_MISTAKES) break;
    if (mistakes.length > 0) throw modRefusal(source, mistakes);

    const changesContent = Object.keys(part(true)).length > 0;
    const bible = changesContent ? validate(BIBLE.schema, merged, source.file, "BAD_MOD") : this.bible;
    if (changesContent) checkModdedSize(bible, source.file);
    const { id, name, text, author, translations } = header;
    const warnings: Mod["warnings"] = (english) =>
      wordFindings(source, [...doubtsIn(merge, merged), ...unusedTranslations(translations, english, merged)]);
    const mod = { id, name, text, author, source, changesContent, warnings };
    this.bible = bible;
    this.mods = [...this.mods, mod];
    this.translations = translations.reduce(withTranslation, this.translations);
    this.owners.follow(mod, json, merge.changes, translations);
    return mod;
  }
}

/** Refuses with the mistakes of every mod that has any. */
export function applyMods(bible: Bible, sources: readonly ModSource[]): ModdedContent {
  const content = new ModdedContent(bible);
  const refusals = sources.slice(0, MAX_MODS + 1).flatMap((source) => content.tryToAdd(source) ?? []);
  const [first] = refusals;
  if (first) throw new ShardwakeError(first.code, refusals.map(({ message }) => message).join("\n"));
  return content;
}
