import { ShardwakeError } from "../core/error.ts";
import { refusal, show } from "../core/refusal.ts";
import { CardIdError, parseCard, type CardFields, type CardIds } from "./card-id.ts";

/** Far more than the longest bundle, and short enough for a message to quote any part. */
const MAX_CARD_ID_CHARS = 300;

/** The card that a caller's id names, or a `BAD_CARD` error. */
export function checkCard(id: unknown, ids: CardIds): CardFields {
  if (typeof id !== "string" || id.length > MAX_CARD_ID_CHARS || id.startsWith("#")) {
    throw refusal("BAD_CARD", "card", id, "a card id such as weapon:orbit; only an action's id begins with #");
  }
  try {
    return parseCard(id, ids);
  } catch (thrown) {
    throw thrown instanceof CardIdError
      ? new ShardwakeError("BAD_CARD", `card ${show(id)}: ${thrown.message}`)
      : thrown;
  }
}
