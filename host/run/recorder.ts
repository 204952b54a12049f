import { MAX_PILOTS, Status } from "../../assembly/abi.ts";
import { checkCard } from "../content/card-id.ts";
import type { Replay } from "./record/replay-file.ts";
import { CHECKPOINT_TICKS, isAction, type RunLog } from "./record/log.ts";
import { noOffer, sendChoice, sendCommand } from "./commands.ts";
import { memberName } from "../base/enum-names.ts";
import { accepted } from "../wasm/faults.ts";
import type { Sticks } from "./inputs.ts";
import type { Machine } from "./machine.ts";
import { pilotRecord, readOffer, runField } from "./queries.ts";
import { show } from "../base/refusal.ts";
import type { Choice, Command, RunSetup, RunStatus } from "./api.ts";

/** A machine and the log of all that was done to it. Every change to a run passes through here, so the two agree. */
export class Recorder {
  constructor(
    readonly machine: Machine,
    readonly setup: RunSetup,
    public log: RunLog,
  ) {}

  get status(): RunStatus {
    return memberName(Status, runField(this.machine, "status")) as RunStatus;
  }

  get tick(): number {
    return runField(this.machine, "tick");
  }

  fullChecksum(): string {
    const { instance } = this.machine;
    return instance.hash(instance.call.fullChecksum());
  }

  /** Returns the ticks advanced. */
  step(sticks: Sticks, ticks: number): number {
    const { instance } = this.machine;
    const { inputs, checkpoints } = this.log;
    const at = instance.address("INPUTS_PTR");
    for (let seat = 0; seat < MAX_PILOTS; seat++) {
      instance.write("Input", at + seat * instance.layouts.Input.size, {
        x: sticks[seat * 2],
        y: sticks[seat * 2 + 1],
      });
    }
    let left = ticks;
    while (left > 0) {
      const untilCheckpoint = CHECKPOINT_TICKS - (inputs.ticks % CHECKPOINT_TICKS);
      const advanced = accepted(instance.call.step(Math.min(left, untilCheckpoint)), "step");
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
    const result = sendCommand(this.machine, command);
    this.log.commands.push({ tick: this.tick, ...command });
    return result;
  }

  private choose(choice: Choice): number {
    const { machine, tick } = this;
    const { type, pilot, id } = choice;
    if (!isAction(id)) checkCard(id, machine.tables.cardIds);
    const offer = readOffer(machine);
    if (!offer) throw noOffer(show(id));
    const { level, pendingLevelups } = pilotRecord(machine, offer.pilot);
    const xpRefund = sendChoice(machine, choice, offer);
    const { rerollsLeft } = pilotRecord(machine, pilot);
    const row = { level: level - pendingLevelups + 1, pilot, offered: offer.ids, picked: id };
    this.log.answers.push({ ...row, tick, rerollsLeft, xpRefund });
    // The log's order already says which offer was meant, so the serial stays out of it.
    this.log.commands.push({ tick, type, pilot, id });
    return xpRefund;
  }

  /** The core's state. A view, valid until the next call. */
  state(): Uint8Array {
    const { instance } = this.machine;
    return instance.bytes(instance.address("STATE_PTR"), accepted(instance.call.snapshot(), "snapshot"));
  }

  /** Returns to a state and to the log that led to it. */
  restore(state: Uint8Array, log: RunLog, place: string): void {
    const { instance } = this.machine;
    accepted(instance.call.restore(instance.send(state, place, "BAD_SNAPSHOT")), place, "BAD_SNAPSHOT");
    this.log = log;
  }

  toReplay(): Replay {
    const { inputs, commands, checkpoints } = this.log;
    const end = { tick: this.tick, status: this.status, fullChecksum: this.fullChecksum() };
    return { origin: this.machine.origin, setup: this.setup, end, inputs, commands, checkpoints };
  }
}
