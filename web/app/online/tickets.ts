// What lets a reloaded tab back into its place: the room in its address, and the token in its session's storage.
import type { Ticket } from "../../../host/net/link.ts";
import { ifAllowed } from "../platform/if-allowed.ts";

const keyOf = (code: string): string => `shardwake.room.${code}`;
const shipKeyOf = (code: string): string => `${keyOf(code)}.ship`;
const modsKeyOf = (code: string): string => `${keyOf(code)}.mods`;

export function showInAddress(code: string | undefined): void {
  const url = new URL(location.href);
  if (code === undefined) url.searchParams.delete("room");
  else url.searchParams.set("room", code);
  ifAllowed(() => history.replaceState(history.state, "", url.href));
}

export function ticketFor(code: string): Partial<Ticket> {
  return { code, token: ifAllowed(() => sessionStorage.getItem(keyOf(code))) ?? undefined };
}

export function keepTicket({ code, token }: Ticket): void {
  ifAllowed(() => sessionStorage.setItem(keyOf(code), token));
  showInAddress(code);
}

export function keptShip({ code = "" }: Partial<Ticket>): string | undefined {
  return ifAllowed(() => sessionStorage.getItem(shipKeyOf(code))) ?? undefined;
}

export function keepShip({ code = "" }: Partial<Ticket>, ship: string): void {
  ifAllowed(() => sessionStorage.setItem(shipKeyOf(code), ship));
}

export const hasAcceptedMods = (code: string): boolean =>
  Boolean(ifAllowed(() => sessionStorage.getItem(modsKeyOf(code))));

export function keepModsAccepted(code: string): void {
  ifAllowed(() => sessionStorage.setItem(modsKeyOf(code), "accepted"));
}

export function dropTicket({ code = "" }: Partial<Ticket>): void {
  ifAllowed(() => [keyOf(code), shipKeyOf(code), modsKeyOf(code)].forEach((key) => sessionStorage.removeItem(key)));
  showInAddress(undefined);
}

/** For friends, so it has none of this page's own presets. */
export function linkTo(code: string): string {
  return new URL(`?room=${code}`, location.href).href;
}
