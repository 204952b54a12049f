// The game as a folder that needs no server: the one-script page, and what its platform needs beside it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { ShardwakeError } from "../base/error.ts";
import { fileError, writeOutput } from "./cli/files.ts";
import { shippedFile } from "./paths.ts";
import { siteFolder } from "./site-server.ts";

/** Each has a folder in web/shells. */
export const TARGETS = ["file", "webos", "tizen"] as const;
export type Target = (typeof TARGETS)[number];

type Files = Map<string, Uint8Array | string>;

const SITE_ICONS = ["icon.svg", "icon-192.png"];
const MANIFESTS = ["appinfo.json", "config.xml"];
/** It is written first, and marks a folder as a bundle's. */
const CONTENT = "content.js";
const CONTENT_BEGINS = "window.shardwakeFiles = ";

function filesIn(folder: string, names = readdirSync(folder)): [string, Buffer][] {
  return names.map((name) => [name, readFileSync(join(folder, name))]);
}

const shellFolder = (target: Target): string => shippedFile(`web/shells/${target}`);

function bundleFiles(target: Target, siteFiles: Record<string, string>): Files {
  const { version } = JSON.parse(readFileSync(shippedFile("package.json"), "utf8")) as { version: string };
  const stamped = ([name, bytes]: [string, Buffer]): [string, Buffer | string] => [
    name,
    MANIFESTS.includes(name) ? String(bytes).replace("0.0.0", version.replace(/[-+].*/, "")) : bytes,
  ];
  return new Map([
    [CONTENT, `${CONTENT_BEGINS}JSON.parse(${JSON.stringify(JSON.stringify(siteFiles))});\n`],
    ...filesIn(join(siteFolder(), "../bundle")),
    ...filesIn(siteFolder(), SITE_ICONS),
    ...filesIn(shellFolder(target)).map(stamped),
  ]);
}

/** Makes the folder, or makes sure that it is empty or an earlier bundle, so that nothing of the user's is replaced. */
async function prepare(out: string): Promise<void> {
  const names = await mkdir(out, { recursive: true })
    .then(() => readdir(out))
    .catch((thrown: NodeJS.ErrnoException) => {
      throw fileError("write", out, thrown.code === "EEXIST" ? { code: "ENOTDIR" } : thrown);
    });
  const marker = join(out, CONTENT);
  const isBundle = existsSync(marker) && readFileSync(marker, "utf8").startsWith(CONTENT_BEGINS);
  if (isBundle || names.every((name) => name.startsWith("."))) return;
  throw new ShardwakeError(
    "BAD_ARGUMENT",
    `${out} holds other files; name a new or empty folder, or an earlier bundle`,
  );
}

/**
 * @param siteFiles The text of each file that a server would have beside the page, by its path.
 * @returns The names of the files written.
 */
export async function writeBundle(target: Target, out: string, siteFiles: Record<string, string>): Promise<string[]> {
  const files = bundleFiles(target, siteFiles);
  await prepare(out);
  for (const [name, content] of files) await writeOutput(join(out, name), content);
  const ofOtherTargets = TARGETS.flatMap((other) => readdirSync(shellFolder(other))).filter((name) => !files.has(name));
  for (const name of ofOtherTargets) await rm(join(out, name), { force: true });
  return [...files.keys()].sort();
}
