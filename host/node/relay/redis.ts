import { once } from "node:events";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";

const PATIENCE_MS = 5000;

/** Colyseus's presence and driver on one Redis. */
export interface SharedRedis {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  isUp(): boolean;
  /** Calls back as each of the connections comes back from an outage. */
  onReturn(listener: () => void): void;
}

/** Rejects if it cannot be reached now; later outages are waited out. */
export async function connectRedis(url: string, warn: (message: string) => void): Promise<SharedRedis> {
  const [presence, driver] = [new RedisPresence(url), new RedisDriver(url)];
  // Neither class says how its connections are doing, so this reaches for them.
  const commands = presence["pub"];
  const clients: (typeof commands)[] = [commands, presence["sub"], driver["_client"]];
  for (const client of clients) {
    client.on("error", () => undefined);
    // A command that gave up would be an unhandled rejection inside Colyseus, and end the runs of every room.
    Object.assign(client.options, { maxRetriesPerRequest: null });
  }
  try {
    await Promise.all(clients.map((client) => once(client, "ready", { signal: AbortSignal.timeout(PATIENCE_MS) })));
  } catch (thrown) {
    for (const client of clients) client.disconnect();
    throw (thrown as Error).name === "AbortError" ? new Error("it does not answer") : thrown;
  }
  const watch = (): void =>
    void commands.once("reconnecting", () => {
      warn("Redis is gone; runs go on, but nobody can join until it is back");
      commands.once("ready", watch);
    });
  watch();
  return {
    presence,
    driver,
    isUp: () => clients.every(({ status }) => status === "ready"),
    onReturn: (listener) => clients.forEach((client) => client.on("ready", listener)),
  };
}
