import { Status } from "../../assembly/abi.ts";
import { memberName } from "../base/enum-names.ts";
import { show } from "../base/refusal.ts";
import { asOffered } from "../content/card-id.ts";
import { accepted } from "../wasm/faults.ts";
import type { Instance } from "../wasm/instance.ts";
import { type Choice, type Command, sendCommand } from "./commands.ts";
import type { Blame, Content } from "./content.ts";
import { runField, type RunStatus } from "./info.ts";
import type { Sticks } from "./inputs.ts";
import { levelOfOffer, openOffer } from "./offer.ts";
import { pilotRecord, readSeats } from "./pilots.ts";
import { CHECKPOINT_TICKS, copyLog, newLog, type RunLog } from "./record/log.ts";
import type { Replay } from "./record/replay-file.ts";
import { type RunSetup, startRun } from "./setup.ts";

const STATUSES = Object.keys(Status).map((_, number) => memberName(Status, number) as RunStatus);

/** An instance and the log of all that was done to it. Every change to a run passes through here, so the two agree. */
export class Recorder {
  /** Only a command changes them, and a host asks on every tick. */
  private knownSeats: readonly number[] | undefined;
  private readonly inputsAt: number;

  constructor(
    readonly instance: Instance,
    readonly content: Content,
    readonly setup: RunSetup,
    public log: RunLog,
  ) {
    this.inputsAt = instance.address("INPUTS_PTR");
  }

  static async start(content: Content, setup: unknown): Promise<Recorder> {
    const instance = await content.newInstance();
    return new Recorder(instance, content, startRun(instance, content.bible, setup), newLog());
  }

  static async resume(content: Content, setup: RunSetup, state: Uint8Array, log: RunLog): Promise<Recorder> {
    const recorder = new Recorder(await content.newInstance(), content, setup, log);
    recorder.restore(state, log);
    return recorder;
  }

  get status(): RunStatus {
    return STATUSES[runField(this.instance, "status")] as RunStatus;
  }

  get tick(): number {
    return this.log.inputs.ticks;
  }

  get seats(): readonly number[] {
    return (this.knownSeats ??= readSeats(this.instance));
  }

  fullChecksum(): string {
    return this.instance.hash(this.instance.call.fullChecksum());
  }

  /** Returns the ticks advanced. */
  step(sticks: Sticks, ticks: number): number {
    const { inputs, checkpoints } = this.log;
    this.writeSticks(sticks);
    let left = ticks;
    while (left > 0) {
      const untilCheckpoint = CHECKPOINT_TICKS - (inputs.ticks % CHECKPOINT_TICKS);
      const advanced = accepted(this.instance.call.step(Math.min(left, untilCheckpoint)), "step");
      if (advanced === 0) break;
      inputs.append(sticks, advanced);
      if (advanced === untilCheckpoint) checkpoints.push(this.fullChecksum());
      left -= advanced;
    }
    return ticks - left;
  }

  /** `command` has been checked, and nobody else holds it. */
  apply(command: Command): number {
    if (command.type === "choose") return this.choose(command);
    const result = sendCommand(this.instance, this.content.bible, command);
    this.knownSeats = undefined;
    const spelled = command.type === "grant" && { id: asOffered(command.id, this.instance.tables.cardIds) };
    this.log.commands.push({ tick: this.tick, ...command, ...spelled });
    return result;
  }

  /** The core's state. A view, valid until the next call. */
  state(): Uint8Array {
    const { instance } = this;
    return instance.bytes(instance.address("STATE_PTR"), accepted(instance.call.snapshot(), "snapshot"));
  }

  /** Returns to a state and to the log that led to it. A state that the core refuses changes nothing. */
  restore(state: Uint8Array, log: RunLog, { place, code }: Blame = { place: "snapshot", code: "BAD_SNAPSHOT" }): void {
    accepted(this.instance.call.restore(this.instance.send(state, place, code)), place, code);
    this.knownSeats = undefined;
    this.log = log;
  }

  /** Of the run as it stands at the call, whatever is done to it while the copy is made. */
  copy(): Promise<Recorder> {
    return Recorder.resume(this.content, this.setup, this.state().slice(), copyLog(this.log));
  }

  toReplay(): Replay {
    const { inputs, commands, checkpoints } = this.log;
    const end = { tick: this.tick, status: this.status, fullChecksum: this.fullChecksum() };
    return { origin: this.content.origin, setup: this.setup, end, inputs, commands, checkpoints };
  }

  private writeSticks(sticks: Sticks): void {
    const { view, layouts } = this.instance;
    const { size, offsets } = layouts.Input;
    for (let axis = 0, at = this.inputsAt; axis < sticks.length; axis += 2, at += size) {
      view.setInt32(at + offsets.x, sticks[axis] ?? 0, true);
      view.setInt32(at + offsets.y, sticks[axis + 1] ?? 0, true);
    }
  }

  private choose(choice: Choice): number {
    const { instance, tick } = this;
    const { type, pilot } = choice;
    const id = asOffered(choice.id, instance.tables.cardIds);
    const offer = openOffer(instance, show(id));
    const level = levelOfOffer(offer, pilotRecord(instance, offer.pilot));
    const xpRefund = sendCommand(instance, this.content.bible, { ...choice, id });
    const { rerollsLeft } = pilotRecord(instance, pilot);
    const row = {
      level,
      ...(offer.source === "boss" && { source: offer.source }),
      pilot,
      offered: offer.ids,
      picked: id,
    };
    this.log.answers.push({ ...row, tick, rerollsLeft, xpRefund });
    // The log's order already says which offer was meant, so the serial stays out of it.
    this.log.commands.push({ tick, type, pilot, id });
    return xpRefund;
  }
}
