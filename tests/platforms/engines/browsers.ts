import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { launch, type LaunchOptions } from "puppeteer-core";
import type { Pins } from "../../../host/pins/pins.ts";
import { chromiumOptions, findChromium } from "../../e2e/support/browser.ts";
import { findProgram, PATIENCE_MS, type Engine, type Report } from "../engine.ts";
import { pinScript } from "./script.ts";

async function playIn(options: LaunchOptions, pins: Pins): Promise<Report> {
  const script = await pinScript(pins);
  const browser = await launch({ ...options, timeout: PATIENCE_MS, protocolTimeout: PATIENCE_MS });
  try {
    const page = await browser.newPage();
    const results = JSON.parse(String(await page.evaluate(script)));
    return { version: (await browser.version()).replace(/.*\//, ""), results };
  } finally {
    await browser.close();
  }
}

export const chromium: Engine = {
  name: "Chromium",
  lacks: () => (findChromium() ? [] : ["chromium"]),
  play(pins) {
    const { executablePath, args = [] } = chromiumOptions();
    // Its sandbox does not start for root, and the page holds nothing but our own script.
    return playIn({ executablePath, args: [...args, "--no-sandbox"] }, pins);
  },
};

const findFirefox = (): string | undefined => findProgram("firefox-esr") ?? findProgram("firefox");

/** Firefox calls home whatever its settings, so it gets a proxy that hangs up. */
export async function withFirefox<Result>(use: (options: LaunchOptions) => Promise<Result>): Promise<Result> {
  const sink = createServer((socket) => socket.destroy());
  await once(sink.listen(0, "127.0.0.1"), "listening");
  const { address, port } = sink.address() as AddressInfo;
  const extraPrefsFirefox = {
    "network.proxy.type": 1,
    "network.proxy.http": address,
    "network.proxy.http_port": port,
    "network.proxy.ssl": address,
    "network.proxy.ssl_port": port,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
  };
  try {
    return await use({ browser: "firefox", executablePath: findFirefox(), extraPrefsFirefox });
  } finally {
    sink.close();
  }
}

export const firefox: Engine = {
  name: "Firefox",
  lacks: () => (findFirefox() ? [] : ["firefox-esr"]),
  play: (pins) => withFirefox((options) => playIn(options, pins)),
};
