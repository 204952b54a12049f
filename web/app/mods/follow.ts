// Mods that come by themselves: from the device and the site at the start, from a file that is being edited, or dropped.
import type { SiteMods } from "../../../host/content/mods/site-list.ts";
import type { FileSource } from "../../../host/files/text.ts";
import { MOD_NOTICES } from "../../messages/mod-notices.ts";
import type { Game } from "../boot/assemble.ts";
import { waitForSite } from "../platform/site-files.ts";
import { attempt } from "../stack/attempt.ts";
import type { OpenScreen } from "../stack/screen-stack.ts";
import { guardAgainstFlashing } from "./flash-guard.ts";
import { tellOfConflicts } from "./news.ts";
import { SiteFeed } from "./site-feed.ts";

/** Clears the screen, runs a flow, and shows the title afresh. */
export type Begin = (first: () => Promise<void>) => void;

export class ModFollower {
  /** Nothing until the first screen is up. */
  private begin: Begin | undefined;
  private banner: OpenScreen | undefined;

  constructor(private readonly game: Game) {}

  /** Resolves once the mods that the visit begins with are in force. */
  async start(firstAnswer: Promise<FileSource | undefined>): Promise<void> {
    const { mods, storage, notify } = this.game.app;
    let isStarting = true;
    const feed = new SiteFeed(storage.mods, {
      onChange: async (site) => {
        if (!isStarting) return this.change(site);
        mods.site = site;
        return true;
      },
      onRefusal: (cause) => notify(MOD_NOTICES.badSiteList({ cause }), "warn"),
    });
    mods.site = await feed.recall();
    await waitForSite(feed.follow(firstAnswer));
    isStarting = false;
    await mods.apply();
  }

  /** Call it once the first screen is up. */
  goOn(begin: Begin): void {
    this.begin = begin;
    void this.showMistakes();
    guardAgainstFlashing(this.game.app);
    // Without this the browser would leave the game to show the file.
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      const files = Array.from(event.dataTransfer?.files ?? []);
      event.preventDefault();
      if (files.length > 0) this.drop(files, begin);
    });
  }

  /** Only on the title and the MODS screen can the career change. Anywhere else a mod is kept for later. */
  private drop(files: readonly File[], begin: Begin): void {
    const { app } = this.game;
    const add = async (on: boolean): Promise<void> => (await import("./add.ts")).addFiles(app, files, on);
    if (app.mods.onDrop) app.mods.onDrop(files);
    else if (app.screens.canGoBack) void attempt(app, () => add(false));
    else begin(() => app.currentRun.close().then(() => add(true)));
  }

  /** An edit restarts the run in flight, or else the title. Any other change waits for the title. */
  private async change(site: SiteMods): Promise<boolean> {
    const { app, flights } = this.game;
    const { mods, screens, storage, currentRun } = app;
    const isEdit = site.watch === true && storage.isModded && currentRun.state?.source.kind !== "online";
    if (!this.begin || (!isEdit && screens.canGoBack)) return false;
    const differs = JSON.stringify([site.mods, site.watch]) !== JSON.stringify([mods.site.mods, mods.site.watch]);
    mods.site = site;
    await this.showMistakes();
    if (!differs) return true;
    const apply = async (): Promise<void> => {
      await mods.apply();
      if (isEdit) app.notify(MOD_NOTICES.updated(), "good");
      tellOfConflicts(app);
    };
    if (flights.current) await apply().then(() => flights.current?.restart());
    else this.begin(() => currentRun.close().then(apply));
    return true;
  }

  private async showMistakes(): Promise<void> {
    const { mods, screens } = this.game.app;
    const { mistakes } = mods.site;
    const screen =
      mistakes && new (await import("../../ui/screens/mods/mistakes.ts")).MistakesBanner(mistakes.split("\n"));
    this.banner?.close();
    this.banner = screen ? screens.open(screen, () => undefined, { passive: true }) : undefined;
  }
}
