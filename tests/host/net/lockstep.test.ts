import { describe, expect, it } from "vitest";
import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { REROLL, SKIP } from "../../../host/content/card-id.ts";
import { internalsOf } from "../../../host/run/run.ts";
import { REFUND_KEY } from "../support.ts";
import { expectAgreement, launched, type Launch, type SimPlayer } from "./network.ts";
import type { PlayerOptions } from "./player.ts";

const answersOf = ({ run }: SimPlayer, seat: number): string[] =>
  run.summary().timeline.flatMap(({ pilot, picked }) => (pilot === seat ? [picked] : []));

/** The second pilot's first offer is open on both devices, and nobody answers it. */
async function atGuestsOffer(pilots: number | PlayerOptions[] = 2, launch?: Launch) {
  const { net, players } = await launched(pilots, launch);
  const [host, guest] = players;
  guest.answer = undefined;
  await net.until(() => players.every(({ run }) => run.offer()?.pilot === 1));
  return { net, host, guest, players };
}

describe("a launch", () => {
  it("gives each pilot its own ship and shop", async () => {
    const { players } = await launched([
      { shop: { "levelup-reroll": 1 } },
      { ship: "wasp", shop: { "levelup-reroll": 3 } },
    ]);
    for (const { run } of players) {
      expect([0, 1].map((seat) => run.pilot(seat).ship)).toEqual(["kestrel", "wasp"]);
      expect([0, 1].map((seat) => run.actionState(seat).rerollsMax)).toEqual([1, 3]);
      expect(run.setup).toMatchObject({ mode: "survival", sandbox: false });
    }
  });

  it("is not spoiled by a pilot who claims a ship or shop that does not exist", async () => {
    const { net, players } = await launched([{}, { ship: "barge", shop: { "levelup-reroll": 99, laser: 1 } }]);
    expect(players[0].run.pilot(1).ship).toBe(defaultBible.ships[0]!.id);
    expect(players[0].run.actionState(1).rerollsMax).toBe(3);
    await expectAgreement(net, players);
  });

  it("takes the host's core tunables as commands, and its shop magnitudes as content", async () => {
    const overlay = { [REFUND_KEY]: 0.5, "meta_upgrades.levelup-reroll.magnitude": 2 };
    const { net, players } = await launched([{}, { shop: { "levelup-reroll": 2 } }], { overlay });
    const { run } = players[1];
    expect(run.actionState(1)).toMatchObject({ skipPct: 50, rerollsMax: 4 });
    expect(JSON.parse(run.replay()).commands).toContainEqual({
      tick: 0,
      type: "setTunable",
      key: REFUND_KEY,
      value: 0.5,
    });
    await expectAgreement(net, players);
  });

  it("fails with its cause when the host's tunables are bad", async () => {
    const { net, players } = await launched(2);
    for (const { peer, link } of players) {
      peer!.finish();
      link.changeProfile({ ready: true });
    }
    await net.run(0.5);
    players[0].link.send({ type: "launch", overlay: { [REFUND_KEY]: 7 } });
    await net.run(0.5);
    expect(players[1].peer).toMatchObject({ out: "no-start", fault: { message: expect.stringContaining(REFUND_KEY) } });
  });
});

describe("turns", () => {
  it("repeat a stick that is late, and wait for nobody", async () => {
    const { net, players } = await launched(2);
    const [host, guest] = players;
    host.stick = guest.stick = { x: 1, y: 0 };
    await net.run(0.5);
    const before = { x: host.run.pilot(1).x, turn: host.match.turn };
    guest.route.stall(1);
    guest.stick = { x: -1, y: 0 };
    await net.run(1);
    expect(host.match.turn - before.turn).toBe(20);
    expect(host.run.pilot(1).x - before.x).toBeCloseTo(
      defaultBible.rules.pilot_speed_px_per_s * host.run.pilot(1).stats.speed!,
      0,
    );
    await expectAgreement(net, players);
  });

  it("carry each pilot's own aim, and one that does not exist changes nothing", async () => {
    const { net, players } = await launched(2);
    players[1].peer!.aim("crowd");
    players[0].peer!.aim("sideways");
    await net.run(0.3);
    for (const { run } of players) expect([0, 1].map((seat) => run.pilot(seat).aim)).toEqual(["nearest", "crowd"]);
    await expectAgreement(net, players);
  });

  it("carry a core tunable from the host, and from nobody else", async () => {
    const { net, players } = await launched(2);
    players[0].peer!.tune(REFUND_KEY, 0.75);
    await net.run(0.3);
    players[1].peer!.tune(REFUND_KEY, 1);
    await net.run(0.3);
    expect(players.map(({ run }) => internalsOf(run).tunable(REFUND_KEY))).toEqual([0.75, 0.75]);
  });

  it("cost a player of a full room under 10 kB a second, with 60 bytes of headers on each message", async () => {
    const { net, players } = await launched(4);
    const before = players[0].route.bytes;
    await net.run(10);
    const headersPerSecond = 60 * 43;
    expect((players[0].route.bytes - before) / 10 + headersPerSecond).toBeLessThan(10_000);
  });
});

describe("an offer", () => {
  it("takes a reroll and a skip once each, however often they are sent, on that pilot's own budget", async () => {
    const { net, host, guest, players } = await atGuestsOffer([
      { shop: { "levelup-reroll": 1 } },
      { shop: { "levelup-reroll": 3 } },
    ]);
    for (const id of [REROLL, SKIP]) {
      guest.choose(id);
      guest.choose(id);
      await net.run(0.5);
    }
    expect(answersOf(host, 1)).toEqual([REROLL, SKIP]);
    expect([0, 1].map((seat) => host.run.actionState(seat).rerollsLeft)).toEqual([1, 2]);
    await expectAgreement(net, players);
  });

  it("cannot be answered by another pilot, rerolled without a budget, or answered with a card that is not in it", async () => {
    const { net, host, guest } = await atGuestsOffer();
    const offer = host.run.offer()!;
    host.link.send({ type: "choose", id: offer.ids[0]!, serial: offer.serial });
    for (const id of [REROLL, "evolve:blaster", "no-such-card"]) guest.choose(id);
    await net.run(1);
    expect([host.run.offer(), guest.run.offer()]).toEqual([offer, offer]);
  });

  it("takes the best card after 20 s, which a reroll does not restart", async () => {
    const { net, host, guest } = await atGuestsOffer([{}, { shop: { "levelup-reroll": 1 } }]);
    await net.run(15);
    guest.choose(REROLL);
    await net.run(1);
    const [best] = host.run.rankUpgrades(host.run.offer()!.ids);
    expect(host.match.offerSecondsLeft).toBeLessThanOrEqual(5);
    expect(await net.until(() => answersOf(host, 1).length > 1)).toBeCloseTo(4, 0);
    expect(answersOf(host, 1)).toEqual([REROLL, best]);
  });

  it("takes the best card at once when its pilot drops", async () => {
    const { net, host, guest } = await atGuestsOffer();
    const [best] = host.run.rankUpgrades(host.run.offer()!.ids);
    guest.route.cut(30);
    await net.run(0.25);
    expect(answersOf(host, 1)[0]).toBe(best);
  });

  it.each([
    ["crystals", 0.5],
    ["reactions", 0],
  ] as const)("in %s is followed by %d s of READY, counted in turns", async (ruleset, seconds) => {
    const { net, host, guest } = await atGuestsOffer(2, { ruleset });
    const { tick } = host.run;
    guest.answer = (offer) => offer.ids[0]!;
    await net.until(() => !host.run.offer());
    const held = await net.until(() => host.run.tick > tick);
    expect(held * TICKS_PER_SECOND).toBeCloseTo(seconds * TICKS_PER_SECOND, -0.5);
  });
});

describe("the end of a run", () => {
  it("is the same for all, and the room can launch another", async () => {
    const { net, players } = await launched(2);
    const [host, guest] = players;
    host.stick = guest.stick = { x: 0, y: 0 };
    await net.until(() => players.every(({ match }) => match.over), 900);
    await expectAgreement(net, players);
    expect(guest.run.replay()).toBe(host.run.replay());
    expect(guest.peer!.out).toBeUndefined();

    const { seed } = host.run.setup;
    guest.link.changeProfile({ ready: true });
    await net.run(0.2);
    host.link.send({ type: "launch", overlay: {} });
    await net.run(1);
    expect(guest.run.status).toBe("running");
    expect(guest.run.setup.seed).not.toBe(seed);
  });
});
