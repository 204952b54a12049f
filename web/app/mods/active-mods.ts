import { messageOf } from "../../../host/base/error.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import type { Mod, ModdedContent } from "../../../host/content/mods/apply.ts";
import type { ModSource } from "../../../host/content/mods/format.ts";
import type { SiteMods } from "../../../host/content/mods/site-list.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { ShippedLanguage } from "../../../host/text/languages.ts";
import type { Careers } from "../../storage/careers.ts";
import type { KeptMod } from "../../storage/mod-library.ts";
import type { Combination, Fault, GivenMod } from "./combine.ts";

/** What mods change on the page. */
export interface ModTargets {
  readonly storage: Pick<Careers, "mods" | "reach">;
  /** Rejects if the core refuses it. */
  loadInWorker(bible: Bible | undefined): Promise<unknown>;
  show(bible: Bible): void;
  speak(languages: readonly ShippedLanguage[] | undefined): Promise<void>;
}

/**
 * The mods in force: the site's, then the player's, then an embedding page's; or a room's in place of those. The code
 * that applies mods loads only when there are any.
 */
export class ActiveMods {
  site: SiteMods = { mods: [] };
  /** For this visit only. */
  embedded: readonly ModSource[] = [];
  room: readonly ModSource[] | undefined;
  /** All that are on the device, as of the last `apply`. */
  kept: readonly KeptMod[] = [];
  /** Those that are on, and left out. */
  faults: readonly Fault[] = [];
  content: ModdedContent | undefined;
  /** While the MODS screen is open, it takes the files that are dropped on the game. */
  onDrop: ((files: readonly File[]) => void) | undefined;
  private bible = defaultBible;
  private applying: Promise<unknown> = Promise.resolve();

  constructor(private readonly targets: ModTargets) {}

  get inForce(): readonly Mod[] {
    return this.content?.mods ?? [];
  }

  /** Puts them in force for the next runs, with the career that goes with them. Call it only between runs. */
  apply(): Promise<void> {
    const applied = this.applying.then(() => this.settle());
    this.applying = applied.catch(() => undefined);
    return applied;
  }

  /** Those that are to apply, in order, as they are stored now. */
  async given(kept?: readonly KeptMod[]): Promise<GivenMod[]> {
    const { mods: library } = this.targets.storage;
    const own = (kept ?? (await library.list())).filter(({ on }) => on);
    return [
      ...this.site.mods.map((json, place) => ({ file: `mods[${place}]`, json })),
      ...(await Promise.all(own.map(async (mod) => ({ kept: mod, text: (await library.fileText(mod.id)) ?? "" })))),
      ...this.embedded,
    ];
  }

  private async settle(): Promise<void> {
    const kept = await this.targets.storage.mods.list();
    const given = await this.given(kept);
    const isAny = given.length > 0 || (this.room?.length ?? 0) > 0;
    const made = isAny ? (await import("./combine.ts")).combine(given, this.room) : undefined;
    try {
      await this.use(made);
    } catch (error) {
      await this.use(undefined);
      this.faults = given.map((mod) => ({ mod, message: messageOf(error) }));
    }
    this.kept = kept;
  }

  private async use(made: Combination | undefined): Promise<void> {
    const { targets } = this;
    const bible = made?.content.bible ?? defaultBible;
    const changesContent = bible !== defaultBible;
    // A mod that is being edited may begin to change the content at any save, also in the middle of a run.
    const turnToCareer = await targets.storage.reach(changesContent || this.site.watch === true);
    if (bible !== this.bible) await targets.loadInWorker(changesContent ? bible : undefined);
    this.bible = bible;
    // These two in one step, so that the plain career never meets a mod's prices.
    targets.show(bible);
    turnToCareer();
    this.content = made?.content;
    this.faults = made?.faults ?? [];
    await targets.speak(made?.content.languages);
  }
}
