import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Client } from "colyseus.js";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOM_NAME } from "../../host/net/transport.ts";
import { scratchFolder, serve, shardwake } from "../host/node/cli-support.ts";
import { commandIn, commitInto, installInto, nodeIn, npmIn, packInto, TSC, VITE } from "./support.ts";
import { canvasProject, firstKillsIn } from "./vite-project.ts";

/** An install from git also installs the tools and builds everything. */
const INSTALL_TIMEOUT_MS = 900_000;

/** The page is not compared: its bundles depend on the environment that builds them. */
const PAGE = /^dist.(site|bundle)/;

/** Each installed file but the page's, and its hash. */
function filesIn(project: string): Record<string, string> {
  const root = join(project, "node_modules", "shardwake");
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => !PAGE.test(path) && statSync(join(root, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, hash("sha256", readFileSync(join(root, path)))]));
}

async function expectToServeTheGame(project: string): Promise<void> {
  const address = await serve([commandIn(project), "play", "--port", "0"], project);
  const [, script = ""] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text()) ?? [];
  expect(new URL(address).hostname).toBe("127.0.0.1");
  expect((await fetch(new URL(script, address))).headers.get("content-type")).toContain("javascript");
}

describe("the installed package", () => {
  const folder = scratchFolder();
  const project = join(folder, "project");

  beforeAll(async () => installInto(project, await packInto(folder)), INSTALL_TIMEOUT_MS);

  test("is the same from a git URL as from a tarball", { timeout: INSTALL_TIMEOUT_MS }, async () => {
    const fromGit = join(folder, "from-git");
    await installInto(fromGit, await commitInto(folder));
    expect(filesIn(fromGit)).toEqual(filesIn(project));
    expect(await npmIn(fromGit, "exec", "--no", "--", "shardwake", "verify", "--quick")).toContain("PASS: ");
    await expectToServeTheGame(fromGit);
  });

  test("the installed command plays the same run as the sources", async () => {
    const args = ["run", "--seed", "3", "--ticks", "900", "--json"];
    expect(await npmIn(project, "exec", "--no", "--", "shardwake", ...args)).toBe((await shardwake(...args)).out);
  });

  test("the installed command serves the game on loopback", () => expectToServeTheGame(project));

  test("the installed relay opens a room, with none of its libraries installed", async () => {
    const address = await serve([commandIn(project), "relay", "--port", "0"], project);
    const room = await new Client(address).create(ROOM_NAME);
    room.onMessage("*", () => undefined);
    expect(room.connection.isOpen).toBe(true);
    await room.leave();
    expect(existsSync(join(project, "node_modules", "@colyseus"))).toBe(false);
  });

  test("the manual's example type-checks and prints what it says", async () => {
    const [, example = "", printed] = /```js\n([^`]*\/\/ (.+)\n)```/.exec(readFileSync("docs/api.md", "utf8")) ?? [];
    for (const name of ["example.js", "typed.ts"]) writeFileSync(join(project, name), example);
    const strictly = ["--noEmit", "--strict", "--skipDefaultLibCheck", "--module", "nodenext", "--target", "es2022"];
    await nodeIn(project, TSC, ...strictly, "typed.ts");
    expect(await nodeIn(project, "example.js")).toBe(`${printed}\n`);
  });

  test("the exported cores, ABI and bible belong together", async () => {
    const script = `
    import { readFileSync } from "node:fs";
    import { loadCore } from "shardwake";
    const read = (name) => readFileSync(new URL(import.meta.resolve("shardwake/" + name)));
    const bible = JSON.parse(read("bible.json"));
    for (const name of ["core.wasm", "core-scalar.wasm"]) {
      const core = await loadCore({ wasm: read(name), bible });
      const { rulesVersion, pack } = JSON.parse((await core.start({ seed: 1 })).replay());
      console.log(core.build, rulesVersion === JSON.parse(read("abi.json")).rulesVersion, pack === undefined);
    }`;
    expect(await nodeIn(project, "--input-type=module", "-e", script)).toBe("simd true true\nscalar true true\n");
  });

  test("the installed command finds the quick pins right on both builds", async () => {
    expect(await nodeIn(project, commandIn(project), "verify", "--quick")).toMatch(/ simd +scalar\n[^]*\nPASS: /);
  });

  test("the installed command plays release 1's replays, with a custom pack too", async () => {
    for (const name of ["clip", "changed-content"]) {
      const replay = resolve(`tests/fixtures/released/1/${name}.replay.json`);
      expect(await nodeIn(project, commandIn(project), "replay", replay)).toContain("no mismatch");
    }
  });

  test("the example mod checks, and a run with it leaves a replay that needs no mod", async () => {
    const command = (...args: string[]): Promise<string> => nodeIn(project, commandIn(project), ...args);
    const mod = "node_modules/shardwake/host/examples/mod/deep-reef.json";
    expect(await command("check", mod)).toBe(`${mod}: a valid mod\n`);
    await command("run", "--seed", "1", "--ticks", "300", "--mod", mod, "--record", "modded.json");
    expect(await command("replay", "modded.json")).toContain("no mismatch");
    const schema = readFileSync(join(project, "node_modules/shardwake/dist/data/mod.schema.json"), "utf8");
    expect(JSON.parse(schema).required).toEqual(["format", "version", "id", "name"]);
  });

  test("the Node example rerolls, skips, previews and picks", async () => {
    const printed = await nodeIn(project, "node_modules/shardwake/host/examples/node/play.js");
    expect(printed).toMatch(/ reroll\n.*\n {2}skip\n.*\n {2}pick .*\n {4}\S[^]*full checksum [\da-f]{16}\n$/);
  });

  test("the example bot plays a run whose replay holds", async () => {
    const printed = await nodeIn(project, "node_modules/shardwake/host/examples/node/bot.js", "7", "20", "bot.json");
    expect(printed).toMatch(/^running at tick 12\d\d: level \d/);
    expect((await shardwake("replay", join(project, "bot.json"))).code).toBe(0);
  });

  test("the element has its types and can be imported on a server, and the command writes a bundle", async () => {
    const uses = `import "shardwake/element";
      const game = globalThis.document?.createElement("shardwake-game");
      game?.addEventListener("end", ({ detail }) => detail.summary.kills && game.start({ seed: 7 }));`;
    for (const name of ["element.js", "element.ts"]) writeFileSync(join(project, name), uses);
    await nodeIn(project, TSC, "--noEmit", "--strict", "--skipDefaultLibCheck", "--module", "nodenext", "element.ts");
    await nodeIn(project, "element.js");
    await nodeIn(project, commandIn(project), "bundle", "--target", "webos", "--out", "app");
    expect(readdirSync(join(project, "app"))).toEqual(
      expect.arrayContaining(["appinfo.json", "game.js", "icon-80.png"]),
    );
  });

  test("the canvas example type-checks and plays as a Vite project, both built and served live", async () => {
    const page = await canvasProject(project);
    await nodeIn(page, VITE, "build");
    for (const mode of ["preview", "dev"]) {
      const { tick, checksum, shipColor } = await firstKillsIn(page, mode);
      const inNode = await shardwake("run", "--seed", "7", "--mode", "clip", "--ticks", tick, "--json");
      expect({ checksum, shipColor }).toEqual({ checksum: JSON.parse(inNode.out).checksum, shipColor: "4de3ff" });
    }
  });

  test("a host without JavaScript finds its files, and an embedder installs no part of the page", () => {
    const shipped = [
      "dist/build/shardwake.h",
      "dist/build/pins.txt",
      "dist/web/shells/webkit.js",
      "host/examples/c/Makefile",
      "host/examples/python/play.py",
    ];
    expect(shipped.filter((path) => !existsSync(join(project, "node_modules/shardwake", path)))).toEqual([]);
    expect(readdirSync(join(project, "node_modules")).filter((name) => /babylon|^vite/.test(name))).toEqual([]);
  });
});
