import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readSiteMods } from "../../../host/content/mods/site-list.ts";
import { listen } from "../../../host/node/cli/listen.ts";
import { followMods } from "../../../host/node/site-mods.ts";
import { createSiteServer } from "../../../host/node/site-server.ts";
import { applied, EXAMPLE_PATH, HEAVY_START, modOf } from "../content/mods/support.ts";
import { scratchFolder, shardwake } from "./cli-support.ts";

const folder = scratchFolder();

function saved(name: string, json: unknown): string {
  writeFileSync(join(folder, name), JSON.stringify(json, null, 2));
  return join(folder, name);
}

const heavy = saved("heavy.json", HEAVY_START);
const light = saved("light.json", modOf({ weapons: [{ id: "blaster", damage: 1 }] }, "light"));
const WRONG = modOf({ weapons: [{ id: "blaster", damage: -1, element: "fier" }] });
const wrong = saved("wrong.json", WRONG);
const printed = async (...args: string[]) => JSON.parse((await shardwake(...args, "--json")).out);

describe("check", () => {
  test.each([[[EXAMPLE_PATH]], [["--mod", EXAMPLE_PATH]]])(
    "%j finds the example right, with no warning",
    async (args) => {
      expect(await shardwake("check", ...args)).toEqual({ code: 0, out: `${EXAMPLE_PATH}: a valid mod\n`, err: "" });
    },
  );

  test("prints a line for each mistake", async () => {
    const { code, err } = await shardwake("check", wrong);
    expect(code).toBe(1);
    expect(err).toMatch(/wrong\.json:9:7: weapons\.blaster\.damage: .*\n.*wrong\.json:10:7: .*"fire"\n$/);
    expect(await printed("check", wrong)).toMatchObject({ kind: "mod", valid: false, code: "BAD_MOD" });
  });

  test("checks a mod on top of others, and warns of what both change", async () => {
    const addition = saved("addition.json", modOf({ weapons: [{ id: "skipper", damage: 1 }] }));
    expect((await shardwake("check", addition)).code).toBe(1);
    expect((await shardwake("check", addition, "--mod", EXAMPLE_PATH)).code).toBe(0);
    expect((await printed("check", "--mod", heavy, "--mod", light)).warnings).toEqual([
      "heavy-start and light both change weapons.blaster.damage; light is later, so it wins",
    ]);
  });
});

test("run applies mods in order, and records a replay that needs none", async () => {
  const record = join(folder, "run.json");
  const run = (...args: string[]) => printed("run", "--seed", "1", "--ticks", "900", ...args);
  const [first, second] = [
    await run("--mod", heavy, "--mod", light),
    await run("--mod", light, "--mod", heavy, "--record", record),
  ];
  expect(second.kills).toBeGreaterThan(first.kills);
  expect((await shardwake("replay", record)).out).toContain("no mismatch");
  expect((await shardwake("run", "--seed", "1", "--ticks", "0", "--mod", heavy, "--mod", light)).err).toContain(
    "both change",
  );
});

test("pack gives what the modded bible gives, and will not write over a mod", async () => {
  const [fromMod, fromBible] = [join(folder, "a.pack"), join(folder, "b.pack")];
  await shardwake("pack", "--mod", heavy, "--out", fromMod);
  await shardwake("pack", saved("bible.json", applied(HEAVY_START).bible), "--out", fromBible);
  expect(readFileSync(fromMod).equals(readFileSync(fromBible))).toBe(true);
  expect((await shardwake("pack", "--mod", heavy, "--out", heavy)).err).toContain("would replace the input");
});

test.each([["play"], ["relay"], ["balance"], ["run", "--seed", "1"], ["pack", "--out", join(folder, "no.pack")]])(
  "%s refuses a wrong mod before it does anything",
  async (...args) => {
    const { code, out, err } = await shardwake(...args, "--mod", wrong);
    expect([code, out, err]).toEqual([2, "", expect.stringContaining("wrong.json:9:7")]);
  },
);

test("a served mod follows its file, and the last good one stays beside the mistakes", async () => {
  const file = saved("served.json", HEAVY_START);
  const server = await createSiteServer(folder, undefined, await followMods([file]));
  const warned = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => void (server.close().closeAllConnections(), warned.mockRestore()));
  const url = `http://127.0.0.1:${await listen(server, { host: "127.0.0.1", port: 0 }, 0)}/mods.json`;
  const served = async () => readSiteMods(await (await fetch(url)).text());

  expect(await served()).toEqual({ mods: [HEAVY_START], watch: true });
  const headers = { "If-None-Match": (await fetch(url)).headers.get("ETag")! };
  expect((await fetch(url, { headers })).status).toBe(304);
  saved("served.json", WRONG);
  expect(await served()).toMatchObject({ mods: [HEAVY_START], mistakes: expect.stringContaining("served.json:9:7") });
  saved("served.json", modOf());
  expect(await served()).toEqual({ mods: [modOf()], watch: true });
  expect(warned).toHaveBeenCalledOnce();
});
