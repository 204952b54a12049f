// The lobby's four places.
import { MAX_PILOTS } from "../../../../assembly/abi.ts";
import type { Bible } from "../../../../host/content/schema.ts";
import type { Lobby, MemberView } from "../../../../host/net/relay-messages.ts";
import { LOBBY } from "../../../messages/lobby.ts";
import type { Environment } from "../../screen.ts";
import { PILOT_COLORS } from "../../../render/palette.ts";
import { type BoxProps, type Child, column, grid, icon, row, text, type Tone, type Widget } from "../../widgets.ts";

function stateOf({ state, ready }: MemberView, isHost: boolean): readonly [label: string, tone: Tone, icon: string] {
  if (state === "away") return [LOBBY.away(), "warn", "warning"];
  if (state === "flying") return [LOBBY.flying(), "accent", "play"];
  if (isHost) return [LOBBY.host(), "gold", "star"];
  if (state === "idle") return [LOBBY.idle(), "muted", "clock"];
  return ready ? [LOBBY.ready(), "good", "check"] : [LOBBY.notReady(), "muted", "clock"];
}

/** Upright where there is room for it, else a line with the picture at its start. */
function seatCard(env: Environment, props: BoxProps, picture: (size: number) => Widget, ...words: Child[]): Widget {
  const common = { ...props, role: "listitem", justify: "center" } as const;
  if (env.size === "wide") return column({ ...common, pad: [10, 4], gap: 3, align: "center" }, picture(56), ...words);
  return row({ ...common, pad: [4, 10], gap: 10 }, picture(32), column({ grow: 1, align: "start" }, ...words));
}

function taken(env: Environment, bible: Bible, lobby: Lobby, member: MemberView, place: number): Widget {
  const color = PILOT_COLORS[place];
  const ship = bible.ships.find(({ id }) => id === member.ship) ?? bible.ships[0];
  const [label, tone, key] = stateOf(member, place === lobby.host);
  const isYou = place === lobby.you;
  return seatCard(
    env,
    { id: `seat:${place}`, surface: isYou ? "highlight" : "glass", color, enter: { effect: "pop" } },
    (size) => icon(ship?.shape ?? "people", { size, color, name: ship?.name }),
    text(member.name, { style: "label", color }),
    row(
      { gap: 4 },
      icon(key, { size: 14, tone }),
      text(isYou ? LOBBY.you({ state: label }) : label, { style: "small", tone }),
    ),
  );
}

function open(env: Environment): Widget {
  const picture = (size: number): Widget => icon("plus", { size: size / 2, tone: "muted" });
  return seatCard(env, { surface: "inset" }, picture, text(LOBBY.openSeat(), { style: "small", tone: "muted" }));
}

export function seatList(env: Environment, bible: Bible, lobby: Lobby): Widget {
  const places = Array.from({ length: MAX_PILOTS }, (_, place) => {
    const member = lobby.members[place];
    return member ? taken(env, bible, lobby, member, place) : open(env);
  });
  const columns = { wide: env.textScale > 1 ? 2 : 4, short: 2, narrow: 1 }[env.size];
  return grid({ columns, gap: 8, role: "list", name: LOBBY.pilots() }, ...places);
}
