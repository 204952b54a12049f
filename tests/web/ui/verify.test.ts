import { expect, test } from "vitest";
import type { Verdict } from "../../../host/pins/judge.ts";
import { browserName } from "../../../web/app/verify/browser-name.ts";
import { verifyScreen } from "./cases/verify.ts";
import { drive } from "./support.ts";

/** What the SIMD build's card reads after these verdicts. */
function simdReads(...verdicts: Verdict[]): string | undefined {
  const texts = drive(verifyScreen(...verdicts.map((verdict) => ({ build: "simd", pin: "clip", verdict })))).texts();
  return texts[texts.indexOf("SIMD BUILD") + 1];
}

test("a build reads PASS only when every pin has passed on it", () => {
  expect(simdReads("pass")).toBe("RUNNING");
  expect(simdReads("pass", "not-run")).toBe("NOT RUN");
  expect(simdReads("pass", "pass")).toBe("PASS");
});

test("a failure shows as soon as it is known", () => {
  expect(simdReads("fail")).toBe("FAIL");
});

test("OK or Back leaves the screen", () => {
  const screen = drive(verifyScreen());
  screen.press("confirm");
  screen.press("back");
  expect(screen.outcomes).toEqual(["back", "back"]);
});

const WEBKIT = "AppleWebKit/537.36 (KHTML, like Gecko)";

test.each([
  ["Chromium 79 on webOS", `(Web0S; Linux/SmartTV) ${WEBKIT} Chrome/79.0.3945.79 Safari/537.36 WebAppManager`],
  ["Chromium 85 on Tizen", `(SMART-TV; LINUX; Tizen 6.5) ${WEBKIT} 85.0.4183.93/6.5 TV Safari/537.36`],
  ["Edge 131 on Windows", `(Windows NT 10.0; Win64; x64) ${WEBKIT} Chrome/131.0.0.0 Safari/537.36 Edg/131.0.0.0`],
  ["Firefox 128 on Linux", "(X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0"],
  [
    "Safari 17.4 on iOS",
    `(iPhone; CPU iPhone OS 17_4 like Mac OS X) ${WEBKIT} Version/17.4 Mobile/15E148 Safari/604.1`,
  ],
  ["WebKit 537 on tvOS", `(AppleTV; CPU OS 17_0 like Mac OS X) ${WEBKIT}`],
  ["An unknown browser", "(compatible)"],
])("the browser is named: %s", (name, agent) => {
  expect(browserName(`Mozilla/5.0 ${agent}`)).toBe(name);
});
