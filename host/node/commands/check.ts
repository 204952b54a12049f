import type { Command } from "commander";
import { readSave } from "../../career/save-file.ts";
import { SAVE_FORMAT } from "../../career/save.ts";
import { bundledArt } from "../../content/art/bundled.ts";
import { readBible } from "../../content/bible.ts";
import { defaultBible } from "../../content/default-bible.ts";
import { BIBLE } from "../../content/layout/bible.ts";
import { lintBible } from "../../content/lint.ts";
import { readOverlay } from "../../content/overlay.ts";
import { loaderOf, loadCore } from "../../core.ts";
import { ShardwakeError } from "../../base/error.ts";
import { oneOf, refusal } from "../../base/refusal.ts";
import { readJson } from "../../files/json.ts";
import type { FileKind } from "../../files/text.ts";
import { isRecord } from "../../base/is-record.ts";
import { readReplay, REPLAY_FILE, REPLAY_FORMAT } from "../../run/record/replay-file.ts";
import { Playback } from "../../replay/playback.ts";
import { readInput } from "../cli/files.ts";
import { failCheck, jsonOption, report, warn, type ReportOptions } from "../cli/output.ts";

/** Until its kind is known, a file has the largest kind's limit. */
const ANY_FILE: FileKind = { ...REPLAY_FILE, noun: "a bible, overlay, save or replay", code: "BAD_FILE" };

const READERS = {
  bible: async (bytes, file) => loadCore({ bible: readBible(bytes, file) }),
  overlay: (bytes, file) => readOverlay(bytes, file, defaultBible),
  save: (bytes, file) => readSave(bytes, file),
  replay: async (bytes, file) => Playback.open(loaderOf(await loadCore()), readReplay(bytes, file), file),
} satisfies Record<string, (bytes: Uint8Array, file: string) => unknown>;

type Kind = keyof typeof READERS;

function kindOf(json: unknown, file: string): Kind {
  if (!isRecord(json)) throw refusal("BAD_FILE", file, json, `an object: ${ANY_FILE.noun}`);
  if (json.format === SAVE_FORMAT) return "save";
  if (json.format === REPLAY_FORMAT) return "replay";
  if ("format" in json) throw refusal("BAD_FILE", `${file}: format`, json.format, oneOf([SAVE_FORMAT, REPLAY_FORMAT]));
  return Object.keys(BIBLE.fields).some((key) => Array.isArray(json[key])) ? "bible" : "overlay";
}

async function checkFile(file: string, options: ReportOptions): Promise<void> {
  const bytes = await readInput(file, ANY_FILE);
  let kind: Kind | null = null;
  try {
    kind = kindOf(readJson(bytes, file, ANY_FILE), file);
    await READERS[kind](bytes, file);
    const warnings = kind === "bible" ? lintBible(readBible(bytes, file), file, bundledArt) : [];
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
    .description("validate a bible, overlay, save or replay")
    .argument("<file>", "the file; its kind is told from what it holds")
    .addOption(jsonOption())
    .action(checkFile);
}
