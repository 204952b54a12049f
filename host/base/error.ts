/** The kinds of refusal. The list may grow; a code keeps its meaning. */
export type ErrorCode =
  /** These five: an argument of that kind. */
  | "BAD_ARGUMENT"
  | "BAD_SETUP"
  | "BAD_PILOT"
  | "BAD_CARD"
  | "BAD_TUNABLE"
  /** These seven: a file of that kind. */
  | "BAD_BIBLE"
  | "BAD_OVERLAY"
  | "BAD_MOD"
  | "BAD_SNAPSHOT"
  | "BAD_REPLAY"
  | "BAD_SAVE"
  | "BAD_FILE"
  /** A file is past its limit. */
  | "TOO_LARGE"
  /** A file is from a newer release. */
  | "NEWER_VERSION"
  /** The core of a file's earlier rules version could not be loaded. */
  | "UNKNOWN_RULES"
  /** No offer is open; the card is not in it; the command is for another offer. */
  | "NO_OFFER"
  | "NOT_OFFERED"
  | "STALE_OFFER"
  /** These three: the run cannot take the command now. */
  | "NOT_ALLOWED"
  | "NOT_SANDBOX"
  | "RUN_OVER"
  /** The core's memory cannot grow. */
  | "OUT_OF_MEMORY"
  /** The module cannot be read or compiled. */
  | "CORE_LOAD_FAILED"
  /** The player cancelled a load or a seek in the page's replay viewer. */
  | "CANCELLED";

/** A refusal whose message names the cause. Whatever threw it is left as it was. */
export class ShardwakeError extends Error {
  override readonly name = "ShardwakeError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** The text of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
