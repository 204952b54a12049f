import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { ShardwakeError } from "../base/error.ts";
import { EXIT, warn } from "./cli/output.ts";
import { addBalanceCommand } from "./commands/balance.ts";
import { addBenchCommand } from "./commands/bench.ts";
import { addBundleCommand } from "./commands/bundle.ts";
import { addCheckCommand } from "./commands/check.ts";
import { addPackCommand } from "./commands/pack.ts";
import { addPlayCommand } from "./commands/play.ts";
import { addRelayCommand } from "./commands/relay.ts";
import { addReplayCommand } from "./commands/replay.ts";
import { addReportCommand } from "./commands/report.ts";
import { addRunCommand } from "./commands/run.ts";
import { addVerifyCommand } from "./commands/verify.ts";
import { shippedFile } from "./paths.ts";

/** In the order of the help. */
const COMMANDS: ((program: Command) => void)[] = [
  addPlayCommand, //
  addRunCommand,
  addReplayCommand,
  addVerifyCommand,
  addBenchCommand,
  addPackCommand,
  addBundleCommand,
  addCheckCommand,
  addBalanceCommand,
  addReportCommand,
  addRelayCommand,
];

export function createProgram(): Command {
  const { version } = JSON.parse(readFileSync(shippedFile("package.json"), "utf8")) as { version: string };
  const program = new Command("shardwake")
    .description("A one-stick space survivor with a bit-exact WebAssembly core.")
    .version(version)
    .addHelpText("after", "\nExit codes: 0 success, 1 a failed check, 2 bad input.")
    .configureOutput({
      outputError: (message) =>
        warn(
          message
            .replace(/^error: /, "")
            .trim()
            .replace(/\n/g, " "),
        ),
    })
    .exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}

/** Bad input gives one message and its exit code. Anything else that is thrown is a bug, and keeps its stack trace. */
export async function runProgram(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (thrown) {
    if (thrown instanceof ShardwakeError) warn(thrown.message);
    else if (!(thrown instanceof CommanderError)) throw thrown;
    const wasHelp = thrown instanceof CommanderError && thrown.exitCode === 0;
    process.exitCode = wasHelp ? EXIT.success : EXIT.badInput;
  }
}
