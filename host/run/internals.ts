import type { Section } from "../../assembly/abi.ts";
import { coreTunable } from "../content/tunables.ts";
import { decodeEvent, type GameEvent } from "./events.ts";
import { accepted } from "../wasm/faults.ts";
import type { Instance } from "../wasm/instance.ts";
import type { Content } from "./content.ts";
import { runRecord } from "./info.ts";
import { Trials } from "./trials.ts";
import type { Fields } from "../wasm/records.ts";

/** Queries for the page and the tools that are no part of the public API. */
export interface RunInternals {
  readonly content: Content;
  readonly instance: Instance;
  readonly trials: Trials;
  rawInfo(): Fields<"RunInfo">;
  /** Shares its queue with `run.drainEvents()`. */
  drainRawEvents(): { events: Fields<"GameEvent">[]; dropped: number };
  nameEvents(events: readonly Fields<"GameEvent">[]): GameEvent[];
  /** The live value of a core tunable, as the f32 that the core holds. */
  tunable(key: string): number | boolean;
  sectionChecksum(section: Section): string;
}

export function createInternals(instance: Instance, content: Content): RunInternals {
  return {
    content,
    instance,
    trials: new Trials(instance, content),
    rawInfo: () => runRecord(instance),
    drainRawEvents() {
      const at = accepted(instance.call.drainEvents(), "drainEvents");
      const { count, dropped } = instance.read("EventBatch", at);
      return { events: instance.readAll("GameEvent", at + instance.layouts.EventBatch.size, count), dropped };
    },
    nameEvents: (events) => events.map((event) => decodeEvent(event, instance.tables)),
    tunable(key) {
      const { spec, index } = coreTunable(content.bible, key);
      const [value = 0] = instance.numbers("Float32", instance.call.readTunable(index), 1);
      return spec.type === "switch" ? value !== 0 : value;
    },
    sectionChecksum: (section) => instance.hash(instance.call.sectionChecksum(section)),
  };
}
