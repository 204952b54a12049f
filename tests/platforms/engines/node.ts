import { inCheckout } from "../../../scripts/generated.ts";
import { execute, type Engine } from "../engine.ts";

export const SHARDWAKE = [process.execPath, inCheckout("dist/host/node/main.js")];

export const node: Engine = {
  name: "Node",
  lacks: () => [],
  async play() {
    const { out } = await execute([...SHARDWAKE, "verify", "--json"]);
    return { version: process.versions.node, results: JSON.parse(out).results };
  },
};
