import { type Command, InvalidArgumentError } from "commander";
import { messageOf, ShardwakeError } from "../../base/error.ts";
import { addressesOf, listen, type ListenOptions } from "../cli/listen.ts";
import { modOption, type ModOptions } from "../cli/mods.ts";
import { hostOption, portOption, wholeNumber } from "../cli/options.ts";
import { warn } from "../cli/output.ts";
import { siteModsOf } from "../site-mods.ts";
import { createSiteServer, siteFolder, USUAL_PORT } from "../site-server.ts";

/** The most that the load benchmark has shown one process to hold. */
const USUAL_MAX_ROOMS = 200;

interface Options extends ListenOptions, ModOptions {
  overlay?: string;
  redis?: string;
  publicAddress?: string;
  trustProxy?: boolean;
  maxRooms: number;
}

/** Not an option's parser, whose complaint would repeat the password. */
function redisHost(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed?.host && ["redis:", "rediss:"].includes(parsed.protocol)) return parsed.host;
  throw new ShardwakeError("BAD_ARGUMENT", "--redis takes a URL such as redis://127.0.0.1:6379");
}

function publicAddress(text: string): string {
  if (/^[\w.:[\]-]+(\/[\w.-]+)*$/.test(text)) return text;
  throw new InvalidArgumentError("Allowed: a host with any port and path, and no scheme, such as example.org/relay-1.");
}

async function relay(options: Options): Promise<void> {
  const redis = options.redis === undefined ? undefined : redisHost(options.redis);
  const mods = options.mod && (await siteModsOf(options.mod));
  const server = await createSiteServer(siteFolder(), options.overlay, mods && (async () => mods));
  const { createRelay } = await import("../relay/server.ts");
  const running = await createRelay(server, { ...options, warn }).catch((thrown: unknown) => {
    throw redis ? new ShardwakeError("BAD_ARGUMENT", `cannot use Redis at ${redis}: ${messageOf(thrown)}`) : thrown;
  });
  const port = await listen(server, options, USUAL_PORT).catch(async (thrown: unknown) => {
    await running.close();
    throw thrown;
  });
  const addresses = addressesOf(options.host, port);
  const reachable = addresses.find((address) => !address.startsWith("127.")) ?? addresses[0];
  await running.open(options.publicAddress ?? (redis && reachable));
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => void running.close().then(() => process.exit()));
  const lines = addresses.map((address) => `Shardwake and its relay are at http://${address}/`);
  process.stdout.write(`${lines.join("\n")}\nPress Ctrl+C to stop.\n`);
}

export function addRelayCommand(program: Command): void {
  program
    .command("relay")
    .description("serve the game with online co-op")
    .addOption(portOption(USUAL_PORT))
    .addOption(hostOption())
    .option("--redis <url>", "share rooms with the other relays on this Redis")
    .option("--public-address <address>", "with --redis, where players reach this process", publicAddress)
    .option("--trust-proxy", "take each client's address from the X-Forwarded-For of a proxy in front")
    .option("--max-rooms <number>", "how many rooms this process holds", wholeNumber(1, 100_000), USUAL_MAX_ROOMS)
    .option("--overlay <file>", "tunables for the page; edits reach it within a minute")
    .addOption(modOption("a mod for everyone to play with"))
    .action(relay);
}
