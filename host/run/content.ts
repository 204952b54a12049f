import { MAX_PACK_BYTES } from "../../assembly/abi.ts";
import { ShardwakeError, type ErrorCode } from "../base/error.ts";
import { compilePack } from "../content/compile.ts";
import type { Bible } from "../content/schema.ts";
import { sizeText } from "../files/text.ts";
import { Instance } from "../wasm/instance.ts";
import { firstPackLayout } from "./archive.ts";

/** What a snapshot or replay must say for its rules and content to be found again. */
export interface Origin {
  rulesVersion: number;
  contentHash: string;
  /** The sealed pack, when the content is not that of the core itself. */
  pack?: Uint8Array;
  /** The keys in which its bible differs from the one of its rules version, and the version that they are in. */
  bible?: Record<string, unknown>;
}

/** Who is blamed when content is refused. */
export interface Blame {
  place: string;
  code: ErrorCode;
}

export const OWN_BIBLE: Blame = { place: "bible", code: "BAD_BIBLE" };

/** The bible as the core loads it. */
export async function sealedPack(instance: Instance, bible: Bible): Promise<Uint8Array> {
  const earlier = instance.hasFirstRules ? await firstPackLayout() : undefined;
  const pack = instance.seal(compilePack(bible, earlier), OWN_BIBLE.place);
  if (pack.length <= MAX_PACK_BYTES) return pack;
  const sizes = `it compiles to ${sizeText(pack.length)}, and the core takes ${sizeText(MAX_PACK_BYTES)}`;
  throw new ShardwakeError("TOO_LARGE", `${OWN_BIBLE.place}: too many entries; ${sizes}`);
}

export function loadPack(instance: Instance, pack: Uint8Array, { place, code }: Blame): void {
  instance.loadPack(pack, `${place}: its content pack was refused`, code);
}

/** What a run is played with: a core, the pack that it loads, and the bible that names, draws and sounds its rows. */
export class Content {
  readonly origin: Origin;

  /** @param idle Has the content loaded, and never holds a run. It answers what needs none, such as hashes. */
  constructor(
    readonly idle: Instance,
    readonly bible: Bible,
    stored: Pick<Origin, "pack" | "bible"> = {},
  ) {
    this.origin = { rulesVersion: idle.rulesVersion, contentHash: idle.contentHash, ...stored };
  }

  /** One for each run. */
  async newInstance(): Promise<Instance> {
    const instance = await Instance.of(this.idle.module);
    if (this.origin.pack) loadPack(instance, this.origin.pack, OWN_BIBLE);
    return instance;
  }
}
