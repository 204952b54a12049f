import { transferHandlers } from "comlink";
import { type ErrorCode, messageOf, ShardwakeError } from "../../host/base/error.ts";

interface SentError {
  readonly message: string;
  readonly code: ErrorCode | undefined;
}

/** Comlink's own handler for what is thrown drops an error's `code`. Both ends call this. */
export function keepErrorCodes(): void {
  const thrown = transferHandlers.get("throw");
  if (!thrown) throw new Error("Comlink has no handler for errors.");
  transferHandlers.set("throw", {
    canHandle: thrown.canHandle,
    serialize: ({ value }: { value: unknown }): [SentError, Transferable[]] => [
      { message: messageOf(value), code: value instanceof ShardwakeError ? value.code : undefined },
      [],
    ],
    deserialize: ({ message, code }: SentError): never => {
      throw code ? new ShardwakeError(code, message) : new Error(message);
    },
  });
}
