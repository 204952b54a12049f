import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { networkInterfaces } from "node:os";
import { messageOf, ShardwakeError } from "../../base/error.ts";
import { warn } from "./output.ts";

export interface ListenOptions {
  host: string;
  port?: number;
}

const CAUSES: Record<string, string> = {
  EADDRINUSE: "the port is in use; choose another with --port",
  EACCES: "permission is denied; choose a port above 1023",
  EADDRNOTAVAIL: "this machine has no such address; check --host",
  ENOTFOUND: "there is no such host; check --host",
  EAI_AGAIN: "there is no such host; check --host",
};

/** Without a port it takes the usual one, or any free one if that is busy. Returns the port. */
export async function listen(server: Server, { host, port }: ListenOptions, usualPort: number): Promise<number> {
  try {
    await once(server.listen(port ?? usualPort, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (thrown) {
    const { code = "" } = thrown as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" && port === undefined) {
      warn(`port ${usualPort} is in use, so this is on another`);
      return listen(server, { host, port: 0 }, usualPort);
    }
    const cause = CAUSES[code] ?? messageOf(thrown);
    throw new ShardwakeError("BAD_ARGUMENT", `cannot listen on ${host}, port ${port ?? usualPort}: ${cause}`);
  }
}

/** The `host:port` pairs that reach a server. For one that listens everywhere, each of this machine's addresses. */
export function addressesOf(host: string, port: number): string[] {
  const own = Object.values(networkInterfaces()).flatMap((entries = []) => entries);
  const isEverywhere = host === "0.0.0.0" || host === "::";
  const hosts = isEverywhere ? own.filter(({ family }) => family === "IPv4").map(({ address }) => address) : [host];
  return hosts.map((name) => `${name.includes(":") ? `[${name}]` : name}:${port}`);
}
