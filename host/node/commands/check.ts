import { existsSync, readFileSync } from "node:fs";
import type { Command } from "commander";
import { readSave } from "../../career/save-file.ts";
import { SAVE_FORMAT } from "../../career/save.ts";
import { bundledArt } from "../../content/art/bundled.ts";
import { readBible } from "../../content/bible.ts";
import { defaultBible } from "../../content/default-bible.ts";
import { BIBLE } from "../../content/layout/bible.ts";
import { lintBible } from "../../content/lint.ts";
import { applyMods } from "../../content/mods/apply.ts";
import { MOD_FORMAT, type ModSource, readMod } from "../../content/mods/format.ts";
import { readOverlay } from "../../content/overlay.ts";
import { loaderOf, loadCore } from "../../core.ts";
import { ShardwakeError } from "../../base/error.ts";
import { oneOf, refusal } from "../../base/refusal.ts";
import { readJson } from "../../files/json.ts";
import { decodeText, type FileKind } from "../../files/text.ts";
import { isRecord } from "../../base/is-record.ts";
import { isLog, readRecording } from "../../replay/plain-log.ts";
import { REPLAY_FILE, REPLAY_FORMAT } from "../../run/record/replay-file.ts";
import { Playback } from "../../replay/playback.ts";
import type { Translation } from "../../text/language.ts";
import { readInput } from "../cli/files.ts";
import { conflictLines, modOption, type ModOptions } from "../cli/mods.ts";
import { failCheck, jsonOption, report, warn, type ReportOptions } from "../cli/output.ts";
import { shippedFile } from "../paths.ts";

interface CheckOptions extends ReportOptions, ModOptions {}

/** Until its kind is known, a file has the largest kind's limit. */
const ANY_FILE: FileKind = { ...REPLAY_FILE, noun: "a mod, bible, overlay, save or replay", code: "BAD_FILE" };

/** Beside the code in the built package, and under dist/ when run from the sources. */
function englishMessages(): Translation["messages"] | undefined {
  const path = ["data/english.json", "dist/data/english.json"].map(shippedFile).find(existsSync);
  return path === undefined ? undefined : (JSON.parse(readFileSync(path, "utf8")) as Translation).messages;
}

/** Loading the result proves that the core accepts it. */
async function checkMods(mods: readonly ModSource[], bible = defaultBible): Promise<string[]> {
  const content = applyMods(bible, mods);
  await loadCore({ bible: content.bible });
  const english = englishMessages();
  return [...content.mods.flatMap((mod) => mod.warnings(english)), ...conflictLines(content)];
}

/** Each returns its warnings. A save and a replay do not depend on the mods, which are then checked by themselves. */
const READERS = {
  mod: (bytes, file, mods) => checkMods([...mods, readMod(bytes, file)]),
  async bible(bytes, file, mods) {
    const bible = readBible(bytes, file);
    return [...lintBible(bible, file, bundledArt), ...(await checkMods(mods, bible))];
  },
  overlay(bytes, file, mods) {
    readOverlay(bytes, file, applyMods(defaultBible, mods).bible);
    return checkMods(mods);
  },
  save(bytes, file, mods) {
    readSave(bytes, file);
    return checkMods(mods);
  },
  async replay(bytes, file, mods) {
    await Playback.open(loaderOf(await loadCore()), readRecording(bytes, file), file);
    return checkMods(mods);
  },
} satisfies Record<string, (bytes: Uint8Array, file: string, mods: readonly ModSource[]) => Promise<string[]>>;

type Kind = keyof typeof READERS;

function kindOf(json: unknown, file: string): Kind {
  if (!isRecord(json)) throw refusal("BAD_FILE", file, json, `an object: ${ANY_FILE.noun}`);
  if (json.format === SAVE_FORMAT) return "save";
  if (json.format === REPLAY_FORMAT) return "replay";
  // No other kind has an id, so a mod is known even when its format is wrong.
  if (json.format === MOD_FORMAT || "id" in json) return "mod";
  const formats = [SAVE_FORMAT, REPLAY_FORMAT, MOD_FORMAT];
  if ("format" in json) throw refusal("BAD_FILE", `${file}: format`, json.format, oneOf(formats));
  return Object.keys(BIBLE.fields).some((key) => Array.isArray(json[key])) ? "bible" : "overlay";
}

/** A plain log is a replay in another form. */
function kindOfFile(bytes: Uint8Array, file: string): Kind {
  const text = decodeText(bytes, file, ANY_FILE);
  return isLog(text) ? "replay" : kindOf(readJson(text, file, ANY_FILE), file);
}

async function checkFile(named: string | undefined, options: CheckOptions): Promise<void> {
  const modFiles = [...(options.mod ?? [])];
  const file = named ?? modFiles.pop();
  if (file === undefined) throw new ShardwakeError("BAD_ARGUMENT", "name a file to check, or give --mod");
  const bytes = await readInput(file, ANY_FILE);
  const modBytes = await Promise.all(modFiles.map((mod) => readInput(mod, ANY_FILE)));
  let kind: Kind | null = null;
  try {
    kind = named === undefined ? "mod" : kindOfFile(bytes, file);
    const mods = modBytes.map((mod, place) => readMod(mod, modFiles[place] as string));
    const warnings = await READERS[kind](bytes, file, mods);
    const lines = [...warnings.map((doubt) => `warning: ${doubt}`), `${file}: a valid ${kind}`];
    report(options, { file, kind, valid: true, warnings }, () => lines);
  } catch (thrown) {
    if (!(thrown instanceof ShardwakeError)) throw thrown;
    const { code, message } = thrown;
    if (options.json) report(options, { file, kind, valid: false, code, message }, () => []);
    else warn(message);
    failCheck();
  }
}

export function addCheckCommand(program: Command): void {
  program
    .command("check")
    .description("validate a mod, bible, overlay, save or replay")
    .argument("[file]", "the file; its kind is told from what it holds")
    .addOption(modOption("a mod to check with it"))
    .addOption(jsonOption())
    .action(checkFile);
}
