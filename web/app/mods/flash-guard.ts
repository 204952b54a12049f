// The game's own content is made not to flash. A stranger's can do so in too many ways to forbid, so the finished picture
// is watched instead, and dimmed before its fourth flash in a second. The page dims the canvas, whose own pixels still
// tell when the flashing has stopped.
import type { Bible } from "../../../host/content/schema.ts";
import { MOD_NOTICES } from "../../messages/mod-notices.ts";
import { isOver, type RunState } from "../../worker/protocol.ts";
import type { Services } from "../services.ts";
import { FlashMeter, SAMPLES } from "./flash-meter.ts";

/** White is then under a tenth of its luminance, so nothing can count as a flash. */
const DIMMED_OPACITY = "0.3";
const DIMMED_S = 10;
/** A device that draws few frames would miss what lies between them, so its frames count as closer than they are. */
const LONGEST_FRAME_S = 0.05;

/** The field stands still behind a menu or an offer, which must be readable. */
const standsStill = ({ paused, offer, status, source }: RunState): boolean =>
  isOver(status) || (paused && source.kind !== "online") || (offer !== null && source.kind !== "replay");

class FlashGuard {
  private readonly meter = new FlashMeter();
  private readonly sampler: CanvasRenderingContext2D | null;
  private timeS = 0;
  private lastFrameMs = 0;
  private dimmedUntilS = 0;

  constructor(
    private readonly services: Pick<Services, "currentRun" | "notify">,
    private readonly canvas: HTMLCanvasElement,
    /** Of the one run that it watches. */
    readonly serial: number,
  ) {
    // On the GPU, so that only the samples come back from it, and not the whole picture.
    this.sampler = Object.assign(document.createElement("canvas"), SAMPLES).getContext("2d", {
      willReadFrequently: false,
    });
  }

  /** Call it in each frame of its run, before that frame is drawn. */
  follow(state: RunState): void {
    const { sampler, canvas } = this;
    if (!sampler || standsStill(state)) return;
    const nowMs = performance.now();
    this.timeS += Math.min((nowMs - this.lastFrameMs) / 1000, LONGEST_FRAME_S);
    this.lastFrameMs = nowMs;
    // These are the last frame's samples, which the GPU has had time to take.
    const { data } = sampler.getImageData(0, 0, SAMPLES.width, SAMPLES.height);
    if (this.meter.isFlashing(data, this.timeS)) this.react(state);
    if (this.timeS < this.dimmedUntilS && canvas.style.opacity === "") this.dim();
    // A canvas can be read only until its frame is shown.
    void Promise.resolve().then(() => sampler.drawImage(canvas, 0, 0, SAMPLES.width, SAMPLES.height));
  }

  private react({ source }: RunState): void {
    // The title's demo is only decoration.
    if (source.kind === "demo") return void this.services.currentRun.close();
    if (this.dimmedUntilS === 0) this.services.notify(MOD_NOTICES.dimmed(), "warn");
    this.dimmedUntilS = this.timeS + DIMMED_S;
  }

  /** It looks again at every frame, since nobody says when a run has gone. */
  private dim(): void {
    const { state } = this.services.currentRun;
    const isDimmed = state?.serial === this.serial && !standsStill(state) && this.timeS < this.dimmedUntilS;
    this.canvas.style.opacity = isDimmed ? DIMMED_OPACITY : "";
    if (isDimmed) requestAnimationFrame(() => this.dim());
  }
}

/** A replay or a saved run brings content of its own, so this goes by the run and not by the mods that are on. */
export function guardAgainstFlashing(services: Services): void {
  const { currentRun, storage, content } = services;
  const canvas = document.getElementById("stage") as HTMLCanvasElement;
  let guard: FlashGuard | undefined;
  let known: { bible: Bible; isForeign: boolean } | undefined;
  currentRun.onState((state) => {
    const { bible } = state;
    if (known?.bible !== bible) {
      known = { bible, isForeign: storage.isModded || JSON.stringify(bible) !== JSON.stringify(content.bible) };
    }
    if (!known.isForeign) return;
    if (guard?.serial !== state.serial) guard = new FlashGuard(services, canvas, state.serial);
    guard.follow(state);
  });
}
