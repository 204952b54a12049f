// A card's trial at the pace of play, to be watched: the opening of each leg in turn, over and over.
import { TICKS_PER_SECOND, TrialLeg } from "../../assembly/abi.ts";
import { accepted } from "../wasm/faults.ts";
import type { Instance } from "../wasm/instance.ts";
import type { Content } from "./content.ts";
import { packFrame, splitFrame } from "./frame.ts";
import { createInternals, type RunInternals } from "./internals.ts";
import { beginLeg, type FlightPlan, flyLeg } from "./trial-range.ts";

const SHOWN_TICKS: Readonly<Record<TrialLeg, number>> = {
  [TrialLeg.Crowd]: 7 * TICKS_PER_SECOND,
  [TrialLeg.Boss]: 5 * TICKS_PER_SECOND,
};

export class TrialPlayback {
  readonly internals: Pick<RunInternals, "content" | "rawInfo" | "drainRawEvents">;
  private plan: FlightPlan | undefined;
  private leg = TrialLeg.Crowd;
  private ticks = 0;

  /** @param range Nobody else's. */
  constructor(
    private readonly range: Instance,
    content: Content,
  ) {
    this.internals = createInternals(range, content);
  }

  begin(plan: FlightPlan, leg = TrialLeg.Crowd): void {
    beginLeg(this.range, plan, leg);
    this.plan = plan;
    this.leg = leg;
    // The targets arrive in the first tick.
    this.ticks = 1;
    flyLeg(this.range, 1);
  }

  /** Returns the packed frame. */
  advance(ticks: number): ArrayBuffer {
    if (this.plan && this.ticks >= SHOWN_TICKS[this.leg]) {
      this.begin(this.plan, this.leg === TrialLeg.Crowd ? TrialLeg.Boss : TrialLeg.Crowd);
    }
    flyLeg(this.range, ticks);
    this.ticks += ticks;
    const { call, layouts } = this.range;
    const at = accepted(call.frame(), "frame");
    return packFrame(splitFrame(call.memory.buffer, at, layouts));
  }
}
