import type { Command } from "commander";
import { addressesOf, listen, type ListenOptions } from "../cli/listen.ts";
import { modOption, type ModOptions } from "../cli/mods.ts";
import { hostOption, portOption } from "../cli/options.ts";
import { followMods } from "../site-mods.ts";
import { createSiteServer, siteFolder, USUAL_PORT } from "../site-server.ts";

async function play(options: ListenOptions & ModOptions & { overlay?: string }): Promise<void> {
  const server = await createSiteServer(siteFolder(), options.overlay, options.mod && (await followMods(options.mod)));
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
    .addOption(modOption("a mod to play with; the page follows each save"))
    .action(play);
}
