import { freshSave } from "../../../../host/career/save.ts";
import { offeredDepths, offeredMaps } from "../../../../web/ui/game/field.ts";
import { MAX_NAME_LETTERS } from "../../../../host/net/client-messages.ts";
import type { Lobby, MemberView } from "../../../../host/net/relay-messages.ts";
import { rulesets } from "../../../../web/app/run/next-setup.ts";
import { CALL_SIGNS } from "../../../../web/app/online/call-signs.ts";
import type { Screen } from "../../../../web/ui/screen.ts";
import { OnlineMenuScreen } from "../../../../web/ui/screens/online/menu.ts";
import { KeypadScreen } from "../../../../web/ui/screens/online/keypad.ts";
import { RunBannerScreen } from "../../../../web/ui/screens/online/run-banner.ts";
import { LobbyScreen } from "../../../../web/ui/screens/online/lobby.ts";
import type { LobbyModel } from "../../../../web/ui/screens/online/model.ts";
import { bible } from "../fixtures.ts";
import type { OnlineStatus } from "../../../../web/worker/sources/online/protocol.ts";

export function member(fields: Partial<MemberView> = {}): MemberView {
  return { name: "Borealis", ship: "obsidian", ready: false, state: "waiting", ...fields };
}

/** Of the page that flies the second seat. */
export function onlineStatus(names: readonly string[]): OnlineStatus {
  return { kind: "online", seat: 1, dropped: false, names, turn: 0, offerSecondsLeft: 20, lead: { x: 0, y: 0 } };
}

export function lobbyModel(lobby: Partial<Lobby>, fields: Partial<LobbyModel> = {}): LobbyModel {
  const code = "48210937";
  const usual = { members: [member()], you: 0, host: 0, ruleset: "reactions", difficulty: "normal" } as const;
  return {
    bible,
    room: {
      code,
      link: `https://games.example.org:8137/arcade/shardwake/?room=${code}`,
      lobby: { ...usual, ...lobby },
    },
    busy: undefined,
    profile: { name: "Borealis", ship: "obsidian", shop: {}, ready: false },
    callSigns: CALL_SIGNS,
    ships: bible.ships,
    rulesets: rulesets(),
    maps: offeredMaps(freshSave(), bible),
    depths: offeredDepths(freshSave(), bible),
    canCopy: true,
    ...fields,
  };
}

const name = "W".repeat(MAX_NAME_LETTERS);
const members = [member({ name }), member({ name, ready: true }), member({ name, state: "away" }), member({ name })];

const ready = member({ ready: true });

function keypad(): KeypadScreen {
  const screen = new KeypadScreen();
  screen.type("8888888");
  return screen;
}

export const cases: Record<string, () => Screen<unknown>> = {
  "online menu": () => new OnlineMenuScreen(),
  "online keypad": keypad,
  "online connecting": () => new LobbyScreen(() => lobbyModel({}, { room: undefined })),
  "online lobby of one": () => new LobbyScreen(() => lobbyModel({})),
  "online lobby as the host": () => new LobbyScreen(() => lobbyModel({ members })),
  "online lobby as a guest": () => new LobbyScreen(() => lobbyModel({ members, you: 3 }, { busy: "reconnecting" })),
  "online lobby with an idle host": () =>
    new LobbyScreen(() => lobbyModel({ members: [member({ state: "idle" }), ready, ready], host: 1 })),
  "online lobby waiting for the host": () =>
    new LobbyScreen(() =>
      lobbyModel({ members: [member(), ready, ready], you: 1 }, { profile: { ...ready, shop: {} } }),
    ),
  "online banner behind": () => new RunBannerScreen(() => ({ kind: "behind" })),
  "online banner of an offer": () => new RunBannerScreen(() => ({ kind: "offerWaits", seconds: 20 })),
  "online banner of the pilot": () => new RunBannerScreen(() => ({ kind: "youAre", name, seat: 3, shipIcon: "wasp" })),
};
