import { type Overlay, OVERLAY_FILE, readOverlay } from "../../../host/content/overlay.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { messageOf } from "../../../host/base/error.ts";
import { fetchSiteFile, readSiteFile } from "../platform/site-files.ts";

export const OVERLAY_PATH = "overlay.json";
export const OVERLAY_POLL_MS = 60_000;
const EMPTY = "{}";

export interface OverlayListener {
  onOverlay(overlay: Overlay): void;
  /** The overlay in force stays. The same refusal is told only once in a row. */
  onRefusal(message: string): void;
}

/** Keeps the last good overlay's text from one visit to the next. */
export interface OverlayMemory {
  lastOverlay(): Promise<string | undefined>;
  keepOverlay(text: string): Promise<void>;
}

/** Reads the site's overlay. */
export class OverlayFeed {
  private refusal: string | undefined;
  private kept = EMPTY;

  constructor(
    private readonly bible: Bible,
    private readonly listener: OverlayListener,
    private readonly memory: OverlayMemory,
    private readonly get: () => Promise<Response> = () => fetchSiteFile(OVERLAY_PATH),
  ) {}

  /** The last good overlay of an earlier visit, to hold until the server gives a good one. Call it before `poll`. */
  async recall(): Promise<Overlay> {
    this.kept = (await this.memory.lastOverlay()) ?? EMPTY;
    try {
      return readOverlay(this.kept, OVERLAY_PATH, this.bible);
    } catch {
      // It is only a copy of the server's file, so a damaged one is no loss.
      return {};
    }
  }

  /** Never rejects. A site with no such file has an empty overlay; one that cannot be reached changes nothing. */
  async poll(): Promise<void> {
    const body = await readSiteFile(this.get(), OVERLAY_FILE, EMPTY);
    if (body === undefined) return;
    let overlay: Overlay;
    try {
      overlay = readOverlay(body, OVERLAY_PATH, this.bible);
    } catch (error) {
      if (messageOf(error) !== this.refusal) this.listener.onRefusal(messageOf(error));
      this.refusal = messageOf(error);
      return;
    }
    this.refusal = undefined;
    this.listener.onOverlay(overlay);
    const text = JSON.stringify(overlay);
    if (text !== this.kept) await this.memory.keepOverlay((this.kept = text));
  }
}
