// What a turn does to a run. It depends on nothing but the turns, so peers that play the same ones agree.
import { INPUT_MAX, SECTION_COUNT } from "../../../assembly/abi.ts";
import { REROLL } from "../../content/card-id.ts";
import { ShardwakeError } from "../../base/error.ts";
import { internalsOf } from "../../run/run.ts";
import type { Run } from "../../run/api.ts";
import { bytesToText } from "../../files/packed-bytes.ts";
import type { Check } from "../../run/record/desync.ts";
import type { Copy, Order, Turn } from "../relay-messages.ts";
import { OFFER_TURNS, TICKS_PER_TURN, TURNS_PER_SECOND } from "../timing.ts";

type Counters = Pick<Copy, "turn" | "offerTurns" | "readyTurns">;

export class Match {
  /** How many turns have been played to their end. */
  turn: number;
  /** How many ticks of the next one have been played. */
  phase = 0;
  /** How long the open offer has waited. */
  private offerTurns: number;
  /** How long READY has held the run. */
  private readyTurns: number;

  /** @param readyS How long READY lasts. */
  constructor(
    readonly run: Run,
    private readonly readyS: number,
    from: Counters = { turn: 0, offerTurns: 0, readyTurns: 0 },
  ) {
    this.turn = from.turn;
    this.offerTurns = from.offerTurns;
    this.readyTurns = from.readyTurns;
  }

  get over(): boolean {
    const { status } = this.run;
    return status === "won" || status === "lost";
  }

  get moving(): boolean {
    return this.run.status === "running" && !this.showsReady;
  }

  /** The core says when READY is due, and the match how long it lasts. */
  private get showsReady(): boolean {
    return this.readyTurns < Math.round(this.readyS * TURNS_PER_SECOND) && this.run.info().ready;
  }

  /** Until the open offer takes its best card. */
  get offerSecondsLeft(): number {
    return Math.ceil((OFFER_TURNS - this.offerTurns) / TURNS_PER_SECOND);
  }

  /** Plays the next tick of a turn, so that the picture moves as smoothly as in any run. A held run lets it pass. */
  playTick(turn: Turn): void {
    if (this.phase === 0) this.open(turn);
    if (this.moving) {
      this.run.step(turn.sticks.map(([x, y]) => ({ x: x / INPUT_MAX, y: y / INPUT_MAX })));
      this.readyTurns = 0;
    }
    if (++this.phase < TICKS_PER_TURN) return;
    this.phase = 0;
    this.turn++;
    if (this.showsReady) this.readyTurns++;
  }

  /** Only between two turns. */
  playTurn(turn: Turn): void {
    for (let tick = 0; tick < TICKS_PER_TURN; tick++) this.playTick(turn);
  }

  check(): Check {
    const { run } = this;
    const sections = Array.from({ length: SECTION_COUNT }, (_, section) => internalsOf(run).sectionChecksum(section));
    return { tick: run.tick, fullChecksum: run.fullChecksum(), sections };
  }

  /** Only between two turns. */
  copy(): Copy {
    const { turn, offerTurns, readyTurns } = this;
    const snapshot = this.run.snapshot();
    return { turn, offerTurns, readyTurns, bytes: snapshot.length, text: bytesToText(snapshot) };
  }

  private open({ orders = [], away = [] }: Turn): void {
    const { run } = this;
    if (run.status === "levelup") this.offerTurns++;
    for (const order of orders) this.obey(order);
    for (let offer = run.offer(); offer; offer = run.offer()) {
      if (!away.includes(offer.pilot) && this.offerTurns < OFFER_TURNS) break;
      const [id = ""] = run.rankUpgrades(offer.ids);
      if (!this.obey({ type: "choose", pilot: offer.pilot, id })) break;
    }
  }

  /** An order that the core refuses, such as a choice that came late or twice, is refused on every peer alike. */
  private obey(order: Order): boolean {
    const { run } = this;
    const before = run.offer();
    try {
      run.apply(order);
    } catch (thrown) {
      if (thrown instanceof ShardwakeError) return false;
      throw thrown;
    }
    const isReroll = order.type === "choose" && order.id === REROLL;
    if (run.offer()?.serial !== before?.serial && !isReroll) this.offerTurns = 0;
    return true;
  }
}
