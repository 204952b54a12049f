import { type Overlay, readOverlay } from "../../host/content/overlay.ts";
import type { Bible } from "../../host/content/schema.ts";
import { messageOf } from "../../host/core/error.ts";

export const OVERLAY_FILE = "overlay.json";
export const OVERLAY_POLL_MS = 60_000;
const NOT_FOUND = 404;

export interface OverlayListener {
  onOverlay(overlay: Overlay): void;
  /** The overlay in force stays. The same refusal is told only once in a row. */
  onRefusal(message: string): void;
}

/** Reads the site's overlay. */
export class OverlayFeed {
  private refusal: string | undefined;

  constructor(
    private readonly bible: Bible,
    private readonly listener: OverlayListener,
    private readonly get: () => Promise<Response> = () => fetch(OVERLAY_FILE, { cache: "no-store" }),
  ) {}

  /** Never rejects. A site with no such file has an empty overlay; one that cannot be reached changes nothing. */
  async poll(): Promise<void> {
    const body = await this.download().catch(() => undefined);
    if (body === undefined) return;
    let overlay: Overlay;
    try {
      overlay = readOverlay(body, OVERLAY_FILE, this.bible);
    } catch (error) {
      if (messageOf(error) !== this.refusal) this.listener.onRefusal(messageOf(error));
      this.refusal = messageOf(error);
      return;
    }
    this.refusal = undefined;
    this.listener.onOverlay(overlay);
  }

  private async download(): Promise<Uint8Array | string | undefined> {
    const response = await this.get();
    if (response.status === NOT_FOUND) return "{}";
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  }
}
