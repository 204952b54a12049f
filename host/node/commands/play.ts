import type { Command } from "commander";
import { addressesOf, listen, type ListenOptions } from "../cli/listen.ts";
import { hostOption, portOption } from "../cli/options.ts";
import { createSiteServer, siteFolder, USUAL_PORT } from "../site-server.ts";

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
