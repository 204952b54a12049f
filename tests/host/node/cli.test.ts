import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SAVE_FORMAT, SAVE_VERSION } from "../../../host/career/save.ts";
import { Instance } from "../../../host/wasm/instance.ts";
import { compileChosenCore } from "../../../host/wasm/module.ts";
import { internalsOf } from "../../../host/run/run.ts";
import { loadCore } from "../../../host/index.ts";
import { editedBible, eventfulRun, REFUND_KEY } from "../support.ts";
import { scratchFolder, shardwake } from "./cli-support.ts";

const folder = scratchFolder();
const core = await loadCore();
const replay = (await eventfulRun(core)).replay();

function fileWith(name: string, content: unknown): string {
  const path = join(folder, name);
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}

describe("run", () => {
  const flags = ["run", "--seed", "7", "--ticks", "1800", "--json"];

  test("reports what the API's autopilot does, on either build", async () => {
    const run = await core.start({ seed: 7 });
    while (run.tick < 1800 && run.step([run.autopilotInput(0)]) > 0) while (run.offer()) run.pick(run.autopilotPick());
    const { status, tick: ticks, kills } = run;
    const sums = { checksum: run.checksum(), fullChecksum: run.fullChecksum() };
    const expected = { status, ticks, kills, level: run.pilot(0).level, gold: run.summary().gold, ...sums };
    for (const build of ["simd", "scalar"]) {
      expect(JSON.parse((await shardwake(...flags, "--build", build)).out)).toEqual(expected);
    }
  });

  test("flies the ship, the map and the depth that are asked for, and says so", async () => {
    const file = join(folder, "deep.json");
    const asked = ["--ship", "wasp", "--map", "belt", "--depth", "3"];
    const { code, out } = await shardwake("run", "--seed", "7", "--ticks", "60", ...asked, "--record", file);
    expect([code, out]).toEqual([0, expect.stringContaining("seed 7, map belt, depth 3")]);
    expect(JSON.parse(readFileSync(file, "utf8")).setup).toMatchObject({ ship: "wasp", map: "belt", depth: 3 });
  });

  test.each(["worst", "random"])("with the %s policy records a replay that plays back", async (policy) => {
    const file = join(folder, `${policy}.json`);
    const recorded = await shardwake(...flags, "--policy", policy, "--shop", "full", "--record", file);
    const played = await shardwake("replay", file, "--json");
    expect(JSON.parse(played.out)).toEqual({ ...JSON.parse(recorded.out), checkpoints: 30, mismatches: [] });
    expect(played.code).toBe(0);
  });
});

test("replay names the tick of an action that cannot apply, goes on, and exits 1", async () => {
  const { tick } = JSON.parse(replay).commands.find(({ id }: { id?: string }) => id === "#skip");
  const { code, out } = await shardwake("replay", fileWith("edited.json", replay.replace("#skip", "evolve:nova")));
  expect(out).toContain(`mismatch at tick ${tick}`);
  expect(out).toContain(`(${JSON.parse(replay).end.tick} ticks)`);
  expect(code).toBe(1);
});

describe("pack", () => {
  test("writes content that a bare core loads, with the overlay applied", async () => {
    const overlay = { [REFUND_KEY]: 0.75 };
    const out = join(folder, "content.pack");
    const printed = await shardwake("pack", "build/bible.json", "--overlay", fileWith("o.json", overlay), "--out", out);
    const bare = await Instance.of(await compileChosenCore({ build: "scalar" }));
    expect(bare.call.loadPack(bare.send(readFileSync(out), "pack"))).toBe(0);
    const { contentHash } = internalsOf(await (await loadCore({ overlay })).start({ seed: 1 })).content.origin;
    expect(bare.hash(bare.call.contentHash())).toBe(contentHash);
    expect(printed.out).toContain(contentHash);
  });

  test("never replaces its input, or a good pack with a bad one", async () => {
    const text = readFileSync("build/bible.json", "utf8");
    const [bible, out] = [fileWith("mine.json", text), fileWith("kept.pack", "kept")];
    expect((await shardwake("pack", bible, "--out", bible)).code).toBe(2);
    expect((await shardwake("pack", fileWith("broken.json", "{"), "--out", out)).code).toBe(2);
    expect([readFileSync(bible, "utf8"), readFileSync(out, "utf8")]).toEqual([text, "kept"]);
    expect(readdirSync(folder).filter((name) => name.endsWith(".tmp"))).toEqual([]);
  });
});

describe("check", () => {
  test.each([
    ["bible", readFileSync("build/bible.json", "utf8")],
    ["overlay", { [REFUND_KEY]: 0.5 }],
    ["save", { format: SAVE_FORMAT, version: SAVE_VERSION, gold: 5, paid: {} }],
    ["replay", replay],
  ])("knows a %s by what it holds", async (kind, content) => {
    const { code, out } = await shardwake("check", fileWith("file.json", content), "--json");
    expect([code, JSON.parse(out)]).toMatchObject([0, { kind, valid: true }]);
  });

  test("warns of a likely slip in a bible that is valid", async () => {
    const bible = editedBible(({ weapons }) => (weapons[0]!.duration_s = 0));
    const { code, out } = await shardwake("check", fileWith("slip.json", bible));
    expect([code, out]).toEqual([
      0,
      expect.stringMatching(/^warning: .*weapons\[0\]\.duration_s.*\n.*a valid bible\n$/),
    ]);
  });

  test("exits 1 with the place of the mistake", async () => {
    const bible = editedBible(({ ships }) => (ships[0]!.starter = "sling"));
    const { code, err } = await shardwake("check", fileWith("typo.json", bible));
    expect(err).toMatch(/^shardwake: .*typo\.json: ships\[0\]\.starter: found "sling"; allowed: .*blaster.*\n$/);
    expect(code).toBe(1);
  });
});

test.each([
  [["run"], "--seed"],
  [["run", "--seed", "1e3"], "from 0 to 4294967295"],
  [["run", "--seed", "1", "--mode", "golf"], '"golf"'],
  [["run", "--seed", "1", "--ship", "raft"], 'ship: found "raft"'],
  [["run", "--seed", "1", "--map", "moon"], 'map: found "moon"'],
  [["run", "--seed", "1", "--depth", "16"], "from 0 to 15"],
  [["run", "--seed", "1", "--depth", "deep"], "--depth"],
  [["balance", "--map", "moon"], 'map: found "moon"'],
  [["run", "--seed", "1", "--policy", "lazy"], "best, worst, random"],
  [["run", "--seed", "1", "--tiks", "5"], "--tiks"],
  [["run", "--seed", "1", "--ticks", "1", "--record", join(folder, "none", "r.json")], "no such file or folder"],
  [["replay", join(folder, "none.json")], "none.json"],
  [["replay", folder], "it is a folder"],
  [["replay", "package.json"], "not a replay"],
  [["play", "--port", "70000"], "65535"],
  [["fly"], "fly"],
])("%j is bad input: one message, and exit 2", async (args, cause) => {
  const { code, out, err } = await shardwake(...args);
  expect(err).toMatch(/^shardwake: [^\n]+\n$/);
  expect(err).toContain(cause);
  expect([code, out]).toEqual([2, ""]);
});

test.each(["play", "run", "replay", "pack", "check"])("%s has --help", async (command) => {
  const { code, out } = await shardwake(command, "--help");
  expect([code, out]).toEqual([0, expect.stringContaining(`Usage: shardwake ${command}`)]);
});
