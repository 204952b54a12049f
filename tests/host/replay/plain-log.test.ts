import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadCore, type Run, ShardwakeError } from "../../../host/index.ts";
import { openReplay } from "../../../host/replay/player.ts";
import { newSticks } from "../../../host/run/inputs.ts";
import { readReplay } from "../../../host/run/record/replay-file.ts";
import { mutationsOf, patience, runs } from "../../fuzzing.ts";
import { scratchFolder, shardwake } from "../node/cli-support.ts";
import { eventfulRun, expectRefusal, fly } from "../support.ts";

const core = await loadCore();
const recorded = await eventfulRun(core);
const scratch = scratchFolder();

/** What a host would have printed as it played this run. */
function linesOf(run: Run): object[] {
  const { origin, setup, inputs, commands } = readReplay(run.replay());
  const { rulesVersion, contentHash } = origin;
  const lines: object[] = [{ format: "shardwake-log", version: 1, rulesVersion, contentHash, setup }];
  for (let now = 0; now <= run.tick; now++) {
    for (const { tick, ...command } of commands) if (tick === now) lines.push(command);
    if (now < run.tick) lines.push({ type: "step", sticks: [...inputs.read(now, newSticks())] });
  }
  return [...lines, { type: "check", fullChecksum: run.fullChecksum() }];
}

const textOf = (lines: unknown[]): string => lines.map((line) => `${JSON.stringify(line)}\n`).join("");
const lines = linesOf(recorded);
const head = { ...lines[0], setup: { seed: 7 } };

function fileOf(text: string | Buffer): string {
  writeFileSync(join(scratch, "run.log"), text);
  return join(scratch, "run.log");
}

test("a log plays to the very replay of its run, and can be sought in", async () => {
  const { run, mismatches } = await core.playReplay(textOf(lines));
  expect([mismatches, run.replay()]).toEqual([[], recorded.replay()]);
  const player = await openReplay(core, textOf(lines));
  for (const tick of [Infinity, 10, Infinity]) await player.seek(tick);
  expect([player.mismatches, player.run.fullChecksum()]).toEqual([[], recorded.fullChecksum()]);
});

test("a setup has its defaults, a step holds its sticks for its ticks, and seats that it leaves out are still", async () => {
  const run = await core.start({ seed: 7 });
  run.step([{ x: 1, y: -1 }], 70);
  run.step();
  const steps = [{ type: "step", sticks: [127, -127], ticks: 70 }, { type: "step" }];
  expect((await core.playReplay(textOf([head, ...steps]))).run.replay()).toBe(run.replay());
});

test("a wrong checksum, a card that was not offered and steps past the run's end are each a mismatch", async () => {
  const kindsIn = async (...rest: object[]) =>
    (await core.playReplay(textOf([head, ...rest]))).mismatches.map(({ kind }) => kind);
  expect(await kindsIn({ type: "check", fullChecksum: "0".repeat(16) })).toEqual(["checkpoint"]);
  expect(await kindsIn({ type: "choose", pilot: 0, id: "weapon:orbit" })).toEqual(["command"]);
  expect(await kindsIn({ type: "step", ticks: 500_000 })).toContain("end");
});

test.each([
  [{ type: "step", sticks: [128, 0] }, "BAD_REPLAY", "replay:2: sticks[0]: found 128"],
  [{ type: "step", sticks: [1] }, "BAD_REPLAY", "an x and a y"],
  [{ type: "jump" }, "BAD_REPLAY", "step"],
  [{ type: "choose", id: "#skip" }, "BAD_REPLAY", "pilot"],
  [{ type: "content", pack: "?" }, "BAD_REPLAY", "damaged"],
  [head, "BAD_REPLAY", "replay:2"],
] as const)("the line %j is refused", (line, code, cause) =>
  expectRefusal(() => core.playReplay(textOf([head, line])), code, cause),
);

test("a newer log, other content and too long a run are refused", async () => {
  const long = { type: "step", ticks: 500_000 };
  await expectRefusal(() => core.playReplay(textOf([{ ...head, version: 2, more: 1 }])), "NEWER_VERSION");
  await expectRefusal(
    () => core.playReplay(textOf([{ ...head, contentHash: "0".repeat(16) }])),
    "BAD_REPLAY",
    "content",
  );
  await expectRefusal(() => core.playReplay(textOf([head, long, long])), "TOO_LARGE", "replay:3");
});

test("the command plays and checks a log as it was saved, and one whose writer was stopped", async () => {
  const saved = `\ufeff// From my host\n\n${textOf(lines)}`.replaceAll("\n", "\r\n");
  const file = fileOf(Buffer.from(saved, "utf16le"));
  const outcome = { fullChecksum: recorded.fullChecksum(), checkpoints: 1, mismatches: [] };
  expect(JSON.parse((await shardwake("replay", file, "--json")).out)).toMatchObject(outcome);
  expect(await shardwake("check", file)).toMatchObject({ code: 0 });
  const cut = await shardwake("replay", fileOf(textOf(lines).slice(0, -9)));
  expect(cut).toMatchObject({ code: 0, err: expect.stringContaining(`:${lines.length}: the last line is cut off`) });
});

test("with the line that `pack` writes, a log of modded content plays with its names", async () => {
  const mod = { format: "shardwake-mod", version: 1, id: "heavy", name: "Heavy" };
  const mods = [{ ...mod, weapons: [{ id: "blaster", name: "Cannon", damage: 90 }] }];
  const [modFile, pack, line] = ["mod.json", "pack", "line"].map((name) => join(scratch, name)) as [
    string,
    string,
    string,
  ];
  writeFileSync(modFile, JSON.stringify(mods[0]));
  await shardwake("pack", "--mod", modFile, "--out", pack, "--log-line", line);
  const modded = await (await loadCore({ mods })).start({ seed: 3 });
  fly(modded, 300);
  const file = fileOf(textOf(linesOf(modded)));
  expect((await shardwake("replay", file)).code).toBe(2);
  appendFileSync(file, readFileSync(line));
  const { run, mismatches } = await core.playReplay(readFileSync(file, "utf8"));
  expect([mismatches, run.bible.weapons[0]]).toMatchObject([[], { name: "Cannon" }]);
});

test("an altered log is refused, or flagged, or plays", patience, async () => {
  const plays = async (altered: unknown): Promise<void> => {
    const played = core.playReplay(textOf([altered].flat()));
    await played.catch((thrown: unknown) => expect(thrown).toBeInstanceOf(ShardwakeError));
  };
  const short = [lines[0], ...lines.filter((line) => !("sticks" in line)).slice(1, 9), ...lines.slice(-3)];
  await fc.assert(fc.asyncProperty(mutationsOf(short), plays), runs(100));
});
