// Loads the bundled typeface and measures it.
import mediumUrl from "@fontsource/oxanium/files/oxanium-latin-500-normal.woff2?url";
import boldUrl from "@fontsource/oxanium/files/oxanium-latin-700-normal.woff2?url";
import type { Advance } from "../layout/text.ts";
import { cssFont, TYPEFACE, type Weight } from "../theme.ts";

const FILES: Readonly<Record<Weight, string>> = { 500: mediumUrl, 700: boldUrl };
/** Large, so that hinting does not show in the result. */
const MEASURE_PX = 200;
/** Counters make new text for ever, so the memory of widths is emptied at this size. */
const MAX_REMEMBERED = 8000;

/** If the typeface does not load, the system's is measured and drawn instead, and the game stays playable. */
export async function loadTypeface(): Promise<Advance> {
  const loads = Object.entries(FILES).map(async ([weight, url]) => {
    document.fonts.add(await new FontFace(TYPEFACE, `url("${url}")`, { weight }).load());
  });
  await Promise.all(loads).catch((error: unknown) => console.warn(`The typeface ${TYPEFACE} did not load.`, error));

  const context = document.createElement("canvas").getContext("2d");
  if (!context) throw new Error("This browser cannot draw text on a canvas.");
  const known = new Map<string, number>();
  return (run, weight) => {
    let advance = known.get(weight + run);
    if (advance === undefined) {
      if (known.size >= MAX_REMEMBERED) known.clear();
      context.font = cssFont(weight, MEASURE_PX);
      advance = context.measureText(run).width / MEASURE_PX;
      known.set(weight + run, advance);
    }
    return advance;
  };
}
