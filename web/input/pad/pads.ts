// The pads that are there: those that the browser lists, and those that a TV shell feeds.
import { MAX_PAD_NAME, type StoredPadLayout } from "../../../host/career/settings.ts";
import type { DeviceId } from "../intents.ts";
import type { Sink } from "../sink.ts";
import { activeSources } from "./layout.ts";
import { brandOf, type PadModel } from "./models.ts";
import { Pad, type PadState } from "./pad.ts";
import { PadReader, type PadReport } from "./reader.ts";
import type { PadReading } from "./set-up.ts";

export const padId = (index: number): DeviceId => `pad:${index}`;

export interface PadListeners {
  onPlug(id: DeviceId): void;
  onUnplug(id: DeviceId): void;
}

export class Pads {
  layouts: readonly StoredPadLayout[] = [];
  private readonly pads = new Map<DeviceId, Pad>();
  /** Only the browser's pads have one. */
  private readonly readers = new Map<DeviceId, PadReader>();

  constructor(
    private readonly sink: Sink,
    private readonly listeners: PadListeners,
  ) {}

  get all(): Pad[] {
    return [...this.pads.values()];
  }

  get(id: DeviceId): Pad | undefined {
    return this.pads.get(id);
  }

  /** Whether it is one of the browser's. */
  isListed(id: DeviceId): boolean {
    return this.readers.has(id);
  }

  modelOf({ id, name }: Pad): PadModel {
    return this.readers.get(id)?.model ?? { family: brandOf(name) ?? "xbox", layout: {}, guessed: false };
  }

  /** What each of the browser's pads last reported. */
  readings(): PadReading[] {
    return [...this.readers].map(([id, { signals, model }]) => ({
      id,
      name: this.pads.get(id)?.name ?? "",
      active: activeSources(signals),
      layout: model.layout,
    }));
  }

  /** Once a frame. Each pad keeps its id when another goes. */
  poll(reports: readonly PadReport[], nowS: number): void {
    const named = reports.map((report) => ({ ...report, name: report.name.slice(0, MAX_PAD_NAME) }));
    for (const [id, pad] of this.pads) {
      if (!this.isListed(id)) pad.update(nowS);
      else if (!named.some(({ index, name }) => padId(index) === id && name === pad.name)) this.unplug(id);
    }
    // All are plugged in before any is read, so that a pad that is listed twice is caught at its first press.
    const plugged = named.map((report) => [report, this.plug(padId(report.index), report.name)] as const);
    for (const [report, pad] of plugged) {
      const reader = this.readers.get(pad.id) ?? new PadReader(report, nowS);
      this.readers.set(pad.id, reader);
      pad.update(nowS, reader.read(report, nowS, this.layouts.find(({ name }) => name === pad.name)?.layout));
    }
  }

  feed(name: string, state: PadState, nowS: number): void {
    this.plug(`shell:${name}`, name).update(nowS, state);
  }

  /** A shell's pads are only told of changes, and may never be told of this one. */
  releaseFed(): void {
    for (const [id, pad] of this.pads) if (!this.isListed(id)) pad.release();
  }

  private plug(id: DeviceId, name: string): Pad {
    const known = this.pads.get(id);
    if (known) return known;
    this.listeners.onPlug(id);
    const pad = new Pad(id, name, this.sink);
    this.pads.set(id, pad);
    return pad;
  }

  private unplug(id: DeviceId): void {
    this.pads.delete(id);
    this.readers.delete(id);
    this.listeners.onUnplug(id);
  }
}
