// The HUD. Every part of it is an island, so no texture lies over the middle of the world.
import { TICKS_PER_SECOND } from "../../../../assembly/abi.ts";
import { type Glyph, means } from "../../../input/intents.ts";
import { count } from "../../../language/format.ts";
import { COMMON } from "../../../messages/common.ts";
import { HUD } from "../../../messages/hud.ts";
import type { Picture, RunState } from "../../../worker/protocol.ts";
import { rowOf } from "../../game/names.ts";
import { ownGold } from "../../game/own-gold.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { button, type Child, column, icon, row, spacer, text, type Tone, type Widget } from "../../widgets.ts";
import { Announcements } from "./announcements.ts";
import { clockFace, clockOf } from "./clock.ts";
import { bossBar, guidance, objective, rescue } from "./mission.ts";
import { Parts } from "./parts.ts";
import { pilotBlocks } from "./pilots.ts";
import { siteBlock } from "./sites.ts";

const PAUSE_ID = "pause";
/** The invitation goes again, so that a pad that lies idle does not cost a corner of the view for a whole run. */
export const INVITATION_TICKS = 10 * TICKS_PER_SECOND;
/** The counters step with the clock. Faster they could not be read, and would be repainted in nearly every frame. */
export const TALLY_TICKS = TICKS_PER_SECOND / 2;

function counter(key: string, name: string, value: number, tone: Tone): Widget {
  return row(
    { gap: 6, name: COMMON.figure({ name, value: count(value) }) },
    icon(key, { size: 16, tone }),
    text(count(value), { style: "label", tone, align: "end", grow: 1 }),
  );
}

/** A counter that the mode lacks is `false`. */
function countsOf(state: RunState): { kills: number; gold: number | false; enemies: number | false } {
  const { pays_gold, director } = rowOf(state.bible.modes, state.setup.mode);
  const earns = !!pays_gold && !state.info.practice && !state.info.breach;
  return { kills: state.kills, gold: earns && ownGold(state), enemies: director === "swarm" && state.enemyCount };
}

function tallyOf({ kills, gold, enemies }: ReturnType<typeof countsOf>): Widget {
  return column(
    { id: "tally", surface: "glass", pad: [5, 10], gap: 2, width: 92, island: true },
    counter("skull", HUD.kills(), kills, "normal"),
    gold !== false && counter("gold", HUD.gold(), gold, "gold"),
    enemies !== false && counter("swarm", HUD.enemies(), enemies, "accent"),
  );
}

function pauseButton({ device, size }: Environment): Child {
  const points = device.touch || device.kind === "cursor" || device.kind === "mouse";
  const label = size === "wide" ? HUD.pause() : "";
  return points && button(PAUSE_ID, label, { icon: "pause", name: HUD.pause(), focusable: false, island: true });
}

export class HudScreen implements Screen<"pause"> {
  private state: RunState | undefined;
  /** The state that the counters show. */
  private tallied: RunState | undefined;
  private invitation: { readonly glyph: Glyph; readonly sinceTick: number } | undefined;
  private readonly announcements = new Announcements();
  private readonly parts = new Parts();

  get name(): string {
    return HUD.name();
  }

  /** @param joinButton The button by which a pad that has no pilot may ask for one, while there is such a pad. */
  update(state: RunState, joinButton?: Glyph): void {
    const sameCrew = state.pilots.length === this.state?.pilots.length;
    const sinceTick = (sameCrew ? this.invitation?.sinceTick : undefined) ?? state.tick;
    this.invitation = joinButton && { glyph: joinButton, sinceTick };
    this.announcements.update(state);
    this.state = state;
    const stepOf = ({ tick }: RunState): number => Math.floor(tick / TALLY_TICKS);
    const isMoving = state.status === "running" && !state.paused;
    if (!this.tallied || !isMoving || stepOf(state) !== stepOf(this.tallied)) this.tallied = state;
  }

  /** Call it with each picture, before its state. */
  hear({ events }: Pick<Picture, "events">): void {
    if (this.state) this.announcements.hear(events, this.state);
  }

  handle(event: ScreenEvent): "pause" | undefined {
    return event.type === "activate" || means(event, "pause") ? "pause" : undefined;
  }

  view(env: Environment): Widget {
    const { state, tallied } = this;
    if (!state || !tallied) return column({});
    const { bible } = state;
    const narrow = env.size === "narrow";
    const [first, ...others] = pilotBlocks(env, state, this.parts);
    const { seconds, ...under } = clockFace(state, tallied);
    const timer = this.parts.of("timer", clockOf, { id: "timer", seconds, ...(!narrow && under) });
    const hasPhase = narrow && (under.phase !== undefined || under.practice);
    const phase = hasPhase && this.parts.of("phase", clockOf, { id: "phase", ...under });
    const sites = siteBlock(tallied, this.parts);
    const tally = this.parts.of("tally", tallyOf, countsOf(tallied));
    const mission = [bossBar(bible, state), objective(bible, state)];
    const top = narrow
      ? row(
          { gap: 6, align: "start" },
          first,
          spacer(),
          column({ gap: 5, align: "end" }, timer, tally),
          pauseButton(env),
        )
      : row(
          { gap: 8, align: "start" },
          row({ grow: 1 }, first),
          column({ gap: 5, align: "center" }, timer, ...mission),
          column({ grow: 1, gap: 6, align: "end" }, row({ gap: 8, align: "start" }, tally, pauseButton(env)), sites),
        );
    return column(
      { gap: 6 },
      top,
      narrow && column({ gap: 5, align: "center" }, phase, ...mission, sites),
      spacer(),
      column(
        { gap: 6, align: "center" },
        this.announcements.view(state),
        rescue(bible, state) ?? this.invite(state),
        guidance(env, bible, state),
      ),
      others.length > 0 && row({ gap: 6, wrap: true, justify: "between", align: "end" }, ...others),
    );
  }

  private invite({ tick }: RunState): Child {
    const { invitation } = this;
    if (!invitation || tick - invitation.sinceTick >= INVITATION_TICKS) return undefined;
    return row(
      { id: "invitation", role: "status", surface: "glass", pad: [4, 12], enter: { effect: "rise" }, fadesOut: true },
      { type: "prompt", glyph: invitation.glyph, label: HUD.invitation() },
    );
  }
}
