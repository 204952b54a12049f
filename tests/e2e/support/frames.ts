import type { Page } from "@playwright/test";

/** Waits until the page has drawn this many more frames. */
export function frames(page: Page, count = 2): Promise<void> {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}
