// How an author is told of what is wrong in a mod: all of it at once, each with its line.
import { distance } from "fastest-levenshtein";
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { ShardwakeError } from "../../base/error.ts";
import { isRecord } from "../../base/is-record.ts";
import { pathText, plainLine, show } from "../../base/refusal.ts";
import type { ModSource } from "./format.ts";

export type Path = readonly (string | number)[];

export interface Finding {
  /** In the mod. Its last steps may lead to something that the mod leaves out. */
  readonly path: Path;
  readonly message: string;
  /** The path by ids, where the mod alone does not give it. */
  readonly place?: string;
}

/** A hostile file could otherwise raise many thousands. */
export const MAX_MISTAKES = 100;
const LONGEST_NAME = 120;

export const stepInto = (holder: unknown, key: PropertyKey): unknown =>
  (holder as Record<PropertyKey, unknown> | null | undefined)?.[key];

/** Such as `weapons.blaster.rules[2].gives`: an entry goes by its id if it has one. */
export function placeOf(root: unknown, path: Path): string {
  let value = root;
  const steps = path.map((key) => {
    value = stepInto(value, key);
    return typeof key === "number" && isRecord(value) && typeof value.id === "string" ? value.id : key;
  });
  return pathText(steps);
}

/** The name that a word is most likely a slip for, if any is close. Leaving out a key's unit is such a slip. */
export function nearest(word: unknown, names: Iterable<string>): string | undefined {
  if (typeof word !== "string" || word.length > LONGEST_NAME) return undefined;
  const typed = word.toLowerCase();
  let best: { name?: string; slips: number } = { slips: Math.min(3, Math.ceil(word.length / 3)) + 1 };
  for (const name of names) {
    const known = name.toLowerCase();
    const slips = known.startsWith(`${typed}_`) ? 1 : distance(typed, known);
    if (slips < best.slips) best = { name, slips };
  }
  return best.name;
}

/** The end of a message about a word that is not among these names. */
export function suggestion(word: unknown, names: Iterable<string>): string {
  const name = nearest(word, names);
  return name === undefined ? "" : `; the nearest is ${show(name)}`;
}

/** Where the key begins, or the list's item. For a path that the file has only the start of, where that does. */
function offsetOf(tree: Node, path: Path): number {
  const node = findNodeAtLocation(tree, [...path]);
  if (!node) return offsetOf(tree, path.slice(0, -1));
  return node.parent?.type === "property" ? node.parent.offset : node.offset;
}

/** A line for each, in the order of the file: `heavy.json:4:34: weapons.blaster.damage: found -1; allowed: …`. */
export function wordFindings({ file, json, text = "" }: ModSource, findings: readonly Finding[]): string[] {
  const tree = findings.length > 0 ? parseTree(text, [], { allowTrailingComma: true }) : undefined;
  const placed = findings.map((finding) => ({ ...finding, offset: tree ? offsetOf(tree, finding.path) : 0 }));
  const breaks = /\r\n|\r|\n/g;
  let [line, lineStart, next] = [1, 0, breaks.exec(text)];
  return placed
    .sort((one, other) => one.offset - other.offset)
    .map(({ path, message, offset, place = placeOf(json, path) }) => {
      for (; next && next.index < offset; next = breaks.exec(text)) [line, lineStart] = [line + 1, breaks.lastIndex];
      const where = tree ? `${file}:${line}:${offset - lineStart + 1}` : file;
      return plainLine([where, place, message].filter(Boolean).join(": "));
    });
}

/** Its message has a line for each mistake. */
export function modRefusal(source: ModSource, mistakes: readonly Finding[]): ShardwakeError {
  const lines = wordFindings(source, mistakes.slice(0, MAX_MISTAKES));
  if (mistakes.length > MAX_MISTAKES)
    lines.push(plainLine(`${source.file}: and more; these are the first ${MAX_MISTAKES}`));
  return new ShardwakeError("BAD_MOD", lines.join("\n"));
}
