// The page that holds the game in a frame, and has named its own origin in `?embed=`.
import type { GameMessage } from "../../element/messages.ts";

export interface Embedder {
  tell(message: GameMessage): void;
  /** Messages from any other window or origin are dropped unanswered. */
  listen(onMessage: (data: unknown) => void): void;
}

/** What a page that was opened from disk has for an origin. It cannot be named as a message's target. */
const OPAQUE = "null";

function originOf(named: string): string | undefined {
  try {
    return named === OPAQUE ? OPAQUE : new URL(named).origin;
  } catch {
    return undefined;
  }
}

export function findEmbedder(named: string | undefined): Embedder | undefined {
  const { parent } = window;
  const origin = named === undefined ? undefined : originOf(named);
  if (parent === window || origin === undefined) return undefined;
  return {
    tell: (message) => parent.postMessage(message, origin === OPAQUE ? "*" : origin),
    listen(onMessage) {
      window.addEventListener("message", (event) => {
        if (event.source === parent && event.origin === origin) onMessage(event.data);
      });
    },
  };
}
