import { describe, expect, it } from "vitest";
import { bytesToText } from "../../../host/files/packed-bytes.ts";
import { expectAgreement, launched, type Network, type SimPlayer } from "./network.ts";
import { core } from "./player.ts";

const resumes = ({ heard }: SimPlayer) => heard.filter((message) => message.type === "resume").slice(1);
const isInStep = (one: SimPlayer, other: SimPlayer): boolean => Math.abs(one.match.turn - other.match.turn) < 5;

function withholdCopies({ route }: SimPlayer): void {
  route.tamper = (text) => (text.includes('"piece"') ? '{"type":"tune","key":"none","value":0}' : text);
}

async function expectToSteer(net: Network, player: SimPlayer): Promise<void> {
  const { x } = player.run.pilot(player.seat);
  player.stick = { x: 1, y: 0 };
  await net.until(() => player.run.pilot(player.seat).x > x + 50, 30);
  player.stick = undefined;
}

describe("a dropped player", () => {
  it("comes back after 55 s from a peer's snapshot, while the others play on", async () => {
    const { net, players } = await launched(3);
    const [host, , third] = players;
    third.route.cut(55);
    await net.run(54);
    expect(host.match.turn).toBeGreaterThan(53 * 20);
    expect(host.link.lobby!.members[2]!.state).toBe("away");
    await net.until(() => isInStep(third, host), 4);
    expect(resumes(third).map(({ copy }) => copy !== undefined)).toEqual([true]);
    await expectAgreement(net, players);
  });

  it("is taken out of the run after a minute, and told", async () => {
    const { net, players } = await launched(2);
    const [host, guest] = players;
    guest.route.cut(Infinity);
    await net.run(62);
    expect(host.run.pilotIndexes).toEqual([0]);
    expect(guest.peer!.out).toBe("lost");
  });

  it("comes back after a reload, with nothing but its ticket", async () => {
    const { net, players } = await launched(2);
    const [host, guest] = players;
    await net.run(5);
    net.kill(guest);
    const reloaded = await net.join({ ticket: guest.link.ticket });
    await net.run(1);
    expect(reloaded.seat).toBe(1);
    await expectAgreement(net, [host, reloaded]);
  });

  it("waits for its seat after a reload while its own line is still down", async () => {
    const { net, players } = await launched(2);
    net.kill(players[1]);
    const reloaded = await net.join({ ticket: players[1].link.ticket }, 5);
    expect(reloaded.link.state).toBe("returning");
    await net.run(6);
    await expectAgreement(net, [players[0], reloaded]);
  });

  it("does not lose its seat to someone who only has the code", async () => {
    const { net, players } = await launched(2);
    net.kill(players[1]);
    const stranger = await net.join({ ticket: { code: players[0].link.ticket.code, token: "0".repeat(32) } });
    expect(stranger.peer).toBeUndefined();
    expect(stranger.link.lobby!.members.map(({ state }) => state)).toEqual(["flying", "away", "waiting"]);
  });

  it("takes over from its own older window", async () => {
    const { net, players } = await launched(2);
    const second = await net.join({ ticket: players[1].link.ticket });
    await expectAgreement(net, [players[0], second]);
    expect(players[1].peer!.out).toBe("replaced");
  });

  it("finds a line that died in silence, and dials again", async () => {
    const { net, players } = await launched(2);
    players[1].route.stall(12);
    await net.run(11);
    expect(players[1].link.state).toBe("returning");
    await net.run(3);
    await expectAgreement(net, players);
  });

  it("goes on from its own run when everyone dropped together", async () => {
    const { net, players } = await launched(2);
    await net.run(3);
    for (const { route } of players) route.cut(20);
    await net.run(23);
    expect(resumes(players[0])[0]!.copy).toBeUndefined();
    await expectAgreement(net, players);
  });

  it("plays the turns that it missed when the others have left", async () => {
    const { net, players } = await launched(2);
    const [host, guest] = players;
    guest.route.cut(20);
    await net.run(15);
    host.link.leave();
    await net.run(10);
    const lastShared = Math.max(...host.checks.keys());
    expect(guest.checks.get(lastShared)).toBe(host.checks.get(lastShared));
    expect(guest.run.pilotIndexes).toEqual([1]);
  });

  it.each([3, 70])("reloads %d s into a run while the only other line is cut, and both fly on", async (seconds) => {
    const { net, players } = await launched(2);
    const [host, guest] = players;
    await net.run(seconds);
    host.route.cut(2);
    net.kill(guest);
    const reloaded = await net.join({ ticket: guest.link.ticket });
    expect(reloaded.match.turn).toBeGreaterThanOrEqual(guest.match.turn);
    await expectToSteer(net, reloaded);
    await net.run(3);
    await expectAgreement(net, [host, reloaded]);
  });

  it("reloads as the last pilot, and finds the run where it left it", async () => {
    const { net, players } = await launched(2);
    const [host, guest] = players;
    host.link.leave();
    await net.run(70);
    net.kill(guest);
    await net.run(20);
    const reloaded = await net.join({ ticket: guest.link.ticket });
    expect(reloaded.match.turn - guest.match.turn).toBeLessThan(8);
    expect(reloaded.run.pilot(1).gold).toBeGreaterThanOrEqual(guest.run.pilot(1).gold);
    await expectToSteer(net, reloaded);
    expect((await core.playReplay(reloaded.run.replay())).mismatches).toEqual([]);
  });

  it("is told when it has no run and no peer has ever given a copy", async () => {
    const { net, players } = await launched(2);
    for (const player of players) {
      withholdCopies(player);
      // Offers that are left open keep the run from ending.
      player.answer = undefined;
    }
    await net.run(125);
    for (const player of players) net.kill(player);
    const reloaded = await net.join({ ticket: players[1].link.ticket });
    expect(reloaded.peer!.out).toBe("no-copy");
  });

  it.each([1100, 2000])("steers again after a cut on a line of %d ms each way", async (latencyMs) => {
    const { net, players } = await launched(2);
    const [, guest] = players;
    for (const { route } of players) Object.assign(route, { latencyMs, openingRoundTrips: 4 });
    await net.run(10);
    expect(guest.link.state).toBe("joined");
    guest.stick = { x: 0, y: 0 };
    guest.route.cut(1);
    await net.until(() => resumes(guest).length > 0, 40);
    await net.run(0.1);
    expect(resumes(guest)[0]!.copy).toBeDefined();
    await expectToSteer(net, guest);
    await expectAgreement(net, players);
  });

  it("is told that the room is gone, not that its code is wrong", async () => {
    const { net, players } = await launched(2);
    players[1].route.cut(1);
    net.room.close("shutdown");
    await net.run(3);
    expect(players[1].peer!.out).toBe("gone");
  });

  it("asks another peer when the first gives no copy", async () => {
    const { net, players } = await launched(3);
    withholdCopies(players[0]);
    players[2].route.cut(1);
    await net.run(11);
    expect(resumes(players[2])[0]!.copy).toBeDefined();
    await expectAgreement(net, players);
  });

  it("does not take a sandbox for the run", async () => {
    const { net, players } = await launched(3);
    const [host, , third] = players;
    const forged = (await core.start({ seed: host.run.setup.seed, sandbox: true })).snapshot();
    host.route.tamper = (text) => {
      const sent = JSON.parse(text);
      const handover = { ...sent.handover, bytes: forged.length };
      return sent.handover ? JSON.stringify({ ...sent, text: bytesToText(forged), handover }) : text;
    };
    third.route.cut(1);
    await net.until(() => resumes(third).length === 2 || third.run.setup.sandbox, 30);
    await net.run(1);
    expect(third.run.setup.sandbox).toBe(false);
    await expectAgreement(net, players);
  });

  it("does not return to a run that it quit while the line was down", async () => {
    const { net, players } = await launched(2);
    players[1].route.cut(2);
    players[1].peer!.finish();
    await net.run(5);
    expect(players[0].run.pilotIndexes).toEqual([0]);
  });
});

describe("a slow peer", () => {
  it("catches up after 4 s", async () => {
    const { net, players } = await launched(2);
    players[1].frozen = true;
    await net.run(4);
    players[1].frozen = false;
    expect(await net.until(() => isInStep(players[0], players[1]))).toBeLessThan(3);
    expect(resumes(players[1])).toEqual([]);
  });

  it("is dropped at 5 s behind, told why, and may come back", async () => {
    const { net, players } = await launched(2);
    const [, guest] = players;
    guest.frozen = true;
    expect(await net.until(() => guest.link.state === "returning")).toBeCloseTo(5, 0);
    expect(guest.link.reason).toBe("behind");
    guest.frozen = false;
    await net.run(3);
    await expectAgreement(net, players);
  });

  it("that never plays again is out for good, though it keeps coming back", async () => {
    const { net, players } = await launched(2);
    players[1].frozen = true;
    await net.run(100);
    expect(players[1].peer!.out).toBe("too-late");
  });
});
