const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Keeps the game for offline play. A new version is fetched in the background, and waits to be asked for. */
export class Updates {
  private registration: ServiceWorkerRegistration | undefined;

  get ready(): boolean {
    return Boolean(this.registration?.waiting && this.registration.active);
  }

  /** Over plain HTTP there are no service workers, and the game plays online only. */
  async start(): Promise<void> {
    if (import.meta.env.DEV) return;
    try {
      this.registration = await navigator.serviceWorker.register("./sw.js");
    } catch {
      return;
    }
    setInterval(() => void this.registration?.update().catch(() => undefined), CHECK_EVERY_MS);
  }

  /** Reloads this page with the new version. No other tab reloads. */
  apply(): void {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    this.registration?.waiting?.postMessage({ type: "SKIP_WAITING" });
  }
}
