import type { Fields } from "../../host/wasm/records.ts";
import { internalsOf } from "../../host/run/run.ts";
import type { EventBatch, Run } from "../../host/run/api.ts";

type RawEvent = Fields<"GameEvent">;

/** Past this many undrained events, a reader's newer ones are dropped and counted, as in the core. */
const MAX_KEPT_EVENTS = 4096;

class Queue {
  events: RawEvent[] = [];
  dropped = 0;

  add(events: readonly RawEvent[], dropped: number): void {
    const kept = events.slice(0, MAX_KEPT_EVENTS - this.events.length);
    this.events.push(...kept);
    this.dropped += dropped + events.length - kept.length;
  }
}

/** The core has one queue of events and the worker has two readers, the page and the proxy. Each gets them all. */
export class EventTap {
  private page = new Queue();
  private proxy = new Queue();

  drainForPage(run: Run): RawEvent[] {
    this.fill(run);
    const { events } = this.page;
    this.page = new Queue();
    return events;
  }

  drainForProxy(run: Run): EventBatch {
    this.fill(run);
    const { events, dropped } = this.proxy;
    this.proxy = new Queue();
    return { events: internalsOf(run).nameEvents(events), dropped };
  }

  private fill(run: Run): void {
    const { events, dropped } = internalsOf(run).drainRawEvents();
    this.page.add(events, dropped);
    this.proxy.add(events, dropped);
  }
}
