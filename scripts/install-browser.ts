// Finds a Chromium for the browser tests, and installs one if there is none.
import { findChromium } from "../tests/e2e/support/browser.ts";
import { tryTool } from "./run-tool.ts";

const DEBIAN_PACKAGES = "chromium libegl1 libegl-mesa0 libgl1-mesa-dri libgles2";

/** Debian's package brings the libraries that it needs, and Playwright's download does not, so root tries it first. */
const INSTALLERS = [
  ...(process.platform === "linux" && process.getuid?.() === 0
    ? [
        `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${DEBIAN_PACKAGES}`,
      ]
    : []),
  "playwright install --no-shell chromium",
];

for (const installer of INSTALLERS) {
  if (findChromium()) break;
  console.error(`The browser tests need Chromium. Trying: ${installer}`);
  await tryTool(installer);
}

if (!findChromium()) {
  console.error("No Chromium could be installed. Install one, or set SHARDWAKE_CHROMIUM to its path.");
  process.exit(1);
}
