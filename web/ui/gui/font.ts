// Loads the bundled typeface and measures text.
import mediumUrl from "@fontsource/oxanium/files/oxanium-latin-500-normal.woff2?url";
import boldUrl from "@fontsource/oxanium/files/oxanium-latin-700-normal.woff2?url";
import mediumExtendedUrl from "@fontsource/oxanium/files/oxanium-latin-ext-500-normal.woff2?url";
import boldExtendedUrl from "@fontsource/oxanium/files/oxanium-latin-ext-700-normal.woff2?url";
import UNICODE_RANGES from "@fontsource/oxanium/unicode.json";
import { perLanguage } from "../../language/format.ts";
import type { Advance } from "../layout/text.ts";
import { TYPEFACE } from "../theme.ts";
import { contextOf, freePixels } from "./controls/canvas.ts";

const FILES = [
  { url: mediumExtendedUrl, weight: "500", unicodeRange: UNICODE_RANGES["latin-ext"] },
  { url: boldExtendedUrl, weight: "700", unicodeRange: UNICODE_RANGES["latin-ext"] },
  { url: mediumUrl, weight: "500", unicodeRange: UNICODE_RANGES.latin },
  { url: boldUrl, weight: "700", unicodeRange: UNICODE_RANGES.latin },
];
/** Large, so that hinting does not show in the result. */
const MEASURE_PX = 200;
/** Counters make new text for ever, so the memory of widths is emptied at this size. */
const MAX_REMEMBERED = 8000;

/**
 * Japanese and Chinese draw many of the same characters differently, and a canvas that is not in the page would draw
 * them as the browser's own language does. So each script names the fonts that systems have for it.
 */
const REGIONAL_FONTS: Readonly<Record<string, string>> = {
  Jpan: '"Hiragino Sans", "Noto Sans CJK JP", "Noto Sans JP", "Yu Gothic", Meiryo, ',
  Hans: '"PingFang SC", "Noto Sans CJK SC", "Noto Sans SC", "Microsoft YaHei", ',
  Hant: '"PingFang TC", "Noto Sans CJK TC", "Noto Sans TC", "Microsoft JhengHei", ',
};

/** What the typeface lacks, the system's fonts draw. */
export const fontFamily = perLanguage(
  (tag) => `${TYPEFACE}, ${REGIONAL_FONTS[new Intl.Locale(tag).maximize().script ?? ""] ?? ""}system-ui, sans-serif`,
);

/** The browser shapes the run, and takes what the typeface lacks from the system's fonts, just as when it is drawn. */
function measurer(): Advance {
  const context = contextOf(document.createElement("canvas").getContext("2d"));
  freePixels(context);
  const widthPx = (run: string, tracking: number): number => {
    context.letterSpacing = `${tracking * MEASURE_PX}px`;
    return context.measureText(run).width;
  };
  return (run, { weight, tracking }) => {
    context.font = `${weight} ${MEASURE_PX}px ${fontFamily()}`;
    // The space after the last letter is no part of the run. A browser that cannot space letters adds none.
    const trailingPx = tracking > 0 && run !== "" ? widthPx("I", tracking) - widthPx("I", 0) : 0;
    return (widthPx(run, tracking) - trailingPx) / MEASURE_PX;
  };
}

/** If the typeface does not load, the system's is measured and drawn instead, and the game stays playable. */
export async function loadTypeface(): Promise<Advance> {
  const loads = FILES.map(({ url, ...descriptors }) =>
    new FontFace(TYPEFACE, `url("${url}")`, descriptors).load().then(
      (face) => document.fonts.add(face),
      (error: unknown) => console.warn(`The typeface ${TYPEFACE} did not load.`, error),
    ),
  );
  await Promise.all(loads);

  const measure = measurer();
  const memory = perLanguage(() => new Map<string, number>());
  return (run, type) => {
    const known = memory();
    const key = `${type.weight} ${type.tracking} ${run}`;
    let advance = known.get(key);
    if (advance === undefined) {
      if (known.size >= MAX_REMEMBERED) known.clear();
      known.set(key, (advance = measure(run, type)));
    }
    return advance;
  };
}
