import { describe, expect, it } from "vitest";
import { Delivery, FIRST_RETRY_MS, LONGEST_RETRY_MS } from "../../../host/telemetry/delivery.ts";
import { clearQueue, EMPTY_QUEUE, enqueueRun, exportQueue } from "../../../host/telemetry/queue.ts";
import { MAX_BATCH_CHARS, MAX_QUEUE_CHARS, type TelemetryQueue } from "../../../host/telemetry/queue.ts";

const events = (count: number, chars = 10) => Array.from({ length: count }, () => ({ event: "x".repeat(chars) }));

describe("the queue", () => {
  it("exports a line for each event, with the format's version, its run and its number", () => {
    expect(exportQueue(enqueueRun(EMPTY_QUEUE, "r", [{ event: "a" }, { event: "b" }]))).toBe(
      '{"version":1,"run":"r","seq":0,"event":"a"}\n{"version":1,"run":"r","seq":1,"event":"b"}\n',
    );
  });

  it("drops its oldest events to stay within its size", () => {
    const queue = enqueueRun(enqueueRun(EMPTY_QUEUE, "old", events(60, 10_000)), "new", events(60, 10_000));
    expect(exportQueue(queue).length).toBeLessThanOrEqual(MAX_QUEUE_CHARS);
    expect(queue.dropped + queue.lines.length).toBe(120);
    expect(queue.lines.filter((line) => line.includes('"new"'))).toHaveLength(60);
  });

  it("does not empty itself for one event that could never fit", () => {
    const queue = enqueueRun(EMPTY_QUEUE, "r", events(2));
    expect(enqueueRun(queue, "huge", events(1, MAX_QUEUE_CHARS))).toEqual(queue);
  });
});

describe("delivery", () => {
  function setUp(first: TelemetryQueue) {
    const world = {
      queue: first,
      optedIn: true,
      writable: true,
      status: 204,
      posted: [] as string[],
      onPost: () => {},
    };
    const delivery = new Delivery({
      queue: {
        read: async () => world.queue,
        change: async (change) => world.writable && (world.queue = change(world.queue)),
      },
      optedIn: () => world.optedIn,
      async post(body) {
        world.posted.push(body);
        world.onPost();
        if (world.status === 0) throw new TypeError("Failed to fetch");
        return world.status;
      },
    });
    return { world, delivery };
  }
  const small = enqueueRun(EMPTY_QUEUE, "r", events(3));
  const large = enqueueRun(EMPTY_QUEUE, "r", events(20, 10_000));

  it("sends nothing before the player opts in", async () => {
    const { world, delivery } = setUp(small);
    world.optedIn = false;
    await delivery.poll(0);
    expect(world.posted).toEqual([]);
  });

  it("sends everything once, in order and in batches, and keeps it for export", async () => {
    const { world, delivery } = setUp(large);
    await Promise.all([delivery.poll(0), delivery.poll(0)]);
    await delivery.poll(1);
    expect(world.posted.join("")).toBe(exportQueue(large));
    expect(Math.max(...world.posted.map((body) => body.length))).toBeLessThanOrEqual(MAX_BATCH_CHARS);
    expect(exportQueue(world.queue)).toBe(exportQueue(large));
  });

  it.each([0, 429, 503])("after status %i waits twice as long each time, then delivers", async (status) => {
    const { world, delivery } = setUp(small);
    world.status = status;
    const triedAt: number[] = [];
    let nowMs = 0;
    world.onPost = () => void triedAt.push(nowMs);
    for (; triedAt.length < 9; nowMs += FIRST_RETRY_MS) await delivery.poll(nowMs);
    const waits = triedAt.slice(1).map((at, index) => (at - triedAt[index]!) / FIRST_RETRY_MS);
    expect(waits).toEqual([1, 2, 4, 8, 16, 32, 60, 60]);
    world.status = 200;
    await delivery.poll(nowMs + LONGEST_RETRY_MS);
    expect(world.queue.delivered).toBe(3);
  });

  it("moves past a batch that the endpoint refuses for good", async () => {
    const { world, delivery } = setUp(large);
    world.status = 400;
    await delivery.poll(0);
    expect(world.queue.delivered).toBe(20);
  });

  it("stops between batches when the player opts out", async () => {
    const { world, delivery } = setUp(large);
    world.onPost = () => void (world.optedIn = false);
    await delivery.poll(0);
    expect(world.posted).toHaveLength(1);
  });

  it("loses no new event when the queue is erased and refilled during a post", async () => {
    const { world, delivery } = setUp(small);
    world.onPost = () => {
      if (world.posted.length === 1) world.queue = enqueueRun(clearQueue(world.queue), "later", events(1));
    };
    await delivery.poll(0);
    expect(world.posted[1]).toContain('"later"');
  });

  it("does not spin when storage cannot note what was sent", async () => {
    const { world, delivery } = setUp(small);
    world.writable = false;
    await delivery.poll(0);
    expect(world.posted).toHaveLength(1);
  });
});
