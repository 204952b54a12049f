import { describe, expect, it } from "vitest";
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { launched, type SimPlayer } from "./network.ts";

/** Where the page would draw the ship, in ticks of flight. */
function drawnX({ run, seat, peer }: SimPlayer): number {
  const { x, topSpeed } = run.pilot(seat);
  return x / topSpeed + peer!.lead.offset().x;
}

async function atRest(latencyMs: number, jitterMs = 0) {
  const { net, players } = await launched(2);
  for (const player of players) {
    player.stick = { x: 0, y: 0 };
    Object.assign(player.route, { latencyMs, jitterMs });
  }
  await net.run(4);
  return { net, player: players[1] };
}

describe("the ship that is drawn ahead", () => {
  it("moves on the tick that the stick does, and stops where the run puts it", async () => {
    const { net, player } = await atRest(120);
    const start = { drawn: drawnX(player), x: player.run.pilot(1).x };
    player.stick = { x: 1, y: 0 };
    await net.run(1 / TICKS_PER_SECOND);
    expect(drawnX(player) - start.drawn).toBeCloseTo(1);
    expect(player.run.pilot(1).x).toBe(start.x);

    await net.run(0.5);
    player.stick = { x: 0, y: 0 };
    const released = drawnX(player);
    await net.run(1);
    expect(player.peer!.lead.offset()).toEqual({ x: 0, y: 0 });
    // The relay takes a stick at the close of a turn, which is up to two ticks either side of the mean.
    expect(Math.abs(drawnX(player) - released)).toBeLessThan(3);
  });
});

describe("the jitter buffer", () => {
  it("grows until the run moves on nearly every tick", async () => {
    const { net, player } = await atRest(50, 100);
    let starved = 0;
    for (let tick = 0; tick < 300; tick++) {
      await net.run(1 / TICKS_PER_SECOND);
      starved += Number(player.peer!.starved);
    }
    expect(starved).toBeLessThan(15);
  });

  it("shrinks again after a stall", async () => {
    const { net, player } = await atRest(20);
    player.route.stall(0.5);
    await net.run(4);
    expect(player.peer!.backlogTicks).toBeLessThanOrEqual(4);
  });
});
