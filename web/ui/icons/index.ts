import { ARSENAL } from "./arsenal.ts";
import { type Drawing, type IconSet, polygon } from "./drawing.ts";
import { FLEET } from "./fleet.ts";
import { INTERFACE } from "./interface.ts";
import { UPGRADES } from "./upgrades.ts";

export { ICON_GRID } from "./drawing.ts";

export const ICONS: IconSet = { ...INTERFACE, ...ARSENAL, ...UPGRADES, ...FLEET };

/** A row that a modified bible adds may name an icon that is not here. It is drawn as a plain shard. */
const SHARD: Drawing = { body: polygon(4, 10), lines: "M12 2v20" };

export function iconOf(key: string): Drawing {
  return ICONS[key] ?? SHARD;
}
