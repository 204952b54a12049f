// Watches what the page keeps in 2D canvases, and what it uploads from them.
import type { Page } from "@playwright/test";

/** It is text, because it must not be touched by this file's compiler. It keeps every canvas, as a slow collector would. */
const INSTALL = `
  const canvases = (window.canvases = { made: [], uploadedBytes: [] });
  const create = document.createElement;
  document.createElement = function (...args) {
    const element = create.apply(this, args);
    if (element instanceof HTMLCanvasElement) canvases.made.push(element);
    return element;
  };
  for (const name of ["texImage2D", "texSubImage2D"]) {
    const upload = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      const source = args[args.length - 1];
      if (source instanceof HTMLCanvasElement) canvases.uploadedBytes.push(4 * source.width * source.height);
      return upload.apply(this, args);
    };
  }`;

export interface CanvasWatch {
  /** Since the last call. */
  uploadedBytes(): Promise<number>;
  /** Of every canvas that the page has ever made, and has not emptied. */
  heldBytes(): Promise<number>;
}

/** Call it before the game is opened. */
export async function watchCanvases(page: Page): Promise<CanvasWatch> {
  await page.addInitScript(INSTALL);
  return {
    uploadedBytes: () => page.evaluate("canvases.uploadedBytes.splice(0).reduce((sum, bytes) => sum + bytes, 0)"),
    heldBytes: () => page.evaluate("canvases.made.reduce((sum, { width, height }) => sum + 4 * width * height, 0)"),
  };
}
