// What else needs the extra engines: the proof that the matrix can fail, and the examples without JavaScript.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { copyDefaultBible } from "../../host/content/default-bible.ts";
import { inCheckout } from "../../scripts/generated.ts";
import { CORE_FILES, execute, outputOf, scratchPath, shipped, type Engine, type Finished } from "./engine.ts";
import { fusedC, nativeC } from "./engines/c.ts";
import { SHARDWAKE } from "./engines/node.ts";
import { python, wasmtime } from "./engines/wasmtime.ts";
import { RELEASED_EXAMPLES } from "./released-examples.ts";

export interface Check {
  claim: string;
  needs: Engine[];
  /** Throws if the claim is false. It may return what it found. */
  run(): Promise<string | undefined>;
}

const lastLine = (text: string): string => text.trim().split("\n").pop()!;

/** Both examples, which must say the same. */
async function playBoth(...pack: string[]): Promise<[Finished, Finished]> {
  const inC = await execute([...(await nativeC.build("play")), ...pack]);
  const inPython = await python("play.py", CORE_FILES.simd, ...pack);
  assert.deepEqual([inC.code, inC.out], [inPython.code, inPython.out]);
  return [inC, inPython];
}

/** Content with other names, and other rules through an overlay. */
async function changedPack(name: string): Promise<string> {
  const bible = copyDefaultBible();
  for (const row of [...bible.elements, ...bible.weapons, ...bible.upgrades]) row.name = `Ñ ${row.name}`;
  const [bibleFile, overlayFile, pack] = ["json", "overlay.json", "pack"].map((end) => scratchPath(`${name}.${end}`));
  writeFileSync(bibleFile!, JSON.stringify(bible));
  writeFileSync(overlayFile!, JSON.stringify({ "UpgradeSystem.SKIP_XP_REFUND_FRAC": 0.75 }));
  await outputOf([...SHARDWAKE, "pack", bibleFile!, "--overlay", overlayFile!, "--out", pack!]);
  return pack!;
}

export const CHECKS: Check[] = [
  RELEASED_EXAMPLES,
  {
    claim: "C built with fused multiply-add is caught",
    needs: [fusedC],
    async run() {
      const host = await execute([...(await fusedC.build("pins")), shipped("pins.txt"), "--quick"]);
      writeFileSync(scratchPath("fused.trace"), host.out);
      const judged = await execute([...SHARDWAKE, "verify", "--quick", "--trace", scratchPath("fused.trace")]);
      assert.deepEqual([host.code, judged.code], [1, 1]);
      const [finding] = /^.*checkpoint \d+ of \d+ \(tick \d+\) differs in [a-z, ]+/m.exec(judged.out) ?? [];
      assert.ok(finding, judged.out);
      return finding.replace(", trace", "");
    },
  },
  {
    claim: "C and Python play the Node example's run, with the same card names",
    needs: [nativeC, wasmtime],
    async run() {
      const [{ out }] = await playBoth();
      assert.match(out, /\n {2}reroll\n.*\n {2}skip\n.*\n {2}pick \S.*\n {4}\S/);
      // The package words a preview in its own way.
      const withoutPreviews = (text: string): string => text.replace(/^ {4}.*\n/gm, "");
      const inNode = await outputOf([process.execPath, inCheckout("host/examples/node/play.js")]);
      assert.equal(withoutPreviews(out), withoutPreviews(inNode));
      return lastLine(out);
    },
  },
  {
    claim: "C prints a card's text and figures, and writes a log that shardwake replay plays",
    needs: [nativeC],
    async run() {
      const log = scratchPath("c.log");
      const printed = await outputOf([...(await nativeC.build("play")), "--log", log]);
      assert.match(printed, /\n {2}pick \S.*\n {4}\S.* .*\.\n[^]* {4}\S.*: Damage [\d.]+ → [\d.]+\n/);
      const { fullChecksum, checkpoints } = JSON.parse(await outputOf([...SHARDWAKE, "replay", log, "--json"]));
      assert.deepEqual([fullChecksum, checkpoints], [lastLine(printed).slice(-16), 121]);
      return undefined;
    },
  },
  {
    claim: "shardwake pack gives C and Python other names and rules",
    needs: [nativeC, wasmtime],
    async run() {
      const [[changed], [plain]] = [await playBoth(await changedPack("changed")), await playBoth()];
      assert.match(changed.out, /Ñ \w/);
      assert.notEqual(lastLine(changed.out), lastLine(plain.out));
      return undefined;
    },
  },
  {
    claim: "C and Python refuse a damaged pack",
    needs: [nativeC, wasmtime],
    async run() {
      const pack = await changedPack("damaged");
      writeFileSync(pack, readFileSync(pack).subarray(0, -1));
      for (const { code, err } of await playBoth(pack))
        assert.deepEqual([code, /the core refused/.test(err)], [2, true]);
      return undefined;
    },
  },
];
