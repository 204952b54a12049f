// The package `shardwake`. Whatever is exported here stays.
export { EventFlag, Layer } from "../assembly/abi.ts";
export { loadCore } from "./core/core.ts";
export { ShardwakeError, type ErrorCode } from "./core/error.ts";
export type * from "./core/types.ts";
