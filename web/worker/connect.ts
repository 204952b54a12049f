// The page's end of the worker.
import { type Remote, wrap } from "comlink";
import type { Build } from "../../host/run/api.ts";
import RunWorker from "./entry.ts?worker";
import { keepErrorCodes } from "./errors.ts";
import type { WorkerApi } from "./proxy.ts";
import type { RunKeeper } from "./run-keeper.ts";

export interface Connection {
  /** The public proxy. */
  readonly proxy: Remote<WorkerApi>;
  readonly keeper: Remote<RunKeeper>;
  readonly build: Build;
  readonly thread: "worker" | "page";
}

async function greet(endpoint: Worker | MessagePort, thread: Connection["thread"]): Promise<Connection> {
  const proxy = wrap<WorkerApi>(endpoint);
  const keeper = proxy.page as unknown as Remote<RunKeeper>;
  return { proxy, keeper, thread, build: await keeper.build() };
}

/** Resolves to nothing when no worker starts. A core that fails to load in one would fail on the page too. */
function connectToWorker(onDeath: (cause: Error) => void): Promise<Connection | undefined> {
  let worker: Worker;
  try {
    worker = new RunWorker();
  } catch {
    return Promise.resolve(undefined);
  }
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      resolve(undefined);
    };
    greet(worker, "worker").then((connection) => {
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        onDeath(new Error(event.message || "The worker died."));
      };
      resolve(connection);
    }, reject);
  });
}

async function connectOnThisThread(): Promise<Connection> {
  const { serveRuns } = await import("./serve.ts");
  const { port1, port2 } = new MessageChannel();
  serveRuns(port1);
  return greet(port2, "page");
}

/** Resolves once the core has loaded. */
export async function connect(onDeath: (cause: Error) => void): Promise<Connection> {
  keepErrorCodes();
  return (await connectToWorker(onDeath)) ?? connectOnThisThread();
}
