// Finds the content for a run: the core's own for a new one, and for a stored one whatever it was made with.
import { RULES_VERSION } from "../../assembly/abi.ts";
import { messageOf, ShardwakeError } from "../base/error.ts";
import { checkBible, migrateBible } from "../content/bible.ts";
import { copyDefaultBible } from "../content/default-bible.ts";
import type { Entry } from "../content/layout/fields.ts";
import type { Bible } from "../content/schema.ts";
import { unpackBible } from "../content/unpack.ts";
import { blaming } from "../files/validate.ts";
import { Instance } from "../wasm/instance.ts";
import { type Archive, bundledArchive, firstPackLayout } from "./archive.ts";
import { type Blame, Content, loadPack, type Origin, OWN_BIBLE, sealedPack } from "./content.ts";

/** Whole keys are stored, so that an overlay costs a file two small tables, and not the whole bible. */
function changedKeys(bible: Bible, released: Bible): Origin["bible"] {
  const changed = Object.entries(bible).filter(
    ([key, value]) => key !== "$schema" && JSON.stringify(value) !== JSON.stringify(released[key as keyof Bible]),
  );
  return changed.length === 0 ? undefined : { ...Object.fromEntries(changed), version: bible.version };
}

async function fromArchive<Part>(version: number, { place }: Blame, part: Promise<Part>): Promise<Part> {
  return part.catch((thrown: unknown) => {
    const cause = `it needs the core of rules version ${version}. ${messageOf(thrown)}`;
    throw new ShardwakeError("UNKNOWN_RULES", `${place}: ${cause}`);
  });
}

/** The bible that a rules version's core has built in. */
async function releasedBible(version: number, archive: Archive, blame: Blame): Promise<Bible> {
  if (version >= RULES_VERSION) return copyDefaultBible();
  return checkBible(await fromArchive(version, blame, archive.bible(version)), `the bible of rules version ${version}`);
}

/** Loads a bible's rules into an instance, and returns what a stored run must then carry. */
async function loadBible(instance: Instance, bible: Bible, released: Bible): Promise<Pick<Origin, "pack" | "bible">> {
  const { contentHash } = instance;
  const hasOwnIds = instance.tables.hasIdsOf(bible);
  const pack = await sealedPack(instance, bible);
  loadPack(instance, pack, OWN_BIBLE);
  // Ids are outside the content hash, but a log names things by them.
  const isBuiltIn = instance.contentHash === contentHash && hasOwnIds;
  const changed = changedKeys(bible, released);
  return { ...(!isBuiltIn && { pack }), ...(changed && { bible: changed }) };
}

export class ContentLoader {
  private readonly archivedCores = new Map<number, WebAssembly.Module>();

  private constructor(
    readonly own: Content,
    private readonly archive: Archive,
  ) {}

  /** @param customize Makes the bible to play from the module's own, where that is not wanted as it is. */
  static async of(
    module: WebAssembly.Module,
    customize?: (released: Bible) => Bible,
    archive = bundledArchive,
  ): Promise<ContentLoader> {
    const idle = await Instance.of(module);
    const released = await releasedBible(idle.rulesVersion, archive, OWN_BIBLE);
    const bible = customize?.(released) ?? released;
    const stored = customize && (await loadBible(idle, bible, released));
    return new ContentLoader(new Content(idle, bible, stored), archive);
  }

  async contentOf(origin: Origin, blame: Blame): Promise<Content> {
    const { rulesVersion, contentHash, pack } = origin;
    const own = this.own.origin;
    // This way a bible that only rewords the default content keeps its names.
    const isOwn = rulesVersion === own.rulesVersion && contentHash === own.contentHash;
    if (isOwn && !pack && !own.pack && !origin.bible) return this.own;

    const idle = await Instance.of(await this.coreOf(rulesVersion, blame));
    if (pack) loadPack(idle, pack, blame);
    if (idle.contentHash !== contentHash) {
      const source = pack ? "the pack inside it" : `the content of rules version ${rulesVersion}`;
      const cause = `it was made with content ${contentHash}, but ${source} is ${idle.contentHash}`;
      throw new ShardwakeError(blame.code, `${blame.place}: ${cause}`);
    }
    const bible = await this.bibleOf(origin, idle, blame);
    if (idle.tables.hasIdsOf(bible)) return new Content(idle, bible, origin);
    throw new ShardwakeError(blame.code, `${blame.place}: its bible and its content pack list different entries`);
  }

  private async bibleOf({ rulesVersion, pack, bible }: Origin, idle: Instance, blame: Blame): Promise<Bible> {
    const place = `${blame.place}: bible`;
    const checked = (read: () => Entry): Bible => blaming(blame.code, () => checkBible(read(), place));
    if (pack && !bible && idle.hasFirstRules) {
      const parts = Promise.all([firstPackLayout(), this.archive.bible(rulesVersion)]);
      const [layout, released] = await fromArchive(rulesVersion, blame, parts);
      return checked(() => unpackBible(pack, layout, idle.tables.cardIds, released));
    }
    const released = await releasedBible(rulesVersion, this.archive, blame);
    return bible ? checked(() => ({ ...released, ...migrateBible(bible, place) })) : released;
  }

  private async coreOf(version: number, blame: Blame): Promise<WebAssembly.Module> {
    const newest = this.own.origin.rulesVersion;
    if (version === newest) return this.own.idle.module;
    if (version > newest) {
      const cause = `it was made with rules version ${version}, by a newer Shardwake; this one has up to ${newest}`;
      throw new ShardwakeError("NEWER_VERSION", `${blame.place}: ${cause}, so update it`);
    }
    const core = this.archivedCores.get(version) ?? (await fromArchive(version, blame, this.archive.core(version)));
    this.archivedCores.set(version, core);
    return core;
  }
}
