import { beforeEach, describe, expect, test } from "vitest";
import { CommandType, Fault, Ruleset, Section } from "../../assembly/abi.ts";
import { Instance } from "../../host/wasm/instance.ts";
import { compileChosenCore } from "../../host/wasm/module.ts";
import { bible, idsOf } from "./support/content.ts";
import { command, modeRow, start } from "./support/raw.ts";

const core = await Instance.of(await compileChosenCore({}));
const info = () => core.read("RunInfo", core.call.readRun());
const pick = () => command(core, { type: CommandType.Pick, serial: info().offerSerial });

describe("a reseed", () => {
  const streamsAfter = (seed: number): string[] => {
    start(core, { mode: modeRow("survival"), sandbox: 0 });
    expect(command(core, { type: CommandType.Reseed, count: seed })).toBe(0);
    return [Section.World, Section.Levelup].map((section) => core.hash(core.call.sectionChecksum(section)));
  };

  test("sets both random streams by its seed alone", () => {
    const [world, offers] = streamsAfter(-5);
    expect(streamsAfter(-5)).toEqual([world, offers]);
    expect(streamsAfter(6)).not.toContain(world);
    expect(streamsAfter(6)).not.toContain(offers);
  });

  test("ends the run's earnings, and does not make it a sandbox", () => {
    start(core, { mode: modeRow("survival"), sandbox: 0 });
    while (info().gold === 0) {
      core.write("Input", core.address("INPUTS_PTR"), core.read("Input", core.call.autopilotInput(0)));
      if (core.call.step(6) === 0) expect(pick()).toBe(0);
    }
    command(core, { type: CommandType.Reseed, count: 1 });
    expect(info().gold).toBe(0);
    expect(command(core, { type: CommandType.SetInvulnerable, flag: 1 })).toBe(-Fault.NotSandbox);
  });
});

describe("ready", () => {
  const earnLevels = (ruleset: Ruleset): void => {
    start(core, { mode: modeRow("survival"), ruleset });
    command(core, { type: CommandType.GrantXp, value: 100 });
    core.call.step(1);
  };
  const readyAfterEachPick = (): number[] => {
    const seen = [];
    while (pick() === 0) seen.push(info().ready);
    return seen;
  };

  test("holds from the last Crystals pick until the next tick", () => {
    earnLevels(Ruleset.Crystals);
    expect(readyAfterEachPick().join("")).toMatch(/^0+1$/);
    core.call.step(0);
    expect(info().ready).toBe(1);
    core.call.step(1);
    expect(info().ready).toBe(0);
  });

  test("never holds in Reactions", () => {
    earnLevels(Ruleset.Reactions);
    expect(readyAfterEachPick().join("")).toMatch(/^0+$/);
  });
});

describe.each(idsOf(bible.ships).map((id, ship) => ({ id, ship })))("the top speed of $id", ({ ship }) => {
  beforeEach(() => void start(core, { mode: modeRow("survival"), ship }));

  test("is what a full stick moves it by in a tick", () => {
    core.write("Input", core.address("INPUTS_PTR"), { x: 127 });
    core.call.step(1);
    const { x, topSpeed } = core.read("PilotInfo", core.call.readPilot(0));
    expect(x).toBeGreaterThan(0);
    expect(topSpeed).toBe(x);
  });
});
