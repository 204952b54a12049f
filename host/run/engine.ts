// Chooses the core and the content for a run: today's for a new one, and its own for one that was stored.
import { MAX_PACK_BYTES } from "../../assembly/abi.ts";
import { compilePack } from "../content/compile.ts";
import type { Bible } from "../content/schema.ts";
import { ContentTables } from "../wasm/tables.ts";
import { sizeText } from "../files/text.ts";
import { messageOf, ShardwakeError, type ErrorCode } from "../base/error.ts";
import { accepted } from "../wasm/faults.ts";
import { Instance } from "../wasm/instance.ts";
import type { Machine, Origin } from "./machine.ts";
import { compileCore } from "../wasm/module.ts";

/** Gives the released scalar core of an earlier rules version. */
export type CoreArchive = (rulesVersion: number) => Promise<WebAssembly.Module>;

const bundledArchive: CoreArchive = (version) =>
  compileCore(new URL(`../../data/cores/${version}/core-scalar.wasm`, import.meta.url));

/** Who is blamed when content is refused. */
export interface Blame {
  place: string;
  code: ErrorCode;
}

const OWN_BIBLE: Blame = { place: "bible", code: "BAD_BIBLE" };

function readContent(instance: Instance, bible: Bible): Machine {
  const origin = { rulesVersion: instance.rulesVersion, contentHash: instance.hash(instance.call.contentHash()) };
  return { instance, tables: new ContentTables(instance), origin, bible };
}

function loadContent(instance: Instance, pack: Uint8Array | undefined, bible: Bible, blame: Blame): Machine {
  const builtIn = readContent(instance, bible);
  if (!pack) return builtIn;
  const place = `${blame.place}: its content pack was refused`;
  accepted(instance.call.loadPack(instance.send(pack, place, blame.code)), place, blame.code);
  const loaded = readContent(instance, bible);
  // Ids are outside the content hash, but a log names things by them.
  const isSame = loaded.origin.contentHash === builtIn.origin.contentHash && loaded.tables.hasIdsOf(builtIn.tables);
  return isSame ? loaded : { ...loaded, origin: { ...loaded.origin, pack } };
}

/** The bible as the core loads it. */
export function sealedPack(instance: Instance, bible: Bible): Uint8Array {
  const pack = instance.seal(compilePack(bible), OWN_BIBLE.place);
  if (pack.length <= MAX_PACK_BYTES) return pack;
  const sizes = `it compiles to ${sizeText(pack.length)}, and the core takes ${sizeText(MAX_PACK_BYTES)}`;
  throw new ShardwakeError("TOO_LARGE", `${OWN_BIBLE.place}: too many entries; ${sizes}`);
}

export class Engine {
  private readonly archived = new Map<number, WebAssembly.Module>();

  private constructor(
    private readonly module: WebAssembly.Module,
    private readonly pack: Uint8Array | undefined,
    private readonly archive: CoreArchive,
    /** Never holds a run. It answers what needs none, such as `rulesMet` and hashes. */
    readonly idle: Machine,
  ) {}

  /** With `isBuiltIn`, the module's own content is used and the bible only gives wording. */
  static async of(
    module: WebAssembly.Module,
    { bible, isBuiltIn }: { bible: Bible; isBuiltIn: boolean },
    archive = bundledArchive,
  ): Promise<Engine> {
    const instance = await Instance.of(module);
    const pack = isBuiltIn ? undefined : sealedPack(instance, bible);
    return new Engine(module, pack, archive, loadContent(instance, pack, bible, OWN_BIBLE));
  }

  async newMachine(): Promise<Machine> {
    return loadContent(await Instance.of(this.module), this.pack, this.idle.bible, OWN_BIBLE);
  }

  async machineFor(origin: Origin, blame: Blame): Promise<Machine> {
    const own = this.idle.origin;
    const isOwn = origin.rulesVersion === own.rulesVersion && origin.contentHash === own.contentHash;
    // This way a bible that only rewords the default content keeps its names.
    if (isOwn && !origin.pack && !own.pack) return this.newMachine();
    const instance = await Instance.of(await this.moduleFor(origin.rulesVersion, blame.place));
    const machine = loadContent(instance, origin.pack, this.idle.bible, blame);
    if (machine.origin.contentHash === origin.contentHash) return machine;
    const source = origin.pack ? "the pack inside it" : `the content of rules version ${origin.rulesVersion}`;
    throw new ShardwakeError(
      blame.code,
      `${blame.place}: it was made with content ${origin.contentHash}, but ${source} is ${machine.origin.contentHash}`,
    );
  }

  private async moduleFor(version: number, place: string): Promise<WebAssembly.Module> {
    const newest = this.idle.origin.rulesVersion;
    if (version === newest) return this.module;
    if (version > newest) {
      const cause = `it was made with rules version ${version}, by a newer Shardwake; this one has up to ${newest}`;
      throw new ShardwakeError("NEWER_VERSION", `${place}: ${cause}, so update it`);
    }
    try {
      const module = this.archived.get(version) ?? (await this.archive(version));
      this.archived.set(version, module);
      return module;
    } catch (thrown) {
      throw new ShardwakeError(
        "UNKNOWN_RULES",
        `${place}: it needs the core of rules version ${version}. ${messageOf(thrown)}`,
      );
    }
  }
}
