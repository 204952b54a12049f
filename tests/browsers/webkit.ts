// WebKitGTK through plain W3C WebDriver calls.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS, type Visit } from "./visit.ts";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** With its JIT off it has no SIMD either, which makes it the stand-in for the weakest TV. */
export const visitInWebKit: Visit = async (url, script) => {
  const port = await freePort();
  const env = { ...process.env, JSC_useJIT: "false" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
  await once(driver, "spawn");
  const call = async <Value>(method: string, path: string, body?: object): Promise<Value> => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    while (driver.exitCode === null && !(await call("GET", "/status").catch(() => undefined))) await sleep(50);
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS, pageLoad: PATIENCE_MS } } };
    const session = `/session/${(await call<{ sessionId: string }>("POST", "/session", { capabilities })).sessionId}`;
    try {
      await call("POST", `${session}/url`, { url });
      const answer = await call<string>("POST", `${session}/execute/sync`, {
        script: "return eval(arguments[0])",
        args: [script],
      });
      return { answer, png: Buffer.from(await call<string>("GET", `${session}/screenshot`), "base64") };
    } finally {
      await call("DELETE", session);
    }
  } finally {
    driver.kill();
  }
};
