// The package `shardwake`. Whatever is exported here stays.
import { loadCore as load } from "./core/core.ts";
import type { Core, LoadOptions } from "./core/types.ts";

export { EventFlag, Layer } from "../assembly/abi.ts";
export { ShardwakeError, type ErrorCode } from "./core/error.ts";
export type * from "./core/types.ts";

// The type is spelled out so that the package's declarations reach none of its private ones.
/** Compiles a core and loads its content. One core starts any number of independent runs. */
export const loadCore: (options?: LoadOptions) => Promise<Core> = load;
