import type { Profile, RoomRules } from "../../../../host/net/client-messages.ts";
import { spokenCode } from "../../../../host/net/code.ts";
import type { Lobby } from "../../../../host/net/relay-messages.ts";
import type { Direction } from "../../../input/intents.ts";
import { list } from "../../../language/format.ts";
import { page, wantsBack } from "../../kit/index.ts";
import { FIELD } from "../../../messages/field.ts";
import { LOBBY } from "../../../messages/lobby.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { button, choice, column, grid, icon, type Option, row, scroll, text, type Widget } from "../../widgets.ts";
import { seatList } from "./seat-list.ts";
import { fieldOf, type LobbyModel, standingOf } from "./model.ts";

export type LobbyOutcome =
  "launch" | "copy" | "leave" | { readonly profile: Partial<Profile> } | { readonly rules: RoomRules };

const HOST_ORDER = ["name", "ship", "ruleset", "difficulty", "map", "depth", "go"];
const GUEST_ORDER = ["name", "ship", "go"];
const GO = { autofocus: true, width: 260, alignSelf: "center" } as const;

const optionsOf = (rows: readonly { id: string; name: string }[]): Option[] =>
  rows.map(({ id, name }) => ({ value: id, label: name }));

/** A room before and between its runs. It shows what the relay last said. */
export class LobbyScreen implements Screen<LobbyOutcome> {
  readonly name = LOBBY.name();

  constructor(private readonly model: () => LobbyModel) {}

  view(env: Environment): Widget {
    const model = this.model();
    // The button waits in its place meanwhile, or the focus would settle on Back.
    const waiting = button("go", LOBBY.oneMoment(), { ...GO, disabled: true });
    if (!model.room) return page(env, { title: LOBBY.title(), maxWidth: 900 }, connecting(), waiting);
    const { code, link, lobby } = model.room;
    const codeText = text(spokenCode(code), { id: "code", style: "title", tone: "accent", glow: true });
    return page(
      env,
      { title: LOBBY.title(), aside: env.size !== "narrow" && codeText, maxWidth: 900 },
      scroll(
        { id: "room", grow: 1, gap: env.size === "wide" ? 14 : 8, justify: "center" },
        env.size === "narrow" && column({ align: "center" }, codeText),
        invitation(env, link, model.canCopy),
        seatList(env, model.bible, lobby),
        choices(model, lobby),
        modsLine(model),
      ),
      action(env, model, lobby),
    );
  }

  /** Left and right change a choice, so up and down have to visit both columns of them. */
  navigate(direction: Direction, { focus = "" }: Environment): string | undefined {
    const lobby = this.model().room?.lobby;
    const order = lobby?.you === lobby?.host ? HOST_ORDER : GUEST_ORDER;
    const step = direction === "down" ? 1 : direction === "up" ? -1 : undefined;
    if (focus === "copy" && step === 1) return order[0];
    return step && order.includes(focus) ? order[order.indexOf(focus) + step] : undefined;
  }

  handle(event: ScreenEvent): LobbyOutcome | undefined {
    if (wantsBack(event)) return "leave";
    const { room, profile } = this.model();
    if (!room) return undefined;
    const { ruleset, difficulty, map, depth, you, host } = room.lobby;
    if (event.type === "activate" && event.id === "copy") return "copy";
    if (event.type === "activate") return you === host ? "launch" : { profile: { ready: !profile.ready } };
    if (event.type !== "choose") return undefined;
    const change = { [event.id]: event.id === "depth" ? Number(event.value) : event.value };
    return event.id in profile ? { profile: change } : { rules: { ruleset, difficulty, map, depth, ...change } };
  }
}

function connecting(): Widget {
  return column(
    { grow: 1, gap: 14, align: "center", justify: "center", role: "status" },
    icon("globe", { size: 72, plate: true, tone: "accent" }),
    text(LOBBY.connecting(), { style: "heading" }),
  );
}

function modsLine({ mods = [] }: LobbyModel): Widget | false {
  return mods.length > 0 && text(LOBBY.mods({ mods: list(mods) }), { style: "small", tone: "gold", align: "center" });
}

function invitation({ size }: Environment, link: string, canCopy: boolean): Widget {
  const address = link.replace(/^https?:\/\//, "");
  return row(
    { surface: "inset", pad: [4, 12], gap: 10, role: "group", name: LOBBY.invitation() },
    icon("globe", { size: 20, tone: "accent" }),
    text(size === "narrow" ? address.replace(/\//g, "\n/") : address, { style: "small", grow: 1 }),
    canCopy &&
      button("copy", size === "narrow" ? LOBBY.copy() : LOBBY.copyLink(), { variant: "quiet", name: LOBBY.copyLink() }),
  );
}

function choices(model: LobbyModel, lobby: Lobby): Widget {
  const { profile, callSigns, ships, rulesets, bible, maps, depths } = model;
  const { map, depth } = fieldOf(lobby, model);
  const hosts = lobby.you === lobby.host;
  const rule = (id: keyof RoomRules, label: string, options: Option[], value = String(lobby[id])): Widget =>
    choice({ id, label, options, value, disabled: !hosts, focusable: hosts });
  const explained = (control: Widget, about: string): Widget =>
    column({ gap: 2 }, control, text(about, { style: "small", tone: "muted", align: "center" }));
  const names = callSigns.map((name) => ({ value: name, label: name }));
  return grid(
    { minColumnWidth: 330, gap: 8 },
    choice({ id: "name", label: LOBBY.callSign(), options: names, value: profile.name }),
    choice({ id: "ship", label: LOBBY.ship(), options: optionsOf(ships), value: profile.ship }),
    rule("ruleset", LOBBY.rules(), optionsOf(rulesets)),
    rule("difficulty", LOBBY.difficulty(), optionsOf(bible.difficulties)),
    map && explained(rule("map", FIELD.map(), optionsOf(maps), map.id), map.text),
    depth && explained(rule("depth", FIELD.depth(), optionsOf(depths), depth.id), depth.text),
  );
}

/** One button with one id serves host and guest, so the focus stays on it when the host changes. */
function action(env: Environment, model: LobbyModel, lobby: Lobby): Widget {
  const { words, canLaunch } = standingOf(lobby, model);
  const { ready } = model.profile;
  const go =
    lobby.you === lobby.host
      ? button("go", LOBBY.launch(), { ...GO, icon: "play", variant: "primary", disabled: !canLaunch })
      : button("go", ready ? LOBBY.notReady() : LOBBY.ready(), {
          ...GO,
          icon: ready ? "close" : "check",
          variant: ready ? "normal" : "primary",
        });
  const tone = model.busy === "reconnecting" ? "warn" : canLaunch ? "good" : "muted";
  const status = { id: "standing", style: "small", tone, role: "status" } as const;
  if (env.size === "short") return row({ gap: 12 }, text(words, { ...status, grow: 1 }), go);
  return column({ gap: 8 }, text(words, { ...status, align: "center" }), go);
}
