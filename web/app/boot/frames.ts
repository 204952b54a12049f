import { isOver, type RunState } from "../../worker/protocol.ts";
import { catchBack } from "../platform/back-button.ts";
import { WakeLock } from "../platform/wake-lock.ts";
import { moodOf } from "../run/mood.ts";
import { WindowFeed } from "../run/window-feed.ts";
import type { Game } from "./assemble.ts";

/** A longer gap is a hidden tab or a stall, and effects must not leap across it. */
const MAX_FRAME_S = 0.25;

export interface FrameListeners {
  onFirstScreen(): void;
  /** The loop stops. */
  onFault(cause: unknown): void;
}

/** The title's demo is seen and not heard. */
const isHeard = (state: RunState | null): state is RunState => state !== null && state.source.kind !== "demo";

/** A run or a replay is going on, which the player may follow for minutes without touching the screen. */
const isPlaying = (state: RunState | null): boolean =>
  isHeard(state) &&
  !state.paused &&
  !isOver(state.status) &&
  !(state.source.kind === "replay" && state.source.finished);

/** The page's one loop: read the devices, take the worker's answer, draw. */
export function runFrames({ app, ui, screens, flights }: Game, listeners: FrameListeners): void {
  const { input, currentRun, stage, audio } = app;
  currentRun.onPicture(({ events, view }) => {
    if (isHeard(currentRun.state)) audio.playEvents(events, view.cameraX);
  });

  const windowFeed = new WindowFeed(app.keeper, stage);
  const wakeLock = new WakeLock();
  const followScreens = catchBack(() => input.goBack());

  const draw = (nowS: number, elapsedS: number): void => {
    input.poll(nowS);
    currentRun.advance(elapsedS);
    const { state } = currentRun;
    followScreens(screens.canGoBack);
    if (isPlaying(state)) wakeLock.hold(nowS);
    else wakeLock.release();
    const held = state?.source.kind !== "online" && (flights.current?.held ?? state?.paused ?? false);
    const flying = isHeard(state) && (flights.current !== undefined || state.source.kind === "replay");
    if (isHeard(state) && state.status === "won") audio.update(moodOf("victory", state));
    else audio.update(flying ? moodOf(held ? "held" : "flight", state) : { scene: "menu" });
    ui.draw(screens.visible, input.inUse(flights.current?.answeringDevice), nowS, input.touchStick());
    windowFeed.follow(state, ui.trialWindow, nowS);
    stage.render(elapsedS, currentRun.blend, held);
  };

  let lastS = app.nowS();
  let begun = false;
  const frame = (): void => {
    const nowS = app.nowS();
    try {
      draw(nowS, Math.min(nowS - lastS, MAX_FRAME_S));
    } catch (error) {
      void flights.current?.interrupt();
      return listeners.onFault(error);
    }
    lastS = nowS;
    if (!begun && (begun = screens.visible.length > 0)) listeners.onFirstScreen();
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}
