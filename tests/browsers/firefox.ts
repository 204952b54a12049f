import { launch } from "puppeteer-core";
import { withFirefox } from "../platforms/engines/browsers.ts";
import { PATIENCE_MS, type Visit } from "./visit.ts";

/** It has WebGL only when it has a window. */
export const visitInFirefox: Visit = (url, script) =>
  withFirefox(async (options) => {
    const browser = await launch({ ...options, headless: false, timeout: PATIENCE_MS, protocolTimeout: PATIENCE_MS });
    try {
      const page = await browser.newPage();
      await page.goto(url, { timeout: PATIENCE_MS });
      return { answer: String(await page.evaluate(script)), png: await page.screenshot() };
    } finally {
      await browser.close();
    }
  });
