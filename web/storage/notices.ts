/** Something that the player should be told once. */
export interface Notice {
  readonly kind: "blocked" | "full" | "corrupt" | "newer" | "refund";
  readonly text: string;
}

const EXPORT_ADVICE = "Export your save in Settings to keep it.";

export const NOTICES = {
  blocked: { kind: "blocked", text: `Storage is blocked, so progress lasts only for this visit. ${EXPORT_ADVICE}` },
  full: { kind: "full", text: `Storage is full, so new progress may be lost. ${EXPORT_ADVICE}` },
  restored: { kind: "corrupt", text: "Your save was damaged. The last good copy has been restored." },
  lost: { kind: "corrupt", text: "Your save was damaged and has been set aside. You can export it in Settings." },
  shell: { kind: "blocked", text: "The TV app could not keep its copy of your save, so progress may be lost." },
  shellDamaged: { kind: "corrupt", text: "The TV app's copy of your save was damaged and could not be restored." },
  newer: {
    kind: "newer",
    text: "Your save is from a newer Shardwake and has been left as it is. Update the game to go on with it.",
  },
} as const satisfies Record<string, Notice>;

export function refundNotice(gold: number): Notice {
  return { kind: "refund", text: `Shop prices have dropped. ${gold} gold has been refunded.` };
}

/** Tells each notice once a visit, also to a listener that comes late. */
export class Notices {
  readonly raised: Notice[] = [];
  private readonly listeners = new Set<(notice: Notice) => void>();

  raise(notice: Notice): void {
    if (this.raised.includes(notice)) return;
    this.raised.push(notice);
    this.listeners.forEach((listener) => listener(notice));
  }

  listen(listener: (notice: Notice) => void): () => void {
    this.raised.forEach((notice) => listener(notice));
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
