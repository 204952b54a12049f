// `npm run test:shells`: the element, the bundles, the WebKit shell and the C example, from the installed package.
// It needs a display. With `--checkout` it installs nothing; any other arguments go to Playwright.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { commitInto, installInto, packInto } from "../package/support.ts";

const args = process.argv.slice(2);

function testPackage(root: string): void {
  const playwright = ["node_modules/@playwright/test/cli.js", "test", "--config", "tests/shells/playwright.config.ts"];
  const { status } = spawnSync(process.execPath, [...playwright, ...args.filter((arg) => arg !== "--checkout")], {
    env: { ...process.env, SHARDWAKE_PACKAGE: root },
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}

async function testInstalled(publishInto: (folder: string) => Promise<string>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "shardwake-"));
  try {
    const source = await publishInto(folder);
    console.log(`Installing ${source}`);
    await installInto(join(folder, "project"), source);
    testPackage(join(folder, "project/node_modules/shardwake"));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

if (args.includes("--checkout")) testPackage(resolve("."));
else for (const publishInto of [packInto, commitInto]) await testInstalled(publishInto);
