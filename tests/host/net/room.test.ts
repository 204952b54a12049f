import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  MAX_MESSAGE_BYTES,
  plainName,
  PROTOCOL_VERSION,
  readClientMessage,
} from "../../../host/net/client-messages.ts";
import { readCode } from "../../../host/net/code.ts";
import { expectAgreement, launched, Network } from "./network.ts";
import { GAME } from "./player.ts";
import { patience, runs } from "../../fuzzing.ts";

async function lobbyOf(count: number) {
  const net = new Network();
  for (let at = 0; at < count; at++) await net.join({ name: `P${at}` });
  return { net, host: net.players[0]!, guest: net.players[1]! };
}

describe("joining", () => {
  it.each([
    ["rules", { ...GAME, rulesVersion: GAME.rulesVersion + 1 }],
    ["content", { ...GAME, contentHash: "0123456789abcdef" }],
  ])("is refused to a game with other %s", async (reason, game) => {
    const { net } = await lobbyOf(1);
    expect((await net.join({ game })).link).toMatchObject({ state: "closed", reason });
  });

  it("is refused to another version of the protocol, whatever its hello looks like", () => {
    expect(readClientMessage('{"type":"hello","protocol":1,"pilots":[]}')).toBe("protocol");
  });

  it("is refused to a fifth player, unless someone in the lobby is away", async () => {
    const { net, guest } = await lobbyOf(4);
    expect((await net.join()).link.reason).toBe("full");
    net.kill(guest);
    expect((await net.join({ name: "P4" })).link.lobby!.members.map(({ name }) => name)).toEqual([
      "P0",
      "P2",
      "P3",
      "P4",
    ]);
  });

  it.each([
    ["4821 0937", "48210937"],
    ["https://example.org/game/?tv&room=00210937#top", "00210937"],
    ["4821093", undefined],
    ["4821093x", undefined],
  ])("reads the code in %j", (text, code) => {
    expect(readCode(text)).toBe(code);
  });
});

describe("the lobby", () => {
  it("takes rules and a launch from the host only", async () => {
    const { net, host, guest } = await lobbyOf(2);
    guest.link.send({ type: "rules", ruleset: "reactions", difficulty: "hard" });
    guest.link.send({ type: "launch", overlay: {} });
    await net.run(0.5);
    expect(host.link.lobby).toMatchObject({ ruleset: "crystals", difficulty: "normal" });
    expect(host.peer).toBeUndefined();
  });

  it("launches without a pilot who is not ready, but never alone", async () => {
    const { net, host, guest } = await lobbyOf(2);
    guest.link.changeProfile({ ready: false });
    await net.run(0.2);
    host.link.send({ type: "launch", overlay: {} });
    const third = await net.join();
    expect(host.peer).toBeUndefined();
    host.link.send({ type: "launch", overlay: {} });
    await net.run(0.5);
    expect([host.seat, guest.seat, third.seat]).toEqual([0, -1, 1]);
  });

  it("gets a new host when the first leaves", async () => {
    const { net, host, guest } = await lobbyOf(3);
    host.link.leave();
    await net.run(0.2);
    expect(guest.link.lobby).toMatchObject({ you: 0, host: 0 });
  });

  it("launches each pilot with what it has bought since it joined", async () => {
    const { net, host, guest } = await lobbyOf(2);
    guest.link.changeProfile({ shop: { "levelup-reroll": 2 } });
    await net.run(0.2);
    host.link.send({ type: "launch", overlay: {} });
    await net.run(0.5);
    expect(host.run.actionState(1).rerollsMax).toBe(2);
  });

  it("passes over a host who keeps two ready pilots waiting, until that host is heard from", async () => {
    const { net, host, guest } = await lobbyOf(4);
    const third = net.players[2]!;
    guest.link.changeProfile({ ready: false });
    await net.run(20);
    host.link.send({ type: "rules", ruleset: "reactions", difficulty: "normal" });
    expect(await net.until(() => third.link.lobby!.host === 2)).toBeCloseTo(31, -0.5);
    third.link.send({ type: "launch", overlay: {} });
    await net.run(0.5);
    expect(host.link.lobby!.members.map(({ state }) => state)).toEqual(["idle", "idle", "flying", "flying"]);
    host.link.changeProfile({});
    await net.run(0.2);
    expect(host.link.lobby).toMatchObject({ you: 0, host: 0 });
  });

  it("waits for a host whom only one pilot is waiting for", async () => {
    const { net, guest } = await lobbyOf(2);
    await net.run(60);
    expect(guest.link.lobby!.host).toBe(0);
  });

  it("is still the host's after five minutes in another app, where its page slept", async () => {
    const { net, host } = await lobbyOf(1);
    host.route.cut(300);
    await net.run(2);
    net.players = [];
    await net.run(200);
    const friend = await net.join();
    await net.run(100);
    net.players.push(host);
    await net.run(2);
    expect([host.link.state, friend.link.lobby]).toMatchObject(["joined", { you: 1, host: 0 }]);
  });

  it("outlives its only member's line by ten minutes, and no longer", async () => {
    const { net, host } = await lobbyOf(1);
    net.kill(host);
    expect(await net.until(() => net.room.spent, 700)).toBeCloseTo(601, -0.5);
  });

  it("closes when nobody comes, and after half an hour without a run", async () => {
    const empty = new Network();
    await empty.until(() => empty.room.spent, 20);
    const { net, host } = await lobbyOf(1);
    net.room.advance(31 * 60_000);
    await net.run(0.2);
    expect(host.link.reason).toBe("idle");
  });
});

describe("names", () => {
  it.each([
    ["  Ada \n Lo\u0000", "Ada Lo"],
    ["\u202eevil\u200b", "evil"],
    ["<b>bold</b>", "<b>bold</b>"],
    ["Zoe\u0308\u0301\u0302", "Zoë"],
    ["🚀".repeat(20), "🚀".repeat(12)],
    ["\u001b", "Pilot"],
  ])("%j is %j", (given, plain) => {
    expect(plainName(given)).toBe(plain);
  });

  it("reach the others as plain text", async () => {
    const { net, host } = await lobbyOf(1);
    await net.join({ name: "a\u202eb\nc" });
    expect(host.link.lobby!.members[1]!.name).toBe("abc");
  });
});

describe("a client is put out, and the run goes on,", () => {
  it.each([
    ["for choosing in another pilot's name", { type: "choose", pilot: 0, id: "#skip", serial: 1 }],
    ["for steering in another pilot's name", { type: "stick", pilot: 0, x: 1, y: 1, at: 1, played: 0 }],
    ["for a sandbox command", { type: "grantXp", pilot: 2, amount: 1000 }],
    ["for removing a pilot", { type: "leave", pilot: 0 }],
    [
      "for a turn of its own making",
      { type: "turn", turn: 0, sticks: [], orders: [{ type: "setInvulnerable", on: true }] },
    ],
    ["for a stick out of range", { type: "stick", x: 128, y: 0, at: 1, played: 0 }],
    ["for an oversized message", { type: "profile", name: "x".repeat(MAX_MESSAGE_BYTES), ship: "wasp", ready: true }],
    ["for a message that is no object", [[]]],
  ])("%s", async (_, message) => {
    const { net, players } = await launched(3);
    players[2].route.tamper = () => JSON.stringify(message);
    await net.run(0.5);
    expect(players[2].link.reason).toBe("malformed");
    expect(players[0].run.pilotIndexes).toEqual([0, 1]);
    await expectAgreement(net, players.slice(0, 2));
  });

  it("for a flood", async () => {
    const { net, players } = await launched(3);
    for (let count = 0; count < 1000; count++) players[2].link.send({ type: "choose", id: "#skip", serial: count });
    await net.run(0.1);
    expect(players[2].link.reason).toBe("flood");
    await expectAgreement(net, players.slice(0, 2));
  });
});

describe("a connection", () => {
  it("that says anything before hello, or nothing at all, is closed", async () => {
    const { net, host } = await lobbyOf(1);
    const heard: string[][] = [[], []];
    const [rude] = heard.map((texts) =>
      host.route.dial(undefined, { opened() {}, closed() {}, heard: (text) => texts.push(JSON.parse(text).reason) }),
    );
    rude!.send('{"type":"launch","overlay":{}}');
    await net.run(20);
    expect(heard).toEqual([["malformed"], ["lost"]]);
  });

  it("cannot make the reader throw", patience, () => {
    const types = fc.constantFrom("hello", "stick", "check", "piece", "launch", "__proto__");
    const shaped = fc
      .tuple(types, fc.object())
      .map(([type, rest]) => JSON.stringify({ ...rest, type, protocol: PROTOCOL_VERSION }));
    const isRefused = (text: string): boolean => typeof readClientMessage(text) === "string";
    fc.assert(fc.property(fc.oneof(fc.string(), fc.json(), shaped), isRefused), runs(500));
  });
});
