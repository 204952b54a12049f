// Pretends that a release has changed the rules: the next core has a higher version and other content.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULES_VERSION } from "../../../assembly/abi.ts";
import { createCore } from "../../../host/core.ts";
import { Engine, type CoreArchive } from "../../../host/run/engine.ts";
import { loadCore, type Core } from "../../../host/index.ts";
import { editedBible, eventfulRun, expectRefusal } from "../support.ts";

const released = readFileSync("build/core-scalar.wasm");

/** Finds the constant behind RULES_VERSION by raising each `i32.const` global of that value until the export moves. */
async function withNextRulesVersion(): Promise<WebAssembly.Module> {
  const constant = Uint8Array.of(0x7f, 0, 0x41, RULES_VERSION, 0x0b);
  for (let at = released.indexOf(constant); at >= 0; at = released.indexOf(constant, at + 1)) {
    const bytes = Uint8Array.from(released);
    bytes[at + 3] = RULES_VERSION + 1;
    const { module, instance } = await WebAssembly.instantiate(bytes);
    if (Number(instance.exports.RULES_VERSION) > RULES_VERSION) return module;
  }
  throw new Error("The core has no constant global for RULES_VERSION.");
}

async function nextRelease(archive: CoreArchive): Promise<Core> {
  const bible = editedBible(({ weapons }) => (weapons[0]!.damage *= 2));
  return createCore(await Engine.of(await withNextRulesVersion(), { bible, isBuiltIn: false }, archive));
}

const old = await eventfulRun(await loadCore());

test("an old replay and an old snapshot play on the old core", async () => {
  const asked: number[] = [];
  const core = await nextRelease((version) => (asked.push(version), WebAssembly.compile(released)));
  expect((await eventfulRun(core)).checksum()).not.toBe(old.checksum());

  const { run, mismatches } = await core.playReplay(old.replay());
  expect([mismatches, run.replay()]).toEqual([[], old.replay()]);
  expect((await core.restore(old.snapshot())).replay()).toBe(old.replay());
  expect(asked).toEqual([RULES_VERSION]);
});

test("a missing old core is named", async () => {
  const core = await nextRelease(() => Promise.reject(new Error("not found")));
  await expectRefusal(() => core.playReplay(old.replay()), "UNKNOWN_RULES", `rules version ${RULES_VERSION}`);
});

test("the old release refuses the new one's files", async () => {
  const newer = await eventfulRun(await nextRelease(() => WebAssembly.compile(released)));
  await expectRefusal(async () => (await loadCore()).restore(newer.snapshot()), "NEWER_VERSION");
});
