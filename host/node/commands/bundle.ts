import { join } from "node:path";
import { type Command, Option } from "commander";
import { defaultBible } from "../../content/default-bible.ts";
import { SITE_MODS_PATH } from "../../content/mods/site-list.ts";
import { OVERLAY_FILE, readOverlay } from "../../content/overlay.ts";
import { type Target, TARGETS, writeBundle } from "../bundle.ts";
import { readInput } from "../cli/files.ts";
import { modOption, type ModOptions } from "../cli/mods.ts";
import { jsonOption, report, type ReportOptions } from "../cli/output.ts";
import { siteModsOf } from "../site-mods.ts";
import { siteFolder } from "../site-server.ts";

interface BundleOptions extends ReportOptions, ModOptions {
  target: Target;
  out: string;
  overlay?: string;
}

const NEXT_STEPS: Record<Target, (out: string) => string> = {
  file: (out) => `Open ${join(out, "index.html")} in a browser.`,
  webos: (out) => `Package it with: ares-package ${out}`,
  tizen: (out) => `Package it with: tizen package --type wgt --sign YOUR_PROFILE -- ${out}`,
};

async function bundle(options: BundleOptions): Promise<void> {
  const { target, out, overlay: overlayFile = join(siteFolder(), "overlay.json") } = options;
  const mods = options.mod && (await siteModsOf(options.mod));
  const overlay = readOverlay(await readInput(overlayFile, OVERLAY_FILE), overlayFile, mods?.bible ?? defaultBible);
  const files = await writeBundle(target, out, {
    "overlay.json": JSON.stringify(overlay),
    ...(mods && { [SITE_MODS_PATH]: mods.text }),
  });
  report(options, { target, folder: out, files }, () => [`${out}: ${files.length} files`, NEXT_STEPS[target](out)]);
}

export function addBundleCommand(program: Command): void {
  program
    .command("bundle")
    .description("write the game as a folder that needs no server, for a disk or a TV")
    .addOption(new Option("--target <target>", "where it will run").choices(TARGETS).default("file"))
    .requiredOption("--out <folder>", "a new or empty folder, or an earlier bundle")
    .addOption(modOption("a mod to build in"))
    .option("--overlay <file>", "tunables to build in")
    .addOption(jsonOption())
    .action(bundle);
}
