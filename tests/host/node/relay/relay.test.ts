import { createServer } from "node:http";
import { Client, type Room } from "colyseus.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { MAX_MESSAGE_BYTES } from "../../../../host/net/client-messages.ts";
import { CHANNEL, ROOM_NAME } from "../../../../host/net/transport.ts";
import { listen } from "../../../../host/node/cli/listen.ts";
import { ADDRESS_RATES } from "../../../../host/node/relay/admission-limits.ts";
import { createRelay, type RelayOptions } from "../../../../host/node/relay/server.ts";
import { serve, shardwake } from "../cli-support.ts";
import { arrive, eventually, expectToPlayOn, pair } from "./support.ts";

const WS_TOO_LARGE = 1009;
/** Limits that time does not refill, so that a slow machine counts the same. */
const fixed = (burst: number) => ({ burst, perSecond: 0 });

async function startRelay(options: Partial<RelayOptions> = {}) {
  const server = createServer();
  const relay = await createRelay(server, { maxRooms: 10, warn: console.warn, ...options });
  const url = `http://127.0.0.1:${await listen(server, { host: "127.0.0.1", port: 0 }, 0)}/`;
  await relay.open();
  onTestFinished(() => relay.close());
  return { url, relay };
}

async function post(url: string, path: string, init: RequestInit = {}): Promise<number> {
  return (await fetch(`${url}matchmake/${path}`, { method: "POST", body: "{}", ...init })).status;
}

const otherCode = (code = ""): string => (code.startsWith("0") ? "1" : "0") + code.slice(1);

describe("a relay", () => {
  it("lets two players meet by a code and play, and one come back on a new socket", async () => {
    const { url } = await startRelay();
    const [host, guest] = await pair(url);
    expect(host.link.ticket.code).toMatch(/^\d{8}$/);
    await expectToPlayOn([host, guest]);
    guest.link.advance(performance.now());
    guest.link.advance(performance.now() + 10_000);
    await eventually(() => guest.heard.some((message) => message.type === "resume" && message.copy)).toBe(true);
    await expectToPlayOn([host, guest]);
  });

  it("tells a release-1 page that it is another version, in words that the page knows", async () => {
    const room = await new Client((await startRelay()).url).create(ROOM_NAME);
    const hello = {
      type: "hello",
      protocol: 1,
      rulesVersion: 1,
      contentHash: "0",
      name: "Ion",
      ship: "wasp",
      ready: false,
      shop: {},
    };
    const answer = new Promise<Uint8Array>((resolve) => room.onMessage(CHANNEL, resolve));
    room.sendBytes(CHANNEL, new TextEncoder().encode(JSON.stringify(hello)));
    expect(new TextDecoder().decode(await answer)).toBe('{"type":"bye","reason":"protocol"}');
  });

  it("tells its players when it shuts down", async () => {
    const { url, relay } = await startRelay();
    const { link } = await arrive(url);
    await relay.close();
    await eventually(() => link.reason).toBe("shutdown");
  });
});

describe("while another room plays on, a relay refuses", () => {
  it("every way in but a room's code", async () => {
    const { url } = await startRelay();
    const playing = await pair(url);
    const { code } = playing[0].link.ticket;
    expect((await arrive(url, otherCode(code))).link.reason).toBe("no-room");
    for (const path of [`join/${ROOM_NAME}`, `joinOrCreate/${ROOM_NAME}`, `reconnect/${code}`, "create/other"]) {
      expect(await post(url, path)).toBe(400);
    }
    expect(await post(url, ROOM_NAME, { method: "GET", body: null })).toBe(400);
    expect(await post(url, `joinById/${code}`, { body: JSON.stringify({ padding: "x".repeat(1000) }) })).toBe(400);
    const unreserved = {
      room: { name: ROOM_NAME, roomId: code!, processId: "p", clients: 0, maxClients: 4 },
      sessionId: "s",
    };
    await expect(new Client(url).consumeSeatReservation(unreserved)).rejects.toThrow("seat reservation");
    await expectToPlayOn(playing);
  });

  it("oversized, malformed and too frequent messages", async () => {
    const { url } = await startRelay();
    const playing = await pair(url);
    const misdeeds: Record<string, (room: Room) => void> = {
      oversized: (room) => room.sendBytes(CHANNEL, new Uint8Array(MAX_MESSAGE_BYTES + 1)),
      "not JSON": (room) => room.sendBytes(CHANNEL, Uint8Array.of(0xff, 0)),
      "another channel": (room) => room.send("constructor", {}),
      empty: (room) => room.connection.send(new Uint8Array()),
    };
    const endings: Record<string, unknown> = {};
    for (const [name, misdeed] of Object.entries(misdeeds)) {
      const room = await new Client(url).joinById(playing[0].link.ticket.code!);
      room.onMessage(CHANNEL, (bytes) => (endings[name] = JSON.parse(new TextDecoder().decode(bytes)).reason));
      misdeed(room);
      const closeCode = await new Promise((resolve) => room.onLeave(resolve));
      endings[name] ??= closeCode;
    }
    expect(Object.values(endings)).toEqual([WS_TOO_LARGE, "malformed", "malformed", "malformed"]);

    const { link } = await arrive(url);
    for (let count = 0; count < 1000; count++) link.changeProfile({ ready: true });
    await eventually(() => link.reason).toBe("flood");
    await expectToPlayOn(playing);
  });

  it("more rooms than it holds, until one closes", async () => {
    const { url } = await startRelay({ maxRooms: 2, limits: { ...ADDRESS_RATES, newRooms: fixed(5000) } });
    const playing = await pair(url);
    const second = await arrive(url);
    expect((await arrive(url)).link.reason).toBe("busy");
    second.link.leave();
    await eventually(async () => (await arrive(url)).link.state).toBe("joined");
    await expectToPlayOn(playing);
  });

  it("too many rooms or wrong codes from one address, whatever address it claims", async () => {
    const { url } = await startRelay({ limits: { ...ADDRESS_RATES, newRooms: fixed(1), wrongCodes: fixed(3) } });
    const playing = await pair(url);
    const { code } = playing[0].link.ticket;
    expect((await arrive(url)).link.reason).toBe("too-often");
    const guess = (_: unknown, at: number): Promise<number> =>
      post(url, `joinById/${otherCode(code)}`, { headers: { "X-Forwarded-For": `client-${at}` } });
    expect((await Promise.all(Array.from({ length: 5 }, guess))).sort()).toEqual([404, 404, 404, 429, 429]);
    // Or the answer would still tell a right guess from a wrong one.
    expect(await post(url, `joinById/${code}`)).toBe(429);
    await expectToPlayOn(playing);
  });
});

it("behind a proxy, counts each client by the address that the proxy saw", async () => {
  const { url } = await startRelay({ trustProxy: true, limits: { ...ADDRESS_RATES, wrongCodes: fixed(1) } });
  const guess = (chain: string): Promise<number> =>
    post(url, "joinById/12345678", { headers: { "X-Forwarded-For": chain } });
  expect([await guess("a"), await guess("claimed, a"), await guess("b")]).toEqual([404, 429, 404]);
});

describe("shardwake relay", () => {
  it("serves the game and the relay from the built package, on loopback", async () => {
    const url = await serve(["dist/host/node/main.js", "relay", "--port", "0"]);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toContain("<title>Shardwake");
    await expectToPlayOn(await pair(url));
  });

  it.each([
    [["--redis", "user:secret@somewhere"], "--redis takes a URL"],
    [["--public-address", "https://example.org"], "no scheme"],
    [["--max-rooms", "0"], "a whole number from 1"],
  ])("refuses %j in one message", async (args, cause) => {
    const { code, err } = await shardwake("relay", "--port", "0", ...args);
    expect(code).toBe(2);
    expect(err).toContain(cause);
    expect(err).not.toContain("secret");
  });
});
