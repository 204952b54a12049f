import type { Command } from "commander";
import { ShardwakeError } from "../../base/error.ts";
import { bundledArt } from "../../content/art/bundled.ts";
import { BIBLE_FILE, readBible } from "../../content/bible.ts";
import { compilePack } from "../../content/compile.ts";
import { withDisplay } from "../../content/display.ts";
import { OVERLAY_FILE, readOverlay } from "../../content/overlay.ts";
import { bibleOf, loaderOf, loadCore } from "../../core.ts";
import { contentLine } from "../../replay/plain-log.ts";
import { checkNotInput, readInput, writeOutput } from "../cli/files.ts";
import { loadModFiles, modOption, type ModOptions } from "../cli/mods.ts";
import { jsonOption, report, warn, type ReportOptions } from "../cli/output.ts";

interface PackOptions extends ReportOptions, ModOptions {
  overlay?: string;
  out: string;
  logLine?: string;
}

async function packFile(file: string | undefined, options: PackOptions): Promise<void> {
  const { overlay: overlayFile, out, logLine } = options;
  const inputs = [file, overlayFile, ...(options.mod ?? [])];
  for (const output of [out, logLine ?? out]) await checkNotInput(output, inputs);
  if (file === undefined && !options.mod) throw new ShardwakeError("BAD_ARGUMENT", "name a bible, or give --mod");
  const base = file === undefined ? undefined : readBible(await readInput(file, BIBLE_FILE), file);
  const { bible } = await loadModFiles(options.mod, base);
  const overlay =
    overlayFile === undefined ? {} : readOverlay(await readInput(overlayFile, OVERLAY_FILE), overlayFile, bible);
  // Loading the content proves that the core accepts it, and the core seals the pack with its own hash.
  const core = await loadCore({ bible, overlay });
  const { idle, origin } = loaderOf(core).own;
  const rules = compilePack(bibleOf(core));
  const whole = withDisplay(rules, bibleOf(core), bundledArt);
  if (whole === rules) warn(`${out}: it has no room for texts, colours and outlines, so it has only the names`);
  const pack = idle.seal(whole, out);
  await writeOutput(out, pack);
  if (logLine !== undefined) await writeOutput(logLine, contentLine(origin));
  const { rulesVersion, contentHash } = origin;
  report(options, { file: out, bytes: pack.length, rulesVersion, contentHash }, () => [
    `${out}: ${pack.length} bytes, content hash ${contentHash}, for rules version ${rulesVersion}`,
  ]);
}

export function addPackCommand(program: Command): void {
  program
    .command("pack")
    .description("compile a bible to the binary content pack, for hosts without JavaScript")
    .argument("[bible]", "the bible; with --mod, the game's own by default")
    .addOption(modOption())
    .option("--overlay <file>", "tunables to apply first")
    .requiredOption("--out <file>", "where to write the pack")
    .option("--log-line <file>", "also write the line that a plain log of a run with this pack needs")
    .addOption(jsonOption())
    .action(packFile);
}
