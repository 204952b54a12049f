// What a page and its worker hold on to, read through Chromium's debugging protocol after a full collection.
import type { CDPSession, Page } from "@playwright/test";
import { KB } from "../../host/files/text.ts";

/** The few commands that both the page and the worker take. */
type Send = CDPSession["send"];

/** Playwright has no session for a worker, so its commands travel inside the page's. */
async function workerSender(session: CDPSession): Promise<Send> {
  const { targetInfos } = await session.send("Target.getTargets");
  const worker = targetInfos.find(({ type }) => type === "worker");
  if (!worker) throw new Error("The page has no worker.");
  const { sessionId } = await session.send("Target.attachToTarget", { targetId: worker.targetId, flatten: false });
  const waiting = new Map<number, (result: never) => void>();
  session.on("Target.receivedMessageFromTarget", ({ message }) => {
    const { id, result, error } = JSON.parse(message) as { id: number; result: never; error?: { message: string } };
    if (error) throw new Error(`The worker refused a command: ${error.message}`);
    waiting.get(id)?.(result);
  });
  return (method, params) =>
    new Promise((resolve) => {
      const id = waiting.size + 1;
      waiting.set(id, resolve);
      void session.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id, method, params }) });
    });
}

/** Sums an expression of `each` over the live instances of a class. */
async function sumOver(send: Send, className: string, worth = "1"): Promise<number> {
  const objectGroup = "gauge";
  const { result: prototype } = await send("Runtime.evaluate", { expression: `${className}.prototype`, objectGroup });
  const { objects } = await send("Runtime.queryObjects", { prototypeObjectId: prototype.objectId ?? "", objectGroup });
  const { result } = await send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: `function () { return this.reduce((sum, each) => sum + ${worth}, 0); }`,
  });
  await send("Runtime.releaseObjectGroup", { objectGroup });
  return Number(result.value);
}

async function heapKb(send: Send): Promise<number> {
  await send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await send("Runtime.getHeapUsage");
  return Math.round((usedSize + backingStorageSize) / KB);
}

export interface Gauge {
  readonly name: string;
  /** How far it may rise once the page is warm. Compiled code and caches keep a heap from lying quite level. */
  readonly slack: number;
  read(): Promise<number>;
}

export async function gaugesOf(page: Page): Promise<Gauge[]> {
  const session = await page.context().newCDPSession(page);
  const inPage: Send = (method, params) => session.send(method, params);
  const inWorker = await workerSender(session);
  const counters = (): Promise<{ nodes: number; jsEventListeners: number }> => session.send("Memory.getDOMCounters");
  return [
    { name: "page heap, KB", slack: 1024, read: () => heapKb(inPage) },
    { name: "worker heap, KB", slack: 1024, read: () => heapKb(inWorker) },
    {
      name: "Wasm, KB",
      slack: 0,
      read: async () => (await sumOver(inWorker, "WebAssembly.Memory", "each.buffer.byteLength")) / KB,
    },
    { name: "DOM nodes", slack: 10, read: async () => (await counters()).nodes },
    { name: "listeners", slack: 10, read: async () => (await counters()).jsEventListeners },
    { name: "textures", slack: 2, read: () => sumOver(inPage, "WebGLTexture") },
    { name: "GL buffers", slack: 2, read: () => sumOver(inPage, "WebGLBuffer") },
  ];
}
