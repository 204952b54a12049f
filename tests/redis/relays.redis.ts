import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { listen } from "../../host/node/cli/listen.ts";
import { serve } from "../host/node/cli-support.ts";
import { arrive, eventually, expectToPlayOn, pair } from "../host/node/relay/support.ts";

const RELAY = ["dist/host/node/main.js", "relay", "--port", "0"];
const PASSWORD = "only-for-this-test";

async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server, { host: "127.0.0.1", port: 0 }, 0);
  await once(server.close(), "close");
  return port;
}

async function startRedis() {
  const port = await freePort();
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

it("players who arrive at different processes meet in one room, and play on if Redis goes", async () => {
  const redis = await startRedis();
  const startRelay = (): Promise<string> => serve(process.execPath, [...RELAY, "--redis", redis.url]);
  const [one, other] = await Promise.all([startRelay(), startRelay()]);
  expect(other).not.toBe(one);
  const rooms = [await pair(one, other), await pair(other, one)];
  await Promise.all(rooms.map(expectToPlayOn));
  await redis.stop();
  await Promise.all(rooms.map(expectToPlayOn));
});

it("a relay whose Redis is gone still stops when asked, and tells its players", async () => {
  const redis = await startRedis();
  const relay = spawn(process.execPath, [...RELAY, "--redis", redis.url], { stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void relay.kill("SIGKILL"));
  const [url = ""] = /http:\S+/.exec(String(await once(relay.stdout, "data"))) ?? [];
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
