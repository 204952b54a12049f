import type { Bible } from "../content/schema.ts";
import type { ContentTables } from "../wasm/tables.ts";
import type { Instance } from "../wasm/instance.ts";

/** What a snapshot or replay must say for its rules and content to be found again. */
export interface Origin {
  rulesVersion: number;
  contentHash: string;
  /** The sealed pack, when the content is not that of the core itself. */
  pack?: Uint8Array;
}

/** An instance with its content loaded: everything that one run has to itself. */
export interface Machine {
  instance: Instance;
  tables: ContentTables;
  origin: Origin;
  /** For wording only. A restored run may have other content than this. */
  bible: Bible;
}
