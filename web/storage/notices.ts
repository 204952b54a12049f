import { Listeners } from "../../host/base/listeners.ts";
import { STORAGE } from "../messages/storage.ts";

/** Something that the player should be told once. */
export interface Notice {
  readonly kind: "blocked" | "full" | "corrupt" | "newer" | "refund";
  /** In the language of the moment. */
  readonly text: () => string;
}

export const NOTICES = {
  blocked: { kind: "blocked", text: STORAGE.blocked },
  full: { kind: "full", text: STORAGE.full },
  restored: { kind: "corrupt", text: STORAGE.restored },
  lost: { kind: "corrupt", text: STORAGE.lost },
  shell: { kind: "blocked", text: STORAGE.shell },
  shellDamaged: { kind: "corrupt", text: STORAGE.shellDamaged },
  newer: { kind: "newer", text: STORAGE.newer },
} as const satisfies Record<string, Notice>;

export function refundNotice(gold: number): Notice {
  return { kind: "refund", text: () => STORAGE.refund({ gold }) };
}

/** Tells each notice once a visit, also to a listener that comes late. */
export class Notices {
  readonly raised: Notice[] = [];
  private readonly listeners = new Listeners<Notice>();

  raise(notice: Notice): void {
    if (this.raised.includes(notice)) return;
    this.raised.push(notice);
    this.listeners.tell(notice);
  }

  listen(listener: (notice: Notice) => void): () => void {
    this.raised.forEach((notice) => listener(notice));
    return this.listeners.add(listener);
  }
}
