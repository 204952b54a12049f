import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import type { CareerStorage } from "../../storage/career-storage.ts";
import { withTimeout } from "../../storage/timeout.ts";
import { type Bookmark, isOver, type RunState } from "../../worker/protocol.ts";
import { factsOf, isStored } from "./facts.ts";

const EVERY_TICKS = 3 * TICKS_PER_SECOND;
/** A Swarm's snapshot runs to megabytes. It is taken less often, so as not to write more than this. */
const MAX_BYTES_PER_TICK = 1_000_000 / TICKS_PER_SECOND;

/** Storage that hangs holds a run up for no longer than this. */
const PATIENCE_MS = 5000;

/** Keeps a local run stored, so that closing the tab loses a few seconds at most, and never a choice. */
export class Autosave {
  private stored: Pick<RunState, "tick" | "offer"> | undefined;
  private intervalTicks = EVERY_TICKS;
  private writing: Promise<void> = Promise.resolve();
  private waiting = false;
  private unstoredChoices = 0;

  constructor(
    private readonly id: string,
    private readonly take: () => Promise<Bookmark>,
    private readonly storage: Pick<CareerStorage, "suspend">,
    private readonly briefedStage: () => string | undefined,
  ) {}

  /** While it is, nothing that follows from the choice may show: a reload would give the choice back. */
  get storingChoice(): boolean {
    return this.unstoredChoices > 0;
  }

  /** Call it once a frame. */
  follow(state: RunState): void {
    const { stored } = this;
    const offerChanged = stored?.offer?.serial !== state.offer?.serial;
    if (stored?.offer && offerChanged && this.keeps(state)) void this.saveChoice(state);
    else if (!stored || offerChanged || state.tick - stored.tick >= this.intervalTicks) void this.save(state);
  }

  /** Resolves once the run as it now stands is stored. Requests that pile up behind a slow write become one. */
  save(state: RunState): Promise<void> {
    this.stored = state;
    if (this.waiting || !this.keeps(state)) return this.writing;
    this.waiting = true;
    return (this.writing = this.writing.then(() => this.write(state)));
  }

  private keeps(state: RunState): boolean {
    return state.source.kind === "local" && isStored(state);
  }

  private async saveChoice(state: RunState): Promise<void> {
    this.unstoredChoices++;
    await withTimeout(this.save(state), PATIENCE_MS).catch(() => undefined);
    this.unstoredChoices--;
  }

  private async write({ serial, bible }: RunState): Promise<void> {
    this.waiting = false;
    // The run may be gone by now, and a dead worker is reported elsewhere.
    const bookmark = await this.take().catch(() => undefined);
    if (bookmark?.state.serial !== serial || isOver(bookmark.state.status)) return;
    const { state, credit, snapshot } = bookmark;
    this.intervalTicks = Math.max(EVERY_TICKS, snapshot.length / MAX_BYTES_PER_TICK);
    const place = { offerSerial: state.offer?.serial, briefedStage: this.briefedStage() };
    await this.storage.suspend({ ...factsOf(this.id, state, bible, credit), ...place, snapshot });
  }
}
