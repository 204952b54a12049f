import { INPUT_MAX } from "../../assembly/abi.ts";
import { checkCard } from "../content/card-id.ts";
import { writeReplay } from "./record/replay-file.ts";
import { takenBy, timelineOf } from "./record/log.ts";
import { writeSnapshot } from "./record/snapshot.ts";
import { levelupActionEvents, runEndEvent } from "./telemetry.ts";
import { previewCard, rankCards } from "./card-queries.ts";
import { checkCommand } from "./command-schema.ts";
import { REROLL, SKIP } from "./command-types.ts";
import { noOffer } from "./commands.ts";
import { accepted } from "../wasm/faults.ts";
import { packFrame, splitFrame, unpackFrame, type FrameParts } from "./frame.ts";
import { newSticks, quantizeInputs } from "./inputs.ts";
import { createInternals, type RunInternals } from "./internals.ts";
import type { Machine } from "./machine.ts";
import * as query from "./queries.ts";
import type { Recorder } from "./recorder.ts";
import { refusal } from "../base/refusal.ts";
import { checkOptions, createSandbox } from "./sandbox.ts";
import type * as Api from "./api.ts";

const internals = new WeakMap<Api.Run, RunInternals>();

/** What the page and the tools may ask of a run beyond the public API. The package does not export it. */
export function internalsOf(run: Api.Run): RunInternals {
  const found = internals.get(run);
  if (!found) throw refusal("BAD_ARGUMENT", "run", run, "a run from core.start, core.restore or core.playReplay");
  return found;
}

/** The public face of a recorder: it checks arguments and hands out copies. `Run` documents each member. */
export class LiveRun implements Api.Run {
  readonly setup: Api.RunSetup;
  readonly dev: Api.Sandbox;
  readonly #recorder: Recorder;
  readonly #machine: Machine;
  readonly #sticks = newSticks();

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
    this.#machine = recorder.machine;
    this.setup = recorder.setup;
    this.dev = createSandbox(
      (command) => void this.apply(command),
      (pilot) => this.#seat(pilot),
    );
    internals.set(this, createInternals(recorder.machine));
  }

  get status(): Api.RunStatus {
    return this.#recorder.status;
  }

  get tick(): number {
    return this.#recorder.tick;
  }

  get kills(): number {
    return query.runField(this.#machine, "kills");
  }

  get enemyCount(): number {
    return query.runField(this.#machine, "enemyCount");
  }

  get pilotCount(): number {
    return this.pilotIndexes.length;
  }

  get pilotIndexes(): number[] {
    return query.readSeats(this.#machine);
  }

  step(inputs: readonly (Api.Input | null | undefined)[] = [], ticks = 1): number {
    if (!Number.isSafeInteger(ticks) || ticks < 0) {
      throw refusal("BAD_ARGUMENT", "step: ticks", ticks, "a whole number from 0");
    }
    return this.#recorder.step(quantizeInputs(inputs, query.runField(this.#machine, "seats"), this.#sticks), ticks);
  }

  apply(command: Api.Command): number {
    return this.#recorder.apply(checkCommand(command));
  }

  offer(): Api.Offer | null {
    return query.readOffer(this.#machine);
  }

  pick(id: string): void {
    checkCard(id, this.#machine.tables.cardIds);
    this.#choose(id);
  }

  reroll(): string[] {
    if (!this.actionState().canReroll) return [];
    this.#choose(REROLL);
    return this.offer()?.ids ?? [];
  }

  skip(): number {
    return this.actionState().canSkip ? this.#choose(SKIP) : 0;
  }

  actionState(pilot?: number): Api.ActionState {
    return query.readActionState(this.#machine, this.#seat(pilot));
  }

  upgradeEffects(id: string, pilot?: number): Api.UpgradeEffects {
    return previewCard(this.#machine, id, this.#seat(pilot));
  }

  rankUpgrades(ids: readonly string[], pilot?: number): string[] {
    return rankCards(this.#machine, ids, this.#seat(pilot));
  }

  pilot(index: number): Api.Pilot {
    const seat = this.#seat(index);
    return { ...query.readPilot(this.#machine, seat), taken: takenBy(this.#recorder.log, seat) };
  }

  addPilot(options: Api.JoinOptions = {}): number {
    return this.apply({ ...checkOptions(options, "addPilot"), type: "join" });
  }

  removePilot(index: number): void {
    this.apply({ type: "leave", pilot: index });
  }

  setTunable(key: string, value: number | boolean): void {
    this.apply({ type: "setTunable", key, value });
  }

  autopilotInput(pilot: number): Api.Input {
    const { instance } = this.#machine;
    const { x, y } = instance.read("Input", instance.call.autopilotInput(this.#seat(pilot)));
    return { x: x / INPUT_MAX, y: y / INPUT_MAX };
  }

  autopilotPick(): string {
    const id = this.offer()?.ids[accepted(this.#machine.instance.call.autopilotPick(), "autopilotPick")];
    if (id === undefined) throw noOffer("autopilotPick");
    return id;
  }

  info(): Api.RunInfo {
    return query.readInfo(this.#machine);
  }

  frame(): Api.Frame {
    return unpackFrame(this.#frameParts(), this.#machine.instance.layouts);
  }

  packedFrame(reuse?: ArrayBuffer): ArrayBuffer {
    if (reuse !== undefined && !(reuse instanceof ArrayBuffer)) {
      throw refusal("BAD_ARGUMENT", "packedFrame: reuse", reuse, "an ArrayBuffer");
    }
    return packFrame(this.#frameParts(), reuse);
  }

  drainEvents(): Api.EventBatch {
    const { drainRawEvents, nameEvents } = internalsOf(this);
    const { events, dropped } = drainRawEvents();
    return { events: nameEvents(events), dropped };
  }

  summary(): Api.RunSummary {
    return { ...query.readTotals(this.#machine), timeline: timelineOf(this.#recorder.log) };
  }

  telemetry(): Api.TelemetryEvent[] {
    const { status: outcome, setup } = this;
    const actions = levelupActionEvents(this.#recorder.log.answers);
    if (outcome !== "won" && outcome !== "lost") return actions;
    const rerollsOwned = this.actionState().rerollsMax;
    return [...actions, runEndEvent({ outcome, setup, summary: this.summary(), rerollsOwned })];
  }

  checksum(): string {
    const { instance } = this.#machine;
    return instance.hash(instance.call.checksum());
  }

  fullChecksum(): string {
    return this.#recorder.fullChecksum();
  }

  snapshot(): Uint8Array {
    return writeSnapshot(this.#recorder);
  }

  replay(): string {
    return writeReplay(this.#recorder.toReplay());
  }

  #seat(pilot?: number): number {
    return query.pilotOrDefault(this.#machine, pilot);
  }

  #choose(id: string): number {
    return this.#recorder.apply({ type: "choose", pilot: this.#seat(), id });
  }

  #frameParts(): FrameParts {
    const { call, layouts } = this.#machine.instance;
    const at = accepted(call.frame(), "frame");
    return splitFrame(call.memory.buffer, at, layouts);
  }
}
