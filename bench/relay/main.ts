// `npm run bench:relay`: one relay process under full rooms of bots, all on loopback, for a bounded time.
import { fork } from "node:child_process";
import { on } from "node:events";
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { MAX_PILOTS } from "../../assembly/abi.ts";
import { TURN_MS } from "../../host/net/timing.ts";
import { wholeNumber } from "../../host/node/cli/options.ts";
import { table } from "../../host/node/cli/output.ts";
import { Bot, type Tally } from "./bot.ts";
import type { Reading } from "./serve.ts";

const PATIENCE_MS = 20_000;
const ROOMS_AT_ONCE = 25;
const WARM_UP_MS = 3000;
/** IPv4 and TCP with timestamps, taking each message as a packet of its own. */
const HEADER_BYTES = 52;
const HEADINGS = ["rooms", "CPU", "rooms/core", "memory", "delay p50", "p99", "down", "up", "with headers", "dropped"];

const { rooms: mostRooms, seconds } = new Command("bench:relay")
  .option("--rooms <number>", "the most rooms; a quarter and a half are measured too", wholeNumber(4, 1000), 200)
  .option("--seconds <number>", "how long each step is measured", wholeNumber(1, 60), 8)
  .parse()
  .opts<{ rooms: number; seconds: number }>();

const relay = fork(new URL("serve.ts", import.meta.url));

/** Colyseus loads @pm2/io where it is installed, and that talks to the parent too. */
async function nextReading(): Promise<Reading> {
  for await (const [message] of on(relay, "message", { signal: AbortSignal.timeout(PATIENCE_MS) })) {
    if ("cpuMs" in message) return message;
  }
  throw new Error("The relay gave no reading.");
}

const url = `http://127.0.0.1:${(await nextReading()).port}/`;
const tally: Tally = { delaysMs: [], messages: 0 };
const bots: Bot[] = [];

async function until(reached: () => unknown): Promise<void> {
  const deadlineMs = performance.now() + PATIENCE_MS;
  while (!reached()) {
    if (performance.now() > deadlineMs) throw new Error("The relay did not let a room start.");
    await sleep(20);
  }
}

async function openRoom(): Promise<void> {
  const host = new Bot(url, undefined, tally);
  await until(() => host.link.lobby);
  const guests = Array.from({ length: MAX_PILOTS - 1 }, () => new Bot(url, host.link.ticket.code, tally));
  await until(() => host.link.lobby?.members.length === MAX_PILOTS);
  host.link.send({ type: "launch", overlay: {} });
  for (const bot of [host, ...guests]) {
    bots.push(bot);
    // Real players do not steer in step with the relay's clock.
    setTimeout(() => setInterval(() => bot.steer(), TURN_MS), Math.random() * TURN_MS);
  }
}

async function read(): Promise<Reading & { atMs: number }> {
  relay.send("read");
  return { ...(await nextReading()), atMs: performance.now() };
}

async function measure(rooms: number): Promise<(string | number)[]> {
  console.error(`Measuring ${rooms} rooms...`);
  for (let open = bots.length / MAX_PILOTS; open < rooms; open += ROOMS_AT_ONCE) {
    await Promise.all(Array.from({ length: Math.min(ROOMS_AT_ONCE, rooms - open) }, openRoom));
  }
  await sleep(WARM_UP_MS);
  const before = await read();
  Object.assign(tally, { delaysMs: [], messages: 0 });
  await sleep(seconds * 1000);
  const after = await read();
  const grown = (key: keyof typeof after): number => after[key] - before[key];
  const cores = grown("cpuMs") / grown("atMs");
  const delays = tally.delaysMs.sort((a, b) => a - b);
  const delay = (share: number): string => `${delays[Math.floor(share * delays.length)]?.toFixed(0)} ms`;
  const rate = (bytes: number): string => `${(bytes / bots.length / grown("atMs")).toFixed(1)} kB/s`;
  const [down, up] = [grown("bytesOut"), grown("bytesIn")];
  return [
    ...[
      rooms,
      `${(cores * 100).toFixed(0)}%`,
      Math.round(rooms / cores),
      `${(after.residentBytes / 1e6).toFixed(0)} MB`,
    ],
    ...[delay(0.5), delay(0.99), rate(down), rate(up), rate(down + up + tally.messages * HEADER_BYTES)],
    bots.filter(({ link }) => link.state !== "joined").length,
  ];
}

const rows = [];
for (const share of [0.25, 0.5, 1]) rows.push(await measure(Math.round(mostRooms * share)));
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
console.log(table([HEADINGS, ...rows]).join("\n"));
console.log("Rooms have four players. Delay is from sending a stick to getting its turn. Rates are for one player.");
// The relay ends with its parent.
process.exit();
