// Plays the built page in the browsers that Playwright does not drive here. Both need a display, such as xvfb-run's.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { loadCore } from "../../host/index.ts";
import { inCheckout } from "../../scripts/generated.ts";
import { serveSite } from "../e2e/support/site.ts";
import { visitInFirefox } from "./firefox.ts";
import { visitInWebKit } from "./webkit.ts";

const SCRIPT = readFileSync(new URL("play.js", import.meta.url), "utf8");
const BROWSERS = [
  { name: "webkit", visit: visitInWebKit, core: "scalar" },
  { name: "firefox", visit: visitInFirefox, core: "simd" },
];

for (const { name, visit, core } of BROWSERS) {
  test(`the page plays in ${name} on the ${core} core, and its replay holds in Node`, async (context) => {
    const site = await serveSite();
    context.after(() => site.stop());
    const { answer, png } = await visit(`${site.url}?dev&seed=7`, SCRIPT);
    mkdirSync(inCheckout("screenshots"), { recursive: true });
    writeFileSync(inCheckout(`screenshots/${name}.png`), png);

    const played = JSON.parse(answer);
    assert.deepEqual([played.core, played.thread], [core, "worker"]);
    const { run, mismatches } = await (await loadCore()).playReplay(played.replay);
    assert.deepEqual([mismatches, run.fullChecksum()], [[], played.checksum]);
  });
}
