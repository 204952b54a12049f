import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import type { Mismatch } from "../../../host/run/api.ts";
import { means } from "../../input/intents.ts";
import { COMMON } from "../../messages/common.ts";
import { REPLAY_VIEWER } from "../../messages/replay-viewer.ts";
import { BACK_ID, wantsBack } from "../kit/index.ts";
import { runTime } from "../game/run-records.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { button, column, icon, row, slider, spacer, text, type Widget } from "../widgets.ts";

export interface Playback {
  readonly tick: number;
  readonly lengthTicks: number;
  readonly paused: boolean;
  readonly finished: boolean;
  readonly kills: number;
  /** The first pilot's. */
  readonly level: number;
  /** The name of the last card that the first pilot took. */
  readonly lastPick?: string;
  readonly mismatches: readonly Mismatch[];
}

export type ViewerOutcome =
  | { readonly type: "pause"; readonly paused: boolean }
  | { readonly type: "speed"; readonly speed: number }
  | { readonly type: "seek"; readonly tick: number }
  | { readonly type: "export" }
  | { readonly type: "back" };

const SPEEDS = [1, 2, 4, 8, 0.5];
const JUMP_S = 10;
/** A seek waits this long after the last move of the slider, so that scrubbing does not start one at every step. */
export const SCRUB_REST_S = 0.35;

/** The controls under a replay, which the stage draws. */
export class ReplayViewerScreen implements Screen<ViewerOutcome> {
  readonly name = REPLAY_VIEWER.name();
  private speed = 1;
  private scrub: { seconds: number; movedAtS: number } | undefined;

  /** @param playback Read at every frame. */
  constructor(private readonly playback: () => Playback) {}

  view(env: Environment): Widget {
    const { kills, level, lengthTicks, lastPick, mismatches } = this.playback();
    const progress = REPLAY_VIEWER.progress({ level, kills });
    return column(
      { gap: 8 },
      row(
        { gap: 14 },
        button(BACK_ID, "", { icon: "back", name: COMMON.backName() }),
        column(
          {},
          text(REPLAY_VIEWER.title(), { style: "heading", glow: true }),
          text(REPLAY_VIEWER.length({ time: runTime(lengthTicks) }), { style: "small", tone: "muted" }),
        ),
        column(
          { id: "progress", grow: 1, island: true },
          text(progress, { style: "label", align: "end" }),
          lastPick !== undefined &&
            text(REPLAY_VIEWER.took({ card: lastPick }), { style: "small", tone: "accent", align: "end" }),
        ),
      ),
      mismatches[0] && warning(mismatches[0], mismatches.length),
      spacer(),
      this.controls(env),
    );
  }

  handle(event: ScreenEvent, env: Environment): ViewerOutcome | undefined {
    if (wantsBack(event)) return { type: "back" };
    const pressed = event.type === "activate" ? event.id : undefined;
    const { paused, finished } = this.playback();
    if (pressed === "play" || means(event, "pause")) {
      return finished ? this.seekTo(0) : { type: "pause", paused: !paused };
    }
    if (pressed === "export") return { type: "export" };
    if (pressed === "speed") {
      this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1;
      return { type: "speed", speed: this.speed };
    }
    if (pressed === "rewind" || means(event, "previous")) return this.seekTo(this.seconds() - JUMP_S);
    if (pressed === "forward" || means(event, "next")) return this.seekTo(this.seconds() + JUMP_S);
    if (event.type === "slide") this.scrub = { seconds: event.value, movedAtS: env.nowS };
    return this.scrub && env.nowS - this.scrub.movedAtS >= SCRUB_REST_S ? this.seekTo(this.scrub.seconds) : undefined;
  }

  /** Where the slider stands. */
  private seconds(): number {
    return this.scrub?.seconds ?? Math.floor(this.playback().tick / TICKS_PER_SECOND);
  }

  private seekTo(seconds: number): ViewerOutcome {
    this.scrub = undefined;
    return { type: "seek", tick: Math.min(Math.max(seconds * TICKS_PER_SECOND, 0), this.playback().lengthTicks) };
  }

  private controls(env: Environment): Widget {
    const { lengthTicks, paused, finished } = this.playback();
    const lengthS = Math.max(1, Math.ceil(lengthTicks / TICKS_PER_SECOND));
    const [key, name] = finished
      ? ["restart", REPLAY_VIEWER.again()]
      : paused
        ? ["play", REPLAY_VIEWER.play()]
        : ["pause", REPLAY_VIEWER.pause()];
    const jump = env.size === "narrow" ? "" : COMMON.seconds({ seconds: JUMP_S });
    return column(
      {
        surface: "glass",
        pad: 8,
        gap: 6,
        maxWidth: 820,
        id: "controls",
        island: true,
      },
      slider({
        id: "position",
        name: REPLAY_VIEWER.position(),
        label: "",
        valueText: runTime(this.seconds() * TICKS_PER_SECOND),
        value: this.seconds(),
        min: 0,
        max: lengthS,
        step: Math.ceil(lengthS / 100),
      }),
      row(
        { gap: 6, justify: "center" },
        button("speed", REPLAY_VIEWER.speed({ speed: this.speed }), {
          name: REPLAY_VIEWER.speedName({ speed: this.speed }),
        }),
        button("rewind", jump, { icon: "back", name: REPLAY_VIEWER.rewind({ seconds: JUMP_S }) }),
        button("play", "", { icon: key, name, variant: "primary", autofocus: true }),
        button("forward", jump, { icon: "next", name: REPLAY_VIEWER.forward({ seconds: JUMP_S }) }),
        button("export", "", { icon: "download", name: REPLAY_VIEWER.export() }),
      ),
    );
  }
}

function warning(first: Mismatch, total: number): Widget {
  const message = REPLAY_VIEWER.differs({ time: runTime(first.tick), tick: String(first.tick), more: total - 1 });
  return row(
    { role: "alert", surface: "solid", tone: "warn", pad: [8, 14], gap: 10, maxWidth: 620, alignSelf: "center" },
    icon("warning", { size: 22, tone: "warn" }),
    text(message, { style: "small" }),
  );
}
