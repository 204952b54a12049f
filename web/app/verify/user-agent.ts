/** Each name with the word that carries its version. Those that also claim to be a later one come before it. */
const BROWSERS: readonly [string, RegExp][] = [
  ["Edge", /\bEdg(?:e|A|iOS)?\/(\d+)/],
  ["Opera", /\bOPR\/(\d+)/],
  ["Samsung Internet", /\bSamsungBrowser\/(\d+)/],
  ["Firefox", /\b(?:Firefox|FxiOS)\/(\d+)/],
  ["Chromium", /(?:Chrome|CriOS)\/(\d+)/],
  ["Chromium", /\) (\d+)\.[\d.]+\/[\d.]+ TV Safari/],
  ["Safari", /\bVersion\/(\d+(?:\.\d+)?).* Safari\//],
  ["WebKit", /\bAppleWebKit\/(\d+)/],
];

const SYSTEMS: readonly [string, RegExp][] = [
  ["Tizen", /Tizen/],
  ["webOS", /Web[0O]S/i],
  ["tvOS", /Apple ?TV|tvOS/],
  ["iOS", /iPhone|iPad/],
  ["Android", /Android/],
  ["ChromeOS", /CrOS/],
  ["Windows", /Windows/],
  ["macOS", /Macintosh/],
  ["Linux", /Linux/],
];

/** Such as `Chromium 79` and `webOS`. */
export function readUserAgent(userAgent: string): { browser?: string; system?: string } {
  const [name, version] = BROWSERS.find(([, word]) => word.test(userAgent)) ?? [];
  const [system] = SYSTEMS.find(([, word]) => word.test(userAgent)) ?? [];
  return { browser: version && `${name} ${version.exec(userAgent)?.[1]}`, system };
}
