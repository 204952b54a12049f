import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "../e2e/support/index.ts";
import { inPackage } from "../e2e/support/package.ts";

test("the C example prints readable cards, and the page plays its log back", async ({ game, page }, { outputDir }) => {
  const [play, log] = [join(outputDir, "play"), join(outputDir, "run.log")];
  execFileSync("make", ["-C", inPackage("host/examples/c"), `OUT=${outputDir}`, "CFLAGS=-O0", play]);
  const printed = execFileSync(play, ["--log", log], { encoding: "utf8" });
  expect(printed).toMatch(/ {4}\S.*: Damage [\d.]+ → [\d.]+\n/);

  await game.open("?dev");
  await game.button("REPLAYS").click();
  const chooser = page.waitForEvent("filechooser");
  await game.button("Import").click();
  await (await chooser).setFiles(log);
  await page.locator('[data-id^="run:"]').click();
  await game.button("WATCH").click();
  for (let jump = 0; jump < 12; jump++) await game.button("Forward 10 seconds").click();
  await expect.poll(() => game.run("fullChecksum")).toBe(printed.trim().slice(-16));
  await expect(game.screen("Replay").getByRole("alert")).toBeHidden();
});
