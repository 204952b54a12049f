// Players on real sockets, in real time.
import { expect, onTestFinished } from "vitest";
import { TICKS_PER_SECOND } from "../../../../assembly/abi.ts";
import { dialRelay } from "../../../../host/net/dial.ts";
import { Player, type PlayerOptions } from "../../net/player.ts";

const PATIENCE = { timeout: 60_000, interval: 20 };

export const eventually = <T>(read: () => T) => expect.poll(read, PATIENCE);

/** Resolves once it is in the room's lobby, or has been refused. It plays until the test ends. */
export async function arrive(url: string, code?: string, options: PlayerOptions = {}): Promise<Player> {
  const player = new Player(dialRelay(url), { ...options, ticket: { code } });
  const clock = setInterval(() => player.tick(performance.now()), 1000 / TICKS_PER_SECOND);
  onTestFinished(() => {
    clearInterval(clock);
    player.link.leave();
  });
  await eventually(() => player.link.lobby !== undefined || player.link.state === "closed").toBe(true);
  return player;
}

/** Two players in a run. They arrive at these addresses. */
export async function pair(hostUrl: string, guestUrl = hostUrl): Promise<[Player, Player]> {
  const host = await arrive(hostUrl);
  const guest = await arrive(guestUrl, host.link.ticket.code);
  host.link.send({ type: "launch", overlay: {} });
  await eventually(() => host.peer?.match && guest.peer?.match).toBeDefined();
  return [host, guest];
}

/** Both reach a second that neither has played yet, with one checksum. */
export async function expectToPlayOn([host, guest]: readonly [Player, Player]): Promise<void> {
  const now = Math.max(host.match.turn, guest.match.turn);
  const shared = (): number | undefined => [...host.checks.keys()].find((turn) => turn > now && guest.checks.has(turn));
  await eventually(shared).toBeDefined();
  expect(guest.checks.get(shared()!)).toBe(host.checks.get(shared()!));
}
