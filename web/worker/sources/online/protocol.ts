// The plain data that passes between the page, which holds the connection, and the worker, which plays the turns.
import type { Input } from "../../../../host/run/api.ts";
import type { ClientMessage } from "../../../../host/net/client-messages.ts";
import type { Reason } from "../../../../host/net/reasons.ts";
import type { Terms } from "../../../../host/net/relay-messages.ts";

export interface OnlineRequest {
  readonly kind: "online";
  /** The relay's `RunMessage`s come in by it, and `FromWorker` goes out. */
  readonly port: MessagePort;
  readonly terms: Terms;
  readonly seat: number;
}

export interface OnlineStatus {
  readonly kind: "online";
  /** The one pilot that this page flies. */
  readonly seat: number;
  /** Ends its flight as if the player had quit. */
  readonly dropped: boolean;
  readonly why?: Reason;
  /** By seat. */
  readonly names: readonly string[];
  readonly turn: number;
  /** Until the open offer takes its best card. */
  readonly offerSecondsLeft: number;
  /** After a win, how long this pilot may still ask for the Breach. Once it has, the time stands still. */
  readonly breachSecondsLeft?: number;
  /** From where the pilot is to where it is drawn, in pixels. */
  readonly lead: Input;
}

export type FromWorker = ClientMessage | { readonly type: "report"; readonly text: string };
