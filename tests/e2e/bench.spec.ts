import { readFile } from "node:fs/promises";
import { expect, test } from "./support/index.ts";

test("?bench measures both builds on the device, and exports what it has as JSON", async ({ game, page }) => {
  await game.open("?bench");
  await expect(page.getByRole("group", { name: "SCALAR, 1,000" })).toBeVisible({ timeout: 60_000 });

  const download = page.waitForEvent("download");
  await game.button("EXPORT").click();
  const { results } = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(results.slice(0, 2)).toMatchObject([
    { name: "simd", enemies: 1000 },
    { name: "scalar", enemies: 1000, checksum: results[0].checksum },
  ]);
});
