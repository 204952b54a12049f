// The debug build checks every index and assertion, so a fault that a release build would ride over traps here.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CardKind, CommandType, INPUT_MAX, LEAST_BREACH_ENEMIES, MAX_PILOTS, MAX_WEAPONS } from "../../assembly/abi.ts";
import { compilePack } from "../../host/content/compile.ts";
import { readDebrief } from "../../host/run/debrief.ts";
import { splitFrame } from "../../host/run/frame.ts";
import { readInfo } from "../../host/run/info.ts";
import { Instance } from "../../host/wasm/instance.ts";
import { compileChosenCore } from "../../host/wasm/module.ts";
import { LAYOUTS } from "../../host/wasm/records.ts";
import { compileCore, CORE_BUILDS } from "../../scripts/compile-core.ts";
import { bible, byId } from "./support/content.ts";
import { command, fullChecksum, loadChangedPack, PACK, start } from "./support/raw.ts";
import { readSprites } from "../host/run/sprites.ts";
import { editedBible } from "../host/support.ts";
import { restore, snapshotOf } from "../platforms/raw-core.ts";
import { patience, runs } from "../fuzzing.ts";

const debug = await compileChosenCore({ wasm: readFileSync(await compileCore(CORE_BUILDS.debug)) });
const modules = [debug, await compileChosenCore({ build: "simd" }), await compileChosenCore({ build: "scalar" })];

const mostly = <Value>(usual: fc.Arbitrary<Value>, odd: fc.Arbitrary<Value>): fc.Arbitrary<Value> =>
  fc.oneof({ arbitrary: usual, weight: 12 }, odd);
const evenly = (min: number, max: number): fc.Arbitrary<number> => fc.noBias(fc.integer({ min, max }));
const whole = (max: number): fc.Arbitrary<number> => mostly(evenly(0, max), fc.integer());
const real = (min: number, max: number): fc.Arbitrary<number> => mostly(evenly(min, max), fc.float());

const floatBits = (value: number): number => new Int32Array(Float32Array.of(value).buffer)[0]!;

const anySetup = fc.record({
  seed: fc.nat(),
  mode: evenly(0, bible.modes.length - 1),
  ruleset: evenly(0, 1),
  difficulty: evenly(0, bible.difficulties.length - 1),
  ship: evenly(0, bible.ships.length - 1),
  enemies: evenly(1, 200),
  map: evenly(0, bible.maps.length - 1),
  depth: evenly(0, bible.depths.length),
});

const anyCommand = fc.record({
  type: fc.oneof(
    whole(CommandType.Breach),
    fc.constantFrom(CommandType.SetAim, CommandType.Grant, CommandType.Spawn, CommandType.Pick),
  ),
  pilot: mostly(fc.constantFrom(0, 0, 0, 1, 2), fc.integer()),
  index: fc.oneof(whole(2), whole(bible.enemies.length)),
  count: mostly(evenly(0, 40), fc.constantFrom(-1, 2 ** 31 - 1, 1e8)),
  flag: whole(1),
  value: real(0, 200),
  x: real(-300, 300),
  y: real(-300, 300),
});

const anyCard = fc.oneof(
  fc.record({ kind: whole(CardKind.Upgrade), index: whole(20), mod: mostly(fc.constant(0), whole(50)) }),
  fc.record({ kind: fc.constantFrom(CardKind.Weapon, CardKind.Evolve), index: whole(bible.weapons.length) }),
  fc.record({ kind: fc.constant(CardKind.Crystals), crystals0: whole(20), crystals3: whole(20), crystals4: whole(20) }),
);

const axis = evenly(-INPUT_MAX, INPUT_MAX);
const anyTurn = fc.record({ record: anyCommand, card: anyCard, x: axis, y: axis, ticks: evenly(0, 25) });

/** Every float that a host can read. */
function floatsOf(core: Instance): number[] {
  const { call } = core;
  const frame = splitFrame(call.memory.buffer, call.frame());
  const seats = [...Array(MAX_PILOTS).keys()].filter((seat) => call.readPilot(seat) > 0);
  const records = [
    core.read("RunInfo", call.readRun()),
    ...seats.map((seat) => core.read("PilotInfo", call.readPilot(seat))),
    ...readSprites(frame),
    ...LAYOUTS.FrameEnemy.readAll(frame.enemies, 0, frame.enemyCount),
  ];
  return [...records.flatMap(Object.values), ...core.numbers("Float64", call.readDamage(), MAX_WEAPONS + 1)];
}

function expectNoNaN(core: Instance): void {
  expect(floatsOf(core).filter((value) => !Number.isFinite(value))).toEqual([]);
}

test("the debug build is compiled at another shrinkLevel, so agreeing with it shows that no result depends on that", () => {
  const { options: usual, targets } = JSON.parse(readFileSync("asconfig.json", "utf8"));
  expect([usual.shrinkLevel, targets.debug.shrinkLevel]).toEqual([0, 2]);
});

test(
  "any commands apply whole or not at all, never trap, and leave all three builds with the same bits",
  patience,
  () => {
    const holds = fc.asyncProperty(
      anySetup,
      fc.array(anyTurn, { minLength: 80, maxLength: 80 }),
      async (setup, turns) => {
        const cores = await Promise.all(modules.map((module) => Instance.of(module)));
        for (const core of cores) expect(start(core, setup)).toBe(0);
        for (const { record, card, x, y, ticks } of turns) {
          const outcomes = cores.map((core) => {
            const before = fullChecksum(core);
            const serial = core.read("RunInfo", core.call.readRun()).offerSerial;
            const answer = command(core, { ...record, serial }, card);
            if (answer < 0) expect(fullChecksum(core)).toBe(before);
            core.write("Input", core.address("INPUTS_PTR"), { x, y });
            return `${answer} ${core.call.preview(0) < 0} ${core.call.step(ticks)} ${fullChecksum(core)}`;
          });
          expect(new Set(outcomes).size).toBe(1);
        }
        expectNoNaN(cores[0]!);
      },
    );
    return fc.assert(holds, { ...runs(25), endOnFailure: true });
  },
);

test("a pack with altered numbers is refused, or plays without a trap or NaN", patience, () => {
  const rulesEnd = new DataView(PACK.buffer).getInt32(8, true);
  const word = fc.oneof(evenly(-2, 12), fc.constantFrom(0, 0.1, 1, 10, 600, 1e4, NaN).map(floatBits), fc.integer());
  const anyEdit = fc.tuple(evenly(0, rulesEnd / 4 - 1), word);
  const holds = fc.asyncProperty(
    anySetup,
    fc.array(anyEdit, { minLength: 60, maxLength: 60 }),
    async (setup, edits) => {
      const core = await Instance.of(debug);
      // Each edit that the core accepts is kept, so the pack that is played has many.
      const kept: typeof edits = [];
      for (const edit of edits) {
        const applyAll = (pack: DataView): void =>
          [...kept, edit].forEach(([at, value]) => pack.setInt32(4 * at, value, true));
        if (loadChangedPack(core, applyAll) === 0) kept.push(edit);
      }
      if (start(core, setup) < 0) return;
      for (let turn = 0; turn < 40; turn++) {
        const index = (setup.seed + turn) % bible.weapons.length;
        command(core, { type: CommandType.Grant }, { kind: turn % 3 ? CardKind.Weapon : CardKind.Evolve, index });
        command(core, { type: CommandType.Spawn, index: turn % bible.enemies.length, count: 2, x: 200 });
        command(core, { type: CommandType.Pick, serial: core.read("RunInfo", core.call.readRun()).offerSerial });
        core.call.step(8);
        core.call.autopilotInput(0);
      }
      expectNoNaN(core);
    },
  );
  return fc.assert(holds, { ...runs(15), endOnFailure: true });
});

test.each(["among sites, elites and terrain", "in the Breach"])(
  "a forged snapshot %s is refused, or plays on",
  patience,
  async (where) => {
    const short = editedBible(({ modes }) => {
      Object.assign(byId(modes, "survival").stages[0]!, { goal: 3, boss: undefined, sites_every_s: 2 });
    });
    const core = await Instance.of(debug);
    core.loadPack(core.seal(compilePack(short), "pack"), "pack", "BAD_BIBLE");
    start(core, { map: 1, depth: bible.depths.length });
    command(core, { type: CommandType.SetNoXp, flag: 1 });
    command(core, { type: CommandType.Spawn, count: bible.traits.length, flag: 1, x: 150 });
    core.call.step(150);
    expect([readInfo(core).sites.length, readDebrief(core).killedBy]).toEqual([2, null]);
    expect(readDebrief(core).damageTaken).not.toEqual({});
    if (where === "in the Breach") {
      core.call.step(30);
      expect([command(core, { type: CommandType.Breach, count: LEAST_BREACH_ENEMIES }), core.call.step(9)]).toEqual([
        0, 9,
      ]);
    }
    const snapshot = snapshotOf(core);
    // The world, the progress, the sites, the debrief's records and the first pilot; and every word in use around them.
    const words = [...new Int32Array(snapshot.buffer, 0, 4000)].flatMap((word, at, all) =>
      at > 7 && (word || all[at - 1] || all[at - 2]) ? [at] : [],
    );
    const value = fc.oneof(evenly(-20, 20), fc.constantFrom(0.1, -1, 5000, 1e9, NaN).map(floatBits), fc.integer());
    const answers = new Set<boolean>();
    const holds = fc.property(fc.noBias(fc.constantFrom(...words)), value, (word, bits) => {
      const forged = snapshot.slice();
      new Int32Array(forged.buffer)[word] = bits;
      forged.set(core.hashOf(forged.subarray(16), "forged"), 8);
      const isTaken = restore(core, forged) === 0;
      answers.add(isTaken);
      if (!isTaken) return;
      core.call.step(4);
      core.call.frame();
      core.call.autopilotInput(0);
      for (const read of [readInfo, readDebrief]) read(core);
    });
    fc.assert(holds, runs(600));
    expect(answers.size).toBe(2);
  },
);
