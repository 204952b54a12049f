// The checks that every reader makes of a parsed value: its version, and its schema.
import type { z } from "zod";
import { ShardwakeError, type ErrorCode } from "../base/error.ts";
import { refusal } from "../base/refusal.ts";
import { allowedBy, explain, type Issue } from "./complaint.ts";

/** Only the first complaint is told, and a hostile file could otherwise raise millions. */
const FIRST_ONLY: z.core.ParseContextInternal<Issue> = { abortEarly: true, error: allowedBy };

/** The value as the schema parses it. A refinement's message should say what is allowed, as in "an even number". */
export function validate<T>(schema: z.ZodType<T>, value: unknown, file: string, code: ErrorCode): T {
  const result = schema.safeParse(value, FIRST_ONLY);
  if (result.success) return result.data;
  throw new ShardwakeError(code, explain(result.error.issues[0] as Issue, schema, value, file));
}

/** Refuses a version that is not a whole number from 1 to `newest`. Call it before validating the rest. */
export function checkVersion(version: unknown, newest: number, place: string, code: ErrorCode): number {
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    throw refusal(code, place, version, `a whole number from 1 to ${newest}`);
  }
  if (version <= newest) return version;
  throw new ShardwakeError(
    "NEWER_VERSION",
    `${place}: found version ${version}, from a newer Shardwake; this one reads up to ${newest}, so update it`,
  );
}

/** Gives the refusals of an inner reader the code of the file that holds it. Those for size and version keep theirs. */
export function blaming<T>(code: ErrorCode, read: () => T): T {
  try {
    return read();
  } catch (thrown) {
    throw thrown instanceof ShardwakeError && thrown.code.startsWith("BAD_")
      ? new ShardwakeError(code, thrown.message)
      : thrown;
  }
}
