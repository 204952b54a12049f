import { type Overlay, OVERLAY_FILE, readOverlay } from "../../../host/content/overlay.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { messageOf } from "../../../host/base/error.ts";

export const OVERLAY_PATH = "overlay.json";
export const OVERLAY_POLL_MS = 60_000;
const NOT_FOUND = 404;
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

/** Stops as soon as it has more than `maxBytes`, which is enough for the file to be refused. */
async function readUpTo(response: Response, maxBytes: number): Promise<Uint8Array> {
  const reader = response.body?.getReader();
  const bytes = new Uint8Array(maxBytes + 1);
  let length = 0;
  while (reader && length < bytes.length) {
    const { done, value } = await reader.read();
    if (done) break;
    const piece = value.subarray(0, bytes.length - length);
    bytes.set(piece, length);
    length += piece.length;
  }
  await reader?.cancel();
  return bytes.subarray(0, length);
}

/** Reads the site's overlay. */
export class OverlayFeed {
  private refusal: string | undefined;
  private kept = EMPTY;

  constructor(
    private readonly bible: Bible,
    private readonly listener: OverlayListener,
    private readonly memory: OverlayMemory,
    private readonly get: () => Promise<Response> = () => fetch(OVERLAY_PATH, { cache: "no-store" }),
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
    const body = await this.download().catch(() => undefined);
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

  private async download(): Promise<Uint8Array | string | undefined> {
    const response = await this.get();
    if (response.status === NOT_FOUND) return EMPTY;
    return response.ok ? readUpTo(response, OVERLAY_FILE.maxBytes) : undefined;
  }
}
