import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

/** Without the settings of the npm or git that runs the tests, which would point a nested one back at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|git_(dir|index|work))/i.test(name),
  ),
);

// On Windows `npm` and all in `node_modules/.bin` are `.cmd` files, which only a shell can start. So each tool is run
// as the script that it is.
export const TSC = resolve("node_modules/typescript/bin/tsc");
export const VITE = resolve("node_modules/vite/bin/vite.js");

/** Gives standard output, and rejects unless the exit code is 0. */
async function runIn(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

export const nodeIn = (cwd: string, ...args: string[]): Promise<string> => runIn(cwd, process.execPath, ...args);

export function npmIn(cwd: string, ...args: string[]): Promise<string> {
  const { npm_execpath: running } = process.env;
  if (!running) throw new Error("Run these tests through npm or npx, so that they know where npm is.");
  return nodeIn(cwd, join(dirname(running), "npm-cli.js"), ...args);
}

/** Packs the checkout as `npm test` has built it, and gives the tarball's path. */
export async function packInto(folder: string): Promise<string> {
  const printed = await npmIn(".", "pack", "--json", "--ignore-scripts", "--pack-destination", folder);
  return join(folder, JSON.parse(printed)[0].filename);
}

/** Commits the checkout as it stands to a repository of its own, and gives that repository's URL. */
export async function commitInto(folder: string): Promise<string> {
  const repository = join(folder, "shardwake.git");
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  const git = (...args: string[]): Promise<string> =>
    runIn(".", "git", ...identity, "--git-dir", repository, "--work-tree", ".", ...args);
  await runIn(folder, "git", "init", "--bare", repository);
  await git("add", "--all");
  await git("commit", "--no-verify", "--message", "The checkout");
  return `git+${pathToFileURL(repository).href}`;
}

/** Makes an empty project and installs a tarball or a git URL into it. */
export async function installInto(project: string, source: string): Promise<void> {
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await npmIn(project, "install", "--prefer-offline", "--no-audit", "--no-fund", source);
}

/** The script that the installed package names as its command. */
export function commandIn(project: string): string {
  const installed = join(project, "node_modules", "shardwake");
  return join(installed, JSON.parse(readFileSync(join(installed, "package.json"), "utf8")).bin.shardwake);
}
