// Measures cards on the range, one after another, and remembers the flights of the build that was last asked about.
import { TrialLeg } from "../../assembly/abi.ts";
import type { Instance } from "../wasm/instance.ts";
import type { Fields } from "../wasm/records.ts";
import type { Content } from "./content.ts";
import { beginLeg, type FlightPlan, flyLeg, planFlight } from "./trial-range.ts";
import type { Trial } from "./trial-result.ts";

/** Few enough that a slice takes a few milliseconds even without a JIT. */
const SLICE_TICKS = 16;
/** An offer, its rerolls, and the build without a card. */
const MOST_KEPT_FLIGHTS = 32;

type Flights = Record<"crowd" | "boss", Fields<"TrialInfo">>;

export interface TrialOptions extends Pick<FlightPlan, "seed"> {
  /** Called between two slices of the work. The trial waits for a promise that it returns, and fails if that does. */
  readonly pace?: () => Promise<void> | undefined;
}

const sameBytes = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, at) => byte === b[at]);

export class Trials {
  private range: Instance | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private subject: Uint8Array = new Uint8Array();
  /** Of `subject`, by seed and card. */
  private readonly flights = new Map<string, Flights>();

  constructor(
    private readonly instance: Instance,
    private readonly content: Content,
  ) {}

  /** Of the run as it stands at the call, whatever is done to it meanwhile. */
  async of(id: string, seat: number, options: TrialOptions = {}): Promise<Trial> {
    const plan = { ...planFlight(this.instance, seat, id), seed: options.seed };
    const trial = this.queue.then(() => this.compare(plan, options));
    this.queue = trial.catch(() => undefined);
    return trial;
  }

  private async compare(plan: FlightPlan, options: TrialOptions): Promise<Trial> {
    if (!sameBytes(plan.subject, this.subject) || this.flights.size >= MOST_KEPT_FLIGHTS) this.flights.clear();
    this.subject = plan.subject;
    const before = await this.flightsOf({ ...plan, card: undefined }, options);
    const after = await this.flightsOf(plan, options, before);
    return {
      crowd: { before: before.crowd.damagePerSecond, after: after.crowd.damagePerSecond },
      boss: { before: before.boss.damagePerSecond, after: after.boss.damagePerSecond },
      toughness: { before: before.crowd.toughness, after: after.crowd.toughness },
    };
  }

  /** @param asLongAs Both sides of a trial must fly the same course. */
  private async flightsOf(plan: FlightPlan, options: TrialOptions, asLongAs?: Flights): Promise<Flights> {
    const key = JSON.stringify([plan.seed ?? 0, plan.card]);
    const flights = this.flights.get(key) ?? {
      crowd: await this.fly(plan, TrialLeg.Crowd, asLongAs?.crowd.ticks, options),
      boss: await this.fly(plan, TrialLeg.Boss, asLongAs?.boss.ticks, options),
    };
    this.flights.set(key, flights);
    return flights;
  }

  private async fly(
    plan: FlightPlan,
    leg: TrialLeg,
    ticks: number | undefined,
    { pace }: TrialOptions,
  ): Promise<Fields<"TrialInfo">> {
    const range = (this.range ??= await this.content.newInstance());
    beginLeg(range, plan, leg, ticks);
    for (;;) {
      const pause = pace?.();
      if (pause) await pause;
      const info = flyLeg(range, SLICE_TICKS);
      if (info.ticksLeft === 0) return info;
    }
  }
}
