import { z } from "zod";
import { INPUT_MAX } from "../../assembly/abi.ts";
import { refusal } from "../base/refusal.ts";
import { checkCard, REROLL, SKIP } from "../content/card-id.ts";
import { copyInLanguage } from "../content/translate.ts";
import { validate } from "../files/validate.ts";
import { ENGLISH, type Language } from "../text/language.ts";
import { accepted } from "../wasm/faults.ts";
import type { Instance } from "../wasm/instance.ts";
import type * as Api from "./api.ts";
import { previewCard, rankCards } from "./card-queries.ts";
import { checkCommand } from "./commands.ts";
import { packFrame, readFrame, splitFrame, type FrameParts } from "./frame.ts";
import { readInfo, runField } from "./info.ts";
import { newSticks, quantizeInputs } from "./inputs.ts";
import { createInternals, type RunInternals } from "./internals.ts";
import { Marks } from "./marks.ts";
import { openOffer, readActionState, readOffer } from "./offer.ts";
import { pilotOrDefault, readPilot } from "./pilots.ts";
import { takenBy } from "./record/log.ts";
import { writeReplay } from "./record/replay-file.ts";
import { writeSnapshot } from "./record/snapshot.ts";
import type { Recorder } from "./recorder.ts";
import { checkOptions, createSandbox } from "./sandbox.ts";
import { seedSchema } from "./setup.ts";
import { readSummary } from "./summary.ts";
import { levelupActionEvents, runEndEvent } from "./telemetry.ts";

const forkSchema = z.strictObject({ seed: seedSchema.optional() });

type Internals = RunInternals & { readonly marks: Marks };

const internals = new WeakMap<Api.Run, Internals>();

/** What the page and the tools may ask of a run beyond the public API. The package does not export it. */
export function internalsOf(run: Api.Run): Internals {
  const found = internals.get(run);
  if (!found) throw refusal("BAD_ARGUMENT", "run", run, "a run from core.start, core.restore or core.playReplay");
  return found;
}

/** The public face of a recorder: it checks arguments and hands out copies. `Run` documents each member. */
export class LiveRun implements Api.Run {
  readonly setup: Api.RunSetup;
  readonly dev: Api.Sandbox;
  readonly #recorder: Recorder;
  readonly #language: Language;
  readonly #instance: Instance;
  readonly #marks: Marks;
  readonly #sticks = newSticks();
  #bible: Api.PublicBible | undefined;

  constructor(recorder: Recorder, language = ENGLISH) {
    this.#language = language;
    this.#recorder = recorder;
    this.#instance = recorder.instance;
    this.#marks = new Marks(recorder);
    this.setup = recorder.setup;
    this.dev = createSandbox(
      (command) => void this.apply(command),
      (pilot) => this.#seat(pilot),
    );
    internals.set(this, { ...createInternals(recorder.instance, recorder.content), marks: this.#marks });
  }

  get status(): Api.RunStatus {
    return this.#recorder.status;
  }

  get bible(): Api.PublicBible {
    return (this.#bible ??= copyInLanguage(this.#recorder.content.bible, this.#language));
  }

  get tick(): number {
    return this.#recorder.tick;
  }

  get kills(): number {
    return runField(this.#instance, "kills");
  }

  get enemyCount(): number {
    return runField(this.#instance, "enemyCount");
  }

  get pilotCount(): number {
    return this.#recorder.seats.length;
  }

  get pilotIndexes(): number[] {
    return [...this.#recorder.seats];
  }

  step(inputs: readonly (Api.Input | null | undefined)[] = [], ticks = 1): number {
    if (!Number.isSafeInteger(ticks) || ticks < 0) {
      throw refusal("BAD_ARGUMENT", "step: ticks", ticks, "a whole number from 0");
    }
    return this.#recorder.step(quantizeInputs(inputs, this.#recorder.seats, this.#sticks), ticks);
  }

  apply(command: Api.Command): number {
    return this.#recorder.apply(checkCommand(command));
  }

  offer(): Api.Offer | null {
    return readOffer(this.#instance);
  }

  pick(id: string): void {
    checkCard(id, this.#instance.tables.cardIds);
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
    return readActionState(this.#instance, this.#seat(pilot));
  }

  upgradeEffects(id: string, pilot?: number): Api.UpgradeEffects {
    const wording = { bible: this.#recorder.content.bible, language: this.#language };
    return previewCard(this.#instance, wording, id, this.#seat(pilot));
  }

  rankUpgrades(ids: readonly string[], pilot?: number): string[] {
    return rankCards(this.#instance, ids, this.#seat(pilot));
  }

  async trial(id: string, pilot?: number): Promise<Api.Trial> {
    return internalsOf(this).trials.of(id, this.#seat(pilot));
  }

  pilot(index: number): Api.Pilot {
    const seat = this.#seat(index);
    return { ...readPilot(this.#instance, seat), taken: takenBy(this.#recorder.log, seat) };
  }

  addPilot(options: Api.JoinOptions = {}): number {
    return this.apply({ ...checkOptions(options, "addPilot"), type: "join" });
  }

  removePilot(index: number): void {
    this.apply({ type: "leave", pilot: index });
  }

  breach(options: Api.BreachOptions = {}): void {
    this.apply({ ...checkOptions(options, "breach"), type: "breach" });
  }

  setTunable(key: string, value: number | boolean): void {
    this.apply({ type: "setTunable", key, value });
  }

  autopilotInput(pilot: number): Api.Input {
    const { call, layouts } = this.#instance;
    const at = accepted(call.autopilotInput(this.#seat(pilot)), "autopilotInput");
    const { view } = this.#instance;
    return { x: layouts.Input.get(view, at, "x") / INPUT_MAX, y: layouts.Input.get(view, at, "y") / INPUT_MAX };
  }

  autopilotPick(): string {
    const place = accepted(this.#instance.call.autopilotPick(), "autopilotPick");
    return openOffer(this.#instance, "autopilotPick").ids[place] as string;
  }

  info(): Api.RunInfo {
    return readInfo(this.#instance);
  }

  frame(): Api.Frame {
    return readFrame(this.#frameParts(), this.#instance, this.#recorder.content.bible);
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
    return readSummary(this.#instance, this.#recorder.log);
  }

  telemetry(): Api.TelemetryEvent[] {
    const { status, setup } = this;
    const actions = levelupActionEvents(this.#recorder.log.answers);
    if (status !== "won" && status !== "lost") return actions;
    // The Breach always ends in a loss, and takes nothing from the win before it.
    const outcome = this.info().breach ? "won" : status;
    const rerollsOwned = this.actionState().rerollsMax;
    return [...actions, runEndEvent({ outcome, setup, summary: this.summary(), rerollsOwned })];
  }

  checksum(): string {
    return this.#instance.hash(this.#instance.call.checksum());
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

  mark(): Api.Mark {
    return this.#marks.make();
  }

  rewind(mark: Api.Mark): void {
    this.#marks.rewind(mark);
  }

  async fork(options: { seed?: number } = {}): Promise<Api.Run> {
    const { seed } = validate(forkSchema, options, "fork: options", "BAD_ARGUMENT");
    const copy = await this.#recorder.copy();
    if (seed !== undefined) copy.apply({ type: "reseed", seed });
    return new LiveRun(copy, this.#language);
  }

  #seat(pilot?: number): number {
    // An autopilot asks on every tick, so the usual answer spares a call to the core.
    return pilot !== undefined && this.#recorder.seats.includes(pilot) ? pilot : pilotOrDefault(this.#instance, pilot);
  }

  #choose(id: string): number {
    return this.#recorder.apply({ type: "choose", pilot: this.#seat(), id });
  }

  #frameParts(): FrameParts {
    const { call, layouts } = this.#instance;
    const at = accepted(call.frame(), "frame");
    return splitFrame(call.memory.buffer, at, layouts);
  }
}
