import { isBundled } from "./site-files.ts";

const CHECK_EVERY_MS = 60 * 60 * 1000;

const loadFailures = new WeakSet<object>();

/** Whether this was thrown because a part of the page that loads on demand did not. Only a reload asks for it again. */
export const isLoadFailure = (thrown: unknown): boolean => thrown instanceof Error && loadFailures.has(thrown);

/** Call it before anything loads on demand. */
export function watchLoadFailures(): void {
  window.addEventListener("vite:preloadError", ({ payload }) => loadFailures.add(payload));
}

async function activate(worker: ServiceWorker): Promise<void> {
  while (worker.state !== "activated" && worker.state !== "redundant") {
    if (worker.state === "installed") worker.postMessage({ type: "SKIP_WAITING" });
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

/** A plain reload would get the cached version again. No other tab reloads. It never resolves. */
export async function reloadNewest(): Promise<never> {
  const registration = await (navigator as Partial<Navigator>).serviceWorker?.getRegistration().catch(() => undefined);
  if (!registration?.waiting) await registration?.update().catch(() => undefined);
  const newest = registration?.installing ?? registration?.waiting;
  if (newest) await activate(newest);
  location.reload();
  return new Promise(() => undefined);
}

/** Keeps the game for offline play. A new version is fetched in the background, and waits to be asked for. */
export class Updates {
  private registration: ServiceWorkerRegistration | undefined;

  get ready(): boolean {
    return Boolean(this.registration?.waiting && this.registration.active);
  }

  /** Over plain HTTP there are no service workers, and the game plays online only. */
  async start(): Promise<void> {
    if (import.meta.env.DEV || isBundled()) return;
    try {
      this.registration = await navigator.serviceWorker.register("./sw.js");
    } catch {
      return;
    }
    setInterval(() => void this.registration?.update().catch(() => undefined), CHECK_EVERY_MS);
  }
}
