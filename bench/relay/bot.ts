import { INPUT_MAX, SECTION_COUNT } from "../../assembly/abi.ts";
import { dialRelay } from "../../host/net/dial.ts";
import { Link } from "../../host/net/link.ts";
import type { RunMessage } from "../../host/net/relay-messages.ts";
import { CHECK_TURNS } from "../../host/net/timing.ts";

const HASH = "0123456789abcdef";
const CHECK = { tick: 54_000, fullChecksum: HASH, sections: Array<string>(SECTION_COUNT).fill(HASH) };

/** What all the bots have seen since it was last emptied. */
export interface Tally {
  /** From sending a stick to getting the turn that has it. */
  delaysMs: number[];
  messages: number;
}

/** Says what the busiest real player would, a new stick every turn, without playing the run. */
export class Bot {
  readonly link: Link;
  played = 0;
  private seat = -1;
  private lastEcho = 0;

  constructor(
    url: string,
    code: string | undefined,
    private readonly tally: Tally,
  ) {
    this.link = new Link({
      dial: dialRelay(url),
      ticket: { code },
      game: { rulesVersion: 1, contentHash: HASH },
      profile: { name: "Bot", ship: "kestrel", shop: {}, ready: true },
      onRunMessage: (message) => this.hear(message),
    });
  }

  /** The relay only hands `at` back, so here it holds the time. */
  steer(): void {
    const at = Math.round(performance.now());
    const [x, y] = [Math.round(Math.cos(at) * INPUT_MAX), Math.round(Math.sin(at) * INPUT_MAX)];
    this.link.send({ type: "stick", x, y, at, played: this.played });
    this.tally.messages++;
  }

  private hear(message: RunMessage): void {
    if (message.type === "launch") this.seat = message.seat;
    if (message.type !== "turn") return;
    this.tally.messages++;
    this.played = message.turn + 1;
    const at = message.sticks[this.seat]?.[2] ?? 0;
    if (at !== this.lastEcho) this.tally.delaysMs.push(performance.now() - at);
    this.lastEcho = at;
    if (this.played % CHECK_TURNS !== 0) return;
    this.link.send({ type: "check", turn: this.played, check: CHECK });
    // The check, and the relay's pulse.
    this.tally.messages += 2;
  }
}
