// A mark is the core's state and the length of the log. It holds no copy of the log, which is what makes it quick, and
// so it is good only while the log up to it is still the one that led there.
import { z } from "zod";
import { ShardwakeError } from "../base/error.ts";
import { refusal } from "../base/refusal.ts";
import { isBytes } from "../files/text.ts";
import { copyLog, cutBack, lengthOf, type LogLength } from "./record/log.ts";
import { Recorder } from "./recorder.ts";

/** A moment of one run. It is plain data, so that it can cross to a worker, but only `tick` is for reading. */
export interface Mark {
  readonly tick: number;
}

const count = z.int().min(0);
const markSchema = z.object({
  tick: count,
  runId: z.string(),
  /** How often the run had been rewound. */
  rewinds: count,
  length: z.object({ inputs: count, commands: count, checkpoints: count, answers: count }),
  state: z.custom<Uint8Array>(isBytes),
});

/** Grows with every tick and every command, so it orders the moments of one log. */
const placeOf = ({ inputs, commands }: LogLength): number => inputs + commands;

export class Marks {
  private readonly runId = Math.random().toString(36);
  private rewinds = 0;
  /**
   * The rewinds that no later one went as far back as, so both numbers rise along the list. The first entry after a
   * mark was made is therefore the furthest back that the log has been cut since.
   */
  private cuts: { rewinds: number; place: number }[] = [];

  constructor(private readonly recorder: Recorder) {}

  make(): z.output<typeof markSchema> {
    const { recorder, runId, rewinds } = this;
    return { tick: recorder.tick, runId, rewinds, length: lengthOf(recorder.log), state: recorder.state().slice() };
  }

  rewind(given: unknown): void {
    const mark = this.check(given);
    const place = placeOf(mark.length);
    const { log } = this.recorder;
    this.recorder.restore(mark.state, log, { place: "rewind: mark", code: "BAD_ARGUMENT" });
    cutBack(log, mark.length);
    this.cuts = [...this.cuts.filter((cut) => cut.place < place), { rewinds: ++this.rewinds, place }];
  }

  /** The run as it was then. The run itself stays as it is. */
  copyAt(given: unknown): Promise<Recorder> {
    const { state, length } = this.check(given);
    const { content, setup } = this.recorder;
    const log = copyLog(this.recorder.log);
    cutBack(log, length);
    return Recorder.resume(content, setup, state, log);
  }

  private check(given: unknown): z.output<typeof markSchema> {
    const mark = markSchema.safeParse(given).data;
    if (!mark) throw refusal("BAD_ARGUMENT", "rewind: mark", given, "a mark from run.mark()");
    if (mark.runId !== this.runId) throw new ShardwakeError("BAD_ARGUMENT", "rewind: the mark is from another run");
    const place = placeOf(mark.length);
    const furthest = this.cuts.find(({ rewinds }) => rewinds > mark.rewinds);
    if (furthest && furthest.place < place) {
      const cause = `the mark at tick ${mark.tick} was cut off by a rewind to an earlier moment`;
      throw new ShardwakeError("BAD_ARGUMENT", `rewind: ${cause}`);
    }
    return mark;
  }
}
