import type { Bible } from "./schema.ts";

/** Every shop item at its highest level. */
export function fullShop(bible: Bible): Record<string, number> {
  return Object.fromEntries(bible.meta_upgrades.map(({ id, max_level }) => [id, max_level]));
}
