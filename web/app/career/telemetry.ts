// Delivers telemetry for a player who has opted in, to the endpoint that the site's owner has put in the page.
import { Delivery, FIRST_RETRY_MS } from "../../../host/telemetry/delivery.ts";
import type { CareerStorage } from "../../storage/index.ts";

const POST_TIMEOUT_MS = 30_000;

/** From `<meta name="shardwake-telemetry" content="...">`. The game ships without one. */
export function telemetryEndpoint(): URL | undefined {
  const address = document.querySelector<HTMLMetaElement>('meta[name="shardwake-telemetry"]')?.content.trim();
  try {
    const url = address ? new URL(address, document.baseURI) : undefined;
    return url && /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

async function post(endpoint: URL, body: string): Promise<number> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), POST_TIMEOUT_MS);
  // A redirect would take the data to a host that the player was never shown.
  const privately = { credentials: "omit", referrerPolicy: "no-referrer", redirect: "error" } as const;
  try {
    return (await fetch(endpoint.href, { method: "POST", body, signal: controller.signal, ...privately })).status;
  } finally {
    clearTimeout(timer);
  }
}

/** Goes on for as long as the page is open. */
export function startTelemetry(storage: CareerStorage): void {
  const endpoint = telemetryEndpoint();
  if (!endpoint) return;
  const delivery = new Delivery({
    queue: storage.telemetry,
    optedIn: () => storage.settings.telemetry,
    post: (body) => post(endpoint, body),
  });
  const poll = (): void => void delivery.poll(performance.now());
  setInterval(poll, FIRST_RETRY_MS);
  storage.onChange(poll);
  poll();
}
