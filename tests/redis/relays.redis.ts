import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { listen } from "../../host/node/cli/listen.ts";
import { arrive, eventually, expectToPlayOn, pair } from "../host/node/relay/support.ts";

const RELAY = ["dist/host/node/main.js", "relay", "--port", "0"];
const PASSWORD = "only-for-this-test";

async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server, { host: "127.0.0.1", port: 0 }, 0);
  await once(server.close(), "close");
  return port;
}

async function startRedis(givenPort?: number) {
  const port = givenPort ?? (await freePort());
  const settings = ["--bind", "127.0.0.1", "--port", String(port), "--requirepass", PASSWORD, "--save", ""];
  const child = spawn("redis-server", settings, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit").catch(() => Promise.reject(new Error("These tests need redis-server installed.")));
  const stop = (): Promise<unknown> => (child.kill(), ended);
  onTestFinished(async () => void (await stop()));
  await new Promise((resolve, reject) => {
    ended.then(() => reject(new Error("redis-server ended before it was ready")), reject);
    child.stdout.on("data", (text: Buffer) => text.includes("Ready to accept connections") && resolve(undefined));
  });
  return { port, url: `redis://:${PASSWORD}@127.0.0.1:${port}`, stop };
}

async function startRelay(redisUrl: string, ...flags: string[]) {
  const child = spawn(process.execPath, [...RELAY, "--redis", redisUrl, ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [url = ""] = /http:\S+/.exec(String(await once(child.stdout, "data"))) ?? [];
  return { url, child };
}

it("players who arrive at different processes meet in one room, and play on if Redis goes", async () => {
  const redis = await startRedis();
  const [{ url: one }, { url: other }] = await Promise.all([startRelay(redis.url), startRelay(redis.url)]);
  expect(other).not.toBe(one);
  const rooms = [await pair(one, other), await pair(other, one)];
  await Promise.all(rooms.map(expectToPlayOn));
  await redis.stop();
  await Promise.all(rooms.map(expectToPlayOn));
});

it("a live room is found through any process after Redis has restarted empty", async () => {
  const redis = await startRedis();
  const relays = await Promise.all([startRelay(redis.url), startRelay(redis.url)]);
  const { code } = (await arrive(relays[0].url)).link.ticket;
  await redis.stop();
  const arriving = Promise.all(relays.map(({ url }) => arrive(url, code)));
  await startRedis(redis.port);
  expect((await arriving).map(({ link }) => link.state)).toEqual(["joined", "joined"]);
});

it("rooms are refused only when every process is full", async () => {
  const redis = await startRedis();
  const [small] = await Promise.all(["1", "5"].map((rooms) => startRelay(redis.url, "--max-rooms", rooms)));
  const reasons = [];
  for (let room = 0; room < 7; room++) reasons.push((await arrive(small!.url)).link.reason);
  expect(reasons).toEqual([...Array<undefined>(6), "busy"]);
});

it("the players of a process that was killed are told that their room is gone, and new rooms go elsewhere", async () => {
  const redis = await startRedis();
  const [doomed, other] = await Promise.all([startRelay(redis.url), startRelay(redis.url, "--max-rooms", "1")]);
  const players = await pair(other.url);
  doomed.child.kill("SIGKILL");
  await eventually(() => players.map(({ peer }) => peer!.out)).toEqual(["gone", "gone"]);
  expect((await arrive(other.url)).link.state).toBe("joined");
});

it("a relay whose Redis is gone still stops when asked, and tells its players", async () => {
  const redis = await startRedis();
  const { url, child: relay } = await startRelay(redis.url);
  const { link } = await arrive(url);
  await redis.stop();
  relay.kill();
  expect(await once(relay, "exit")).toEqual([0, null]);
  await eventually(() => link.reason).toBe("shutdown");
});

it("a Redis that refuses the relay gives one message, without the password", async () => {
  const { port } = await startRedis();
  const url = `redis://:mistaken@127.0.0.1:${port}`;
  const { status, stderr } = spawnSync(process.execPath, [...RELAY, "--redis", url], {
    encoding: "utf8",
    timeout: 60_000,
  });
  expect(stderr.trim().split("\n")).toEqual([
    expect.stringContaining(`cannot use Redis at 127.0.0.1:${port}: WRONGPASS`),
  ]);
  expect(stderr).not.toContain("mistaken");
  expect(status).toBe(2);
});
