// What lets a reloaded tab back into its place: the room in its address, and the token in its session's storage.
import type { Ticket } from "../../../host/net/link.ts";

const keyOf = (code: string): string => `shardwake.room.${code}`;

/** Where storage or history is blocked, a reload joins afresh. */
function ifAllowed<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function showInAddress(code: string | undefined): void {
  const url = new URL(location.href);
  if (code === undefined) url.searchParams.delete("room");
  else url.searchParams.set("room", code);
  ifAllowed(() => history.replaceState(null, "", url.href));
}

export function ticketFor(code: string): Partial<Ticket> {
  return { code, token: ifAllowed(() => sessionStorage.getItem(keyOf(code))) ?? undefined };
}

export function keepTicket({ code, token }: Ticket): void {
  ifAllowed(() => sessionStorage.setItem(keyOf(code), token));
  showInAddress(code);
}

export function dropTicket({ code = "" }: Partial<Ticket>): void {
  ifAllowed(() => sessionStorage.removeItem(keyOf(code)));
  showInAddress(undefined);
}

/** For friends, so it has none of this page's own presets. */
export function linkTo(code: string): string {
  return new URL(`?room=${code}`, location.href).href;
}
