import type { ShopLevels } from "../core/types.ts";
import type { Bible } from "./schema.ts";

/** Every shop item at its highest level. */
export function fullShop(bible: Bible): ShopLevels {
  return Object.fromEntries(bible.meta_upgrades.map(({ id, max_level }) => [id, max_level]));
}
