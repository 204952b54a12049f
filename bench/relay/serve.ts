// The relay under measurement, in a process of its own. It answers each message from its parent with a reading.
import { createServer } from "node:http";
import type { Socket } from "node:net";
import { listen } from "../../host/node/cli/listen.ts";
import { createRelay } from "../../host/node/relay/server.ts";

export interface Reading {
  readonly port: number;
  readonly cpuMs: number;
  readonly residentBytes: number;
  /** Through its sockets, with the WebSocket framing. */
  readonly bytesIn: number;
  readonly bytesOut: number;
}

/** Every client comes from one address. */
const OPEN = { burst: 1e6, perSecond: 0 };

const sockets = new Set<Socket>();
const server = createServer().on("connection", (socket) => sockets.add(socket));
const limits = { newRooms: OPEN, joins: OPEN, wrongCodes: OPEN };
const relay = await createRelay(server, { maxRooms: Infinity, limits, warn: console.error });
const port = await listen(server, { host: "127.0.0.1", port: 0 }, 0);
await relay.open();

function report(): void {
  const { user, system } = process.cpuUsage();
  const total = (key: "bytesRead" | "bytesWritten"): number => [...sockets].reduce((sum, one) => sum + one[key], 0);
  const bytes = { bytesIn: total("bytesRead"), bytesOut: total("bytesWritten") };
  process.send?.({ port, cpuMs: (user + system) / 1000, residentBytes: process.memoryUsage.rss(), ...bytes });
}

process.on("message", report).on("disconnect", () => process.exit());
report();
