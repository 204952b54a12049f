import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

/** The absolute path of a file in the checkout. */
export function inCheckout(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** Leaves a file that would not change untouched, so that watchers and incremental builds stay quiet. */
export function writeGenerated(path: string, text: string): void {
  const target = inCheckout(path);
  const content = `${text}\n`;
  if (existsSync(target) && readFileSync(target, "utf8") === content) return;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, content);
}
