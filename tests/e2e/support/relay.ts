import { listen } from "../../../host/node/cli/listen.ts";
import { createRelay } from "../../../host/node/relay/server.ts";
import { createSiteServer } from "../../../host/node/site-server.ts";
import { SITE_DIR } from "./site.ts";

/** A software renderer may need seconds for a few presses, and the relay's 5 s and 20 s must not run out on it. */
const CLOCK_RATE = 0.25;

export interface TestRelay {
  /** Ends in a slash. */
  readonly url: string;
  nowMs(): number;
  /** Moves the relay's clock on. */
  skip(ms: number): void;
  stop(): Promise<void>;
}

/** The real relay with the built game, on a clock that the test can push. */
export async function serveRelay(): Promise<TestRelay> {
  let skippedMs = 0;
  const nowMs = (): number => performance.now() * CLOCK_RATE + skippedMs;
  const server = await createSiteServer(SITE_DIR);
  const relay = await createRelay(server, { maxRooms: 4, nowMs, warn: console.warn });
  const port = await listen(server, { host: "127.0.0.1", port: 0 }, 0);
  await relay.open();
  return { url: `http://127.0.0.1:${port}/`, nowMs, skip: (ms) => void (skippedMs += ms), stop: () => relay.close() };
}
