/** Every reason for which a player is kept out of a room or a run. The codes travel, and the page words them. */
const REASONS = [
  "unreachable",
  "no-room",
  "gone",
  "full",
  "busy",
  "too-often",
  "protocol",
  "rules",
  "content",
  "mods-coming",
  "malformed",
  "flood",
  "replaced",
  "idle",
  "shutdown",
  "lost",
  "behind",
  "too-late",
  "no-copy",
  "no-start",
  "desync",
] as const;

export type Reason = (typeof REASONS)[number];

export const isReason = (text: unknown): text is Reason => REASONS.some((reason) => reason === text);
