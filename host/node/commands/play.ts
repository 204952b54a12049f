import { existsSync } from "node:fs";
import type { Command } from "commander";
import { ShardwakeError } from "../../core/error.ts";
import { addressesOf, listen, type ListenOptions } from "../cli/listen.ts";
import { hostOption, portOption } from "../cli/options.ts";
import { shippedFile } from "../paths.ts";
import { createSiteServer } from "../site-server.ts";

/** A browser keeps the save by address, so the port is the same from one day to the next. */
const USUAL_PORT = 8137;

/** Beside the code in the built package, and under dist/ when run from the sources. */
function siteFolder(): string {
  const folder = ["site", "dist/site"].map(shippedFile).find((path) => existsSync(`${path}/index.html`));
  if (!folder) throw new ShardwakeError("BAD_FILE", "the game has not been built; run npm run build");
  return folder;
}

async function play(options: ListenOptions & { overlay?: string }): Promise<void> {
  const server = await createSiteServer(siteFolder(), options.overlay);
  const port = await listen(server, options, USUAL_PORT);
  const lines = addressesOf(options.host, port).map((address) => `Shardwake is at http://${address}/`);
  process.stdout.write(`${lines.join("\n")}\nPress Ctrl+C to stop.\n`);
}

export function addPlayCommand(program: Command): void {
  program
    .command("play")
    .description("serve the game")
    .addOption(portOption(USUAL_PORT))
    .addOption(hostOption())
    .option("--overlay <file>", "tunables for the page; edits reach it within a minute")
    .action(play);
}
