/** The kinds of refusal. The list may grow; a code keeps its meaning. */
export type ErrorCode =
  | "BAD_ARGUMENT"
  | "BAD_SETUP"
  | "BAD_PILOT"
  | "BAD_CARD"
  | "BAD_TUNABLE"
  | "BAD_BIBLE"
  | "BAD_OVERLAY"
  | "BAD_MOD"
  | "BAD_SNAPSHOT"
  | "BAD_REPLAY"
  | "BAD_SAVE"
  | "BAD_FILE"
  | "TOO_LARGE"
  | "NEWER_VERSION"
  | "UNKNOWN_RULES"
  | "NO_OFFER"
  | "NOT_OFFERED"
  | "STALE_OFFER"
  | "NOT_ALLOWED"
  | "NOT_SANDBOX"
  | "RUN_OVER"
  | "OUT_OF_MEMORY"
  | "CORE_LOAD_FAILED"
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
