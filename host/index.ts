// The package `shardwake`. Whatever is exported here stays.
import { loadCore as load } from "./core.ts";
import type { Core, LoadOptions } from "./run/api.ts";

export { EnemyFlag, EventFlag, Layer, SpriteFlag } from "../assembly/abi.ts";
export { ShardwakeError, type ErrorCode } from "./base/error.ts";
export type * from "./run/api.ts";

// The type is spelled out so that the package's declarations reach none of its private ones.
/** Compiles a core and loads its content. One core starts any number of independent runs. */
export const loadCore: (options?: LoadOptions) => Promise<Core> = load;
