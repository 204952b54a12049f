import { fileURLToPath } from "node:url";

/** A file that ships with the code, such as `data/pins.json`. The built package keeps the checkout's layout. */
export function shippedFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
