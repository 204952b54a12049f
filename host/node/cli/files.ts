// Files named on the command line. Whatever goes wrong with one is bad input, told in a sentence.
import { createReadStream } from "node:fs";
import { rename, rm, stat, writeFile } from "node:fs/promises";
import { messageOf, ShardwakeError } from "../../base/error.ts";
import { checkSize, type FileKind } from "../../files/text.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of the path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

export function fileError(verb: string, path: string, thrown: unknown): ShardwakeError {
  const cause = CAUSES[(thrown as NodeJS.ErrnoException).code ?? ""] ?? messageOf(thrown);
  return new ShardwakeError("BAD_FILE", `cannot ${verb} ${path}: ${cause}`);
}

/** Reads no more than the kind's limit, so a huge file or an endless pipe is refused at once. */
export async function readInput(path: string, kind: FileKind): Promise<Uint8Array> {
  const pieces: Buffer[] = [];
  try {
    for await (const piece of createReadStream(path, { end: kind.maxBytes })) pieces.push(piece);
  } catch (thrown) {
    throw fileError("read", path, thrown);
  }
  const bytes = Buffer.concat(pieces);
  checkSize(bytes.length, path, kind);
  return bytes;
}

/** A file that is there is replaced whole or not at all. */
export async function writeOutput(path: string, content: Uint8Array | string): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  const existing = await stat(path).catch(() => null);
  try {
    // Renaming over a device or a pipe would replace it.
    if (existing && !existing.isFile()) return await writeFile(path, content);
    await writeFile(draft, content);
    await rename(draft, path);
  } catch (thrown) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw fileError("write", path, thrown);
  }
}

/** Refuses an output that is one of the command's own inputs. */
export async function checkNotInput(output: string, inputs: readonly (string | undefined)[]): Promise<void> {
  const target = await stat(output).catch(() => null);
  for (const input of inputs) {
    const source = input === undefined ? null : await stat(input).catch(() => null);
    if (target?.isFile() && source?.ino === target.ino && source.dev === target.dev) {
      throw new ShardwakeError("BAD_ARGUMENT", `writing ${output} would replace the input ${input}; name another file`);
    }
  }
}
