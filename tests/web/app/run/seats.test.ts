import { describe, expect, it } from "vitest";
import { Seats, type Steering } from "../../../../web/app/run/seats.ts";

const RIGHT = { x: 1, y: 0 };
const STILL = { x: 0, y: 0 };
const pushing =
  (...devices: string[]): Steering =>
  (device) =>
    devices.includes(device) ? RIGHT : STILL;

function twoPads(): Seats {
  const seats = new Seats([0], "pad:0");
  seats.take(1, "pad:1");
  return seats;
}

describe("which device flies which pilot", () => {
  it("steers each pilot by its own device", () => {
    expect(twoPads().steer(pushing("pad:1", "local"))).toEqual([STILL, RIGHT]);
  });

  it("leaves the second pad its pilot when the first is unplugged", () => {
    const seats = twoPads();
    seats.release("pad:0");
    expect([seats.vacant, seats.deviceOf(1)]).toEqual([0, "pad:1"]);
  });

  it("lets any free device take over, but none fly two pilots", () => {
    const seats = twoPads();
    seats.release("pad:0");
    expect(seats.take(0, "pad:1")).toBe(false);
    expect(seats.take(0, "local")).toBe(true);
    expect(seats.vacant).toBeUndefined();
  });

  it("has the other pilots of a resumed run wait for a device", () => {
    expect(new Seats([0, 2], "local").vacant).toBe(2);
  });

  it("frees the device of a pilot that has left, and keeps the other in its seat", () => {
    const seats = twoPads();
    seats.match([1]);
    expect([seats.seatOf("pad:0"), seats.steer(pushing("pad:1"))]).toEqual([undefined, [STILL, RIGHT]]);
  });

  it("passes a lone pilot to another device only once its own has been still a while", () => {
    const seats = new Seats([0], "local");
    seats.handOver("pad:0", pushing("local", "pad:0"), 10, false);
    seats.handOver("pad:0", pushing("pad:0"), 11, false);
    expect(seats.deviceOf(0)).toBe("local");
    seats.handOver("pad:0", pushing("pad:0"), 12, false);
    expect(seats.deviceOf(0)).toBe("pad:0");
  });

  it("takes a lone pilot from a mouse at once", () => {
    const seats = new Seats([0], "local");
    seats.handOver("pad:0", pushing("local", "pad:0"), 10, true);
    expect(seats.deviceOf(0)).toBe("pad:0");
  });

  it("never passes a pilot on in co-op", () => {
    const seats = twoPads();
    seats.handOver("local", pushing("local"), 100, false);
    expect(seats.seatOf("local")).toBeUndefined();
  });
});
