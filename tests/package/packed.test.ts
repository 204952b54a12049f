import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Client } from "colyseus.js";
import { beforeAll, expect, test } from "vitest";
import { ROOM_NAME } from "../../host/net/transport.ts";
import { scratchFolder, serve, shardwake } from "../host/node/cli-support.ts";
import { commandIn, installInto, packInto, runIn } from "./support.ts";

const folder = scratchFolder();
const project = join(folder, "project");

beforeAll(async () => installInto(project, await packInto(folder)));

test("the installed command plays the same run as the sources", async () => {
  const args = ["run", "--seed", "3", "--ticks", "900", "--json"];
  expect(await runIn(project, commandIn(project), ...args)).toBe((await shardwake(...args)).out);
});

test("the installed command serves the game on loopback", async () => {
  const address = await serve(commandIn(project), ["play", "--port", "0"], project);
  const [, script = ""] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text()) ?? [];
  expect(new URL(address).hostname).toBe("127.0.0.1");
  expect((await fetch(new URL(script, address))).headers.get("content-type")).toContain("javascript");
});

test("the installed relay opens a room, with none of its libraries installed", async () => {
  const address = await serve(commandIn(project), ["relay", "--port", "0"], project);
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
  await runIn(project, resolve("node_modules/.bin/tsc"), ...strictly, "typed.ts");
  expect(await runIn(project, "node", "example.js")).toBe(`${printed}\n`);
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
  expect(await runIn(project, "node", "--input-type=module", "-e", script)).toBe("simd true true\nscalar true true\n");
});
