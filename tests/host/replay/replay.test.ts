import { deflateSync } from "fflate";
import { describe, expect, test } from "vitest";
import { MB } from "../../../host/files/text.ts";
import { loadCore, type ErrorCode } from "../../../host/index.ts";
import { readReplay } from "../../../host/run/record/replay-file.ts";
import { editedBible, eventfulRun, expectRefusal, levelUp, pickFirst, quietRun, savedForms } from "../support.ts";

interface ReplayJson extends Record<string, unknown> {
  commands: Record<string, unknown>[];
  checkpoints: string[];
  inputs: string[];
  setup: Record<string, unknown>;
  end: Record<string, unknown>;
}

const core = await loadCore();
const original = await eventfulRun(core);
const text = original.replay();

function edited(edit: (replay: ReplayJson) => unknown): string {
  const replay = JSON.parse(text);
  edit(replay);
  return JSON.stringify(replay);
}

const choiceOf = (replay: ReplayJson, id: string): Record<string, unknown> =>
  replay.commands.find((command) => command.id === id)!;

describe("a replay", () => {
  test("plays to the same run on the other build, and records itself again exactly", async () => {
    const { run, mismatches } = await (await loadCore({ build: "scalar" })).playReplay(text);
    expect(mismatches).toEqual([]);
    expect([run.replay(), run.summary(), run.telemetry()]).toEqual([text, original.summary(), original.telemetry()]);
  });

  test("begins with its rules and content, and has its choices in clear and a checkpoint each second", () => {
    const { commands, checkpoints, ...rest } = JSON.parse(text) as ReplayJson;
    expect(Object.keys(rest).slice(0, 4)).toEqual(["format", "version", "rulesVersion", "contentHash"]);
    const choices = commands.filter(({ type }) => type === "choose").map(({ id }) => id);
    expect(choices).toEqual(["#reroll", original.pilot(0).taken[0], "#skip"]);
    expect(checkpoints).toHaveLength(Math.floor(original.tick / 60));
    expect(rest).not.toHaveProperty("pack");
  });

  test("agrees with a run that was given a negative zero, which JSON cannot write", async () => {
    const run = await quietRun(core);
    run.dev.drop("gold", { x: -0, y: 300 });
    run.setTunable("UpgradeSystem.SKIP_XP_REFUND_FRAC", -0);
    run.step([], 60);
    expect((await core.playReplay(run.replay())).mismatches).toEqual([]);
  });

  test("can stop with an offer open", async () => {
    const run = await quietRun(core);
    levelUp(run);
    const played = await core.playReplay(run.replay());
    expect([played.mismatches, played.run.offer()]).toEqual([[], run.offer()]);
  });

  test("carries changed content with it, either way", async () => {
    const changed = await loadCore({ bible: editedBible(({ weapons }) => (weapons[0]!.damage += 1)) });
    expect((await core.playReplay((await eventfulRun(changed)).replay())).mismatches).toEqual([]);
    expect((await changed.playReplay(text)).mismatches).toEqual([]);
  });

  test("carries a changed id with it too", async () => {
    const run = await quietRun(await loadCore({ bible: editedBible(({ aims }) => (aims.at(-1)!.id = "ahead")) }));
    run.dev.grant("aim:ahead");
    expect((await core.playReplay(run.replay())).mismatches).toEqual([]);
  });

  test("changes with display text only in the bible that it carries", async () => {
    const renamed = await loadCore({ bible: editedBible(({ weapons }) => (weapons[0]!.name = "Pea shooter")) });
    expect(JSON.parse((await eventfulRun(renamed)).replay())).toEqual({
      ...JSON.parse(text),
      bible: expect.any(String),
    });
  });

  test.each(Object.entries(savedForms(JSON.stringify(JSON.parse(text), null, 2))))("reads as %s", (_form, bytes) => {
    expect(readReplay(bytes)).toEqual(readReplay(text));
  });

  test("of fifteen minutes on an analogue stick that never rests is under 150 KB", async () => {
    const run = await quietRun(core);
    let [random, heading, turn] = [1, 0, 0];
    const noise = (): number => (random = (random * 48271) % 2147483647) / 2 ** 30 - 1;
    while (run.tick < 15 * 60 * 60) {
      heading += turn = turn * 0.9 + noise() * 0.05;
      run.step([{ x: Math.cos(heading) * 0.9 + noise() * 0.05, y: Math.sin(heading) * 0.9 + noise() * 0.05 }]);
      if (run.tick % 1000 === 500) levelUp(run);
      while (run.offer()) pickFirst(run);
    }
    const { commands, ...rest } = JSON.parse(run.replay()) as ReplayJson;
    expect(commands.length).toBeGreaterThan(100);
    expect(rest.checkpoints).toHaveLength(900);
    expect(run.replay().length).toBeLessThan(150_000);
  });
});

describe("playback", () => {
  test("flags an impossible pick with its tick, and goes on with the first card", async () => {
    const picked = original.pilot(0).taken[0]!;
    const { tick } = choiceOf(JSON.parse(text), picked);
    const { run, mismatches } = await core.playReplay(
      edited((replay) => (choiceOf(replay, picked).id = "evolve:orbit")),
    );
    expect(mismatches).toEqual([{ tick, kind: "command", message: expect.stringContaining("evolve:orbit") }]);
    expect(run.fullChecksum()).toBe(original.fullChecksum());
  });

  test("flags a reroll that was never bought, and every checkpoint after it", async () => {
    const { run, mismatches } = await core.playReplay(edited((replay) => (replay.setup.shop = {})));
    const { tick } = choiceOf(JSON.parse(text), "#reroll");
    expect(mismatches).toContainEqual({ tick, kind: "command", message: expect.stringContaining("#reroll") });
    expect(mismatches.filter(({ kind }) => kind === "checkpoint")).toHaveLength(5);
    expect(run.tick).toBe(original.tick);
  });

  test("flags an offer that the replay leaves open", async () => {
    const noSkip = edited((replay) => (replay.commands = replay.commands.filter(({ id }) => id !== "#skip")));
    const { run, mismatches } = await core.playReplay(noSkip);
    expect(mismatches[0]).toMatchObject({ kind: "command", message: expect.stringContaining("does not answer") });
    expect(run.pilot(1).taken).toHaveLength(1);
  });

  test("flags a checkpoint or an ending that was altered", async () => {
    const altered = edited((replay) => {
      replay.checkpoints[1] = "0".repeat(16);
      replay.end.status = "won";
    });
    expect((await core.playReplay(altered)).mismatches).toMatchObject([
      { tick: 120, kind: "checkpoint" },
      { tick: original.tick, kind: "end" },
    ]);
  });
});

describe("a replay is refused", () => {
  const bomb = Buffer.from(deflateSync(new Uint8Array(8 * MB), { level: 1 })).toString("base64");

  test.each<[string, (replay: ReplayJson) => unknown, ErrorCode, string]>([
    ["of a newer format", (replay) => Object.assign(replay, { version: 3, extra: 1 }), "NEWER_VERSION", "version 3"],
    ["of newer rules", (replay) => (replay.rulesVersion = 999), "NEWER_VERSION", "rules version 999"],
    ["of unknown content", (replay) => (replay.contentHash = "f".repeat(16)), "BAD_REPLAY", "ffffffffffffffff"],
    ["of another kind of file", (replay) => (replay.format = "shardwake-save"), "BAD_REPLAY", "not a replay"],
    ["past four hours", (replay) => (replay.end.tick = 864_001), "BAD_REPLAY", "end.tick"],
    ["with an unknown mode", (replay) => (replay.setup.mode = "golf"), "BAD_REPLAY", '"golf"'],
    ["with checkpoints left out", (replay) => replay.checkpoints.pop(), "BAD_REPLAY", "one for each second"],
    ["with commands out of order", (replay) => replay.commands.reverse(), "BAD_REPLAY", ".tick"],
    ["with an unknown command", (replay) => (replay.commands[0]!.type = "win"), "BAD_REPLAY", "commands[0]"],
    [
      "with its inputs cut short",
      (replay) => (replay.inputs[0] = replay.inputs[0]!.slice(0, 40)),
      "BAD_REPLAY",
      "inputs[0]",
    ],
    ["with inputs that inflate too far", (replay) => (replay.inputs[0] = bomb), "BAD_REPLAY", "inputs[0]"],
    ["with a pack that inflates too far", (replay) => (replay.pack = bomb), "BAD_REPLAY", "pack"],
  ])("%s", (_what, edit, code, cause) => expectRefusal(() => core.playReplay(edited(edit)), code, cause));

  test("past 16 MB", () => expectRefusal(() => core.playReplay(text.padEnd(16 * MB + 1)), "TOO_LARGE", "16 MB"));
  test("when it is not text", () => expectRefusal(() => core.playReplay(JSON.parse(text)), "BAD_REPLAY", "the text"));
});
