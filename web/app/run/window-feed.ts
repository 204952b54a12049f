import type { Stage } from "../../render/stage.ts";
import { LAST_MOMENTS, type WindowPlace } from "../../ui/trial-window.ts";
import type { Connection } from "../../worker/connect.ts";
import type { Picture, RunState } from "../../worker/protocol.ts";
import { TickClock } from "../../worker/tick-clock.ts";
import { trialKeyOf, unlessRefused } from "./offer-trials.ts";

/** One card's time in the window. An answer that comes for an earlier one changes nothing that is still read. */
interface Showing {
  readonly key: string;
  readonly clock: TickClock;
  asking: boolean;
  shownAny: boolean;
  resting?: boolean;
  answer?: { readonly picture: Picture | undefined; readonly blend: number };
}

/** Brings the pictures of a card's trial, or of a run's last moments, from the worker to the stage's window, one in flight at a time. */
export class WindowFeed {
  private showing: Showing | undefined;
  private blend = 1;

  constructor(
    private readonly keeper: Pick<Connection["keeper"], "playTrial" | "playLastMoments" | "windowPicture">,
    private readonly stage: Pick<Stage, "window">,
  ) {}

  /** Call it once a frame, before the stage renders. */
  follow(state: RunState | null, place: WindowPlace | undefined, nowS: number): void {
    const { window } = this.stage;
    if (!state || !place || (!state.offer && place.card !== LAST_MOMENTS)) {
      this.showing = undefined;
      return window.close();
    }
    const key = `${trialKeyOf(state)}/${place.card}`;
    // The last card's picture stays until this one's comes, so the window does not blink as the focus moves.
    const showing = this.showing?.key === key ? this.showing : (this.showing = this.begin(key, place.card));
    const { answer } = showing;
    showing.answer = undefined;
    this.blend = answer?.blend ?? this.blend;
    window.open(place.rect, this.blend);
    if (answer?.picture) {
      const { frame, view, events } = answer.picture;
      window.showFrame(new Uint8Array(frame), view, events, !showing.shownAny);
      showing.shownAny = true;
    }
    if (!showing.asking) this.ask(showing, nowS);
  }

  private begin(key: string, card: string): Showing {
    const showing = { key, clock: new TickClock(), asking: true, shownAny: false };
    const playing = card === LAST_MOMENTS ? this.keeper.playLastMoments() : this.keeper.playTrial(card);
    void playing.then(() => (showing.asking = false), unlessRefused);
    return showing;
  }

  private ask(showing: Showing, nowS: number): void {
    const dueTicks = showing.clock.take(nowS * 1000);
    const { blend } = showing.clock;
    // A fast display has frames in which no tick falls.
    if (dueTicks === 0) return void (showing.answer = { picture: undefined, blend: showing.resting ? 1 : blend });
    showing.asking = true;
    void this.keeper.windowPicture(dueTicks).then((picture) => {
      // Without a picture the last one stands still.
      showing.answer = { picture, blend: picture ? blend : 1 };
      showing.resting = !picture;
      showing.asking = false;
    }, unlessRefused);
  }
}
