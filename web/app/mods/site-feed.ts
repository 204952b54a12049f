// The mods that the site gives everyone, which `shardwake play --mod` keeps up with their files.
import { messageOf } from "../../../host/base/error.ts";
import { readSiteMods, SITE_MODS_FILE, SITE_MODS_PATH, type SiteMods } from "../../../host/content/mods/site-list.ts";
import type { FileSource } from "../../../host/files/text.ts";
import type { ModLibrary } from "../../storage/mod-library.ts";
import { fetchSiteFile, readSiteFile } from "../platform/site-files.ts";

export const WATCH_MS = 400;
const NONE = JSON.stringify({ mods: [] } satisfies SiteMods);

/** Nothing if the site cannot be reached. */
export function downloadSiteMods(): Promise<FileSource | undefined> {
  return readSiteFile(fetchSiteFile(SITE_MODS_PATH, "no-cache"), SITE_MODS_FILE, NONE);
}

export interface SiteListener {
  /** Resolves to false if this is no time for a change. It is then asked again. */
  onChange(site: SiteMods): Promise<boolean>;
  onRefusal(cause: string): void;
}

export class SiteFeed {
  private taken = NONE;
  private isWatching = false;

  constructor(
    private readonly memory: Pick<ModLibrary, "lastSiteList" | "keepSiteList">,
    private readonly listener: SiteListener,
    private readonly download = downloadSiteMods,
  ) {}

  /** The list of an earlier visit, to hold until the server gives one. */
  async recall(): Promise<SiteMods> {
    try {
      return readSiteMods((this.taken = (await this.memory.lastSiteList()) ?? NONE));
    } catch {
      // It is only a copy of the server's file, so a damaged one is no loss.
      return { mods: [] };
    }
  }

  /** Resolves after the first answer. It goes on asking for as long as the site says that its mods are being edited. */
  async follow(answer = this.download()): Promise<void> {
    const body = await answer;
    const isTaken = body === undefined || (await this.take(body));
    if (this.isWatching || !isTaken) setTimeout(() => void this.follow(), WATCH_MS);
  }

  private async take(body: FileSource): Promise<boolean> {
    let site: SiteMods;
    try {
      site = readSiteMods(body);
    } catch (error) {
      this.isWatching = false;
      this.listener.onRefusal(messageOf(error));
      return true;
    }
    this.isWatching = site.watch === true;
    const text = JSON.stringify(site);
    if (text === this.taken) return true;
    if (!(await this.listener.onChange(site))) return false;
    await this.memory.keepSiteList((this.taken = text));
    return true;
  }
}
