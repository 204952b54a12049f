import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, Game, test } from "../e2e/support/index.ts";
import { shardwake } from "../e2e/support/package.ts";
import { npmIn } from "../package/support.ts";

/** 95 MB, so it is fetched for this test and is no dependency. */
const LG_TOOLS = "@webos-tools/cli@3.2.1";

test("LG's packager takes the webOS bundle, and what it has packed still plays", async ({ page }, { outputDir }) => {
  shardwake("bundle", "--target", "webos", "--out", join(outputDir, "app"));
  const { id, version } = JSON.parse(readFileSync(join(outputDir, "app/appinfo.json"), "utf8"));
  await npmIn(outputDir, "exec", "--yes", "--ignore-scripts", "--package", LG_TOOLS, "--", "ares-package", "app");

  execFileSync("ar", ["x", `${id}_${version}_all.ipk`], { cwd: outputDir });
  execFileSync("tar", ["xzf", "data.tar.gz"], { cwd: outputDir });
  const installed = join(outputDir, "usr/palm/applications", id);
  expect(readdirSync(installed)).toEqual(readdirSync(join(outputDir, "app")));
  const game = new Game(page, pathToFileURL(join(installed, "index.html")).href);
  await game.open();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
});
