// Every misuse of the ABI gets an error code, with no trap and no change of state. The debug build checks each index.
import { describe, expect, test } from "vitest";
import * as abi from "../../assembly/abi.ts";
import { CardKind, CommandType, Fault, Status, Table, Tunable } from "../../assembly/abi.ts";
import { compilePack } from "../../host/content/compile.ts";
import { copyDefaultBible, defaultBible } from "../../host/content/default-bible.ts";
import { Instance } from "../../host/wasm/instance.ts";
import type { Fields } from "../../host/wasm/records.ts";
import { perform } from "../../host/pins/player.ts";
import { readEntryPoints } from "../../scripts/abi-model.ts";
import { command, flyTick, fullChecksum, loadPack, moduleOf, restore, runInfo, snapshotOf, start } from "./raw-core.ts";

const I32_MAX = 2 ** 31 - 1;
const NEEDS_NO_RUN =
  /^(inbox|hashInbox|loadPack|contentHash|row.*|card(Id|Name|Text|Price)|modWeapon|secondEvolutionWeapon|rulesMet|start|restore|(begin|fly)Trial)$/;
const SWARM = defaultBible.modes.findIndex(({ id }) => id === "swarm");

/** Around both ends of an index that runs from 0 to `count - 1`, and those that overflow when scaled. */
const outside = (count: number): number[] => [-1, count, 2 ** 28, 2 ** 30, I32_MAX, -I32_MAX - 1];

/** The first and last bytes, where headers and hashes lie, and a spread of the rest. */
function places(length: number): number[] {
  const edges = Array.from({ length: 48 }, (_, at) => [at, length - 1 - at]).flat();
  return [...edges, ...Array.from({ length: 40 }, (_, step) => Math.floor((length * step) / 40) + 48)];
}

function flipped(bytes: Uint8Array, at: number): Uint8Array {
  const copy = bytes.slice();
  copy[at]! ^= 1 << (at % 8);
  return copy;
}

/** All that a refusal must leave alone. */
function stateOf(core: Instance): string {
  const run = core.call.snapshot() < 0 ? "no run" : core.hashOf(snapshotOf(core), "state").join();
  return `${core.hash(core.call.contentHash())}, ${run}`;
}

/** Makes each call, and expects one of the faults from it. */
function expectRefused<T>(core: Instance, faults: Fault[], values: T[], call: (value: T) => number): void {
  const before = stateOf(core);
  for (const [index, value] of values.entries()) {
    const result = call(value);
    const label = `case ${index}, ${JSON.stringify(value)}, answered ${result}`;
    expect(
      faults.map((fault) => Fault[fault]),
      label,
    ).toContain(Fault[-result]);
  }
  expect(stateOf(core)).toBe(before);
}

describe.each(["simd", "scalar", "debug"] as const)("%s build", async (build) => {
  const module = await moduleOf(build);

  async function running(setup: Partial<Fields<"Setup">> = { sandbox: 1 }): Promise<Instance> {
    const core = await Instance.of(module);
    expect(start(core, { seed: 5, ...setup })).toBe(0);
    perform(core, "fly", [60, 1]);
    return core;
  }

  async function offering(): Promise<Instance> {
    const core = await running();
    command(core, CommandType.GrantXp, { value: 1000 });
    core.call.step(1);
    expect(runInfo(core).status).toBe(Status.Levelup);
    return core;
  }

  const refusesCommands = (core: Instance, fault: Fault, type: CommandType, all: Partial<Fields<"Command">>[]): void =>
    expectRefused(core, [fault], all, (fields) => command(core, type, fields));

  describe("calls out of order", () => {
    test("before a run, every function that needs one says so", async () => {
      const core = await Instance.of(module);
      const names = Object.keys(readEntryPoints().functions).filter((name) => !NEEDS_NO_RUN.test(name));
      expectRefused(core, [Fault.NoRun], names, (name) => (core.call[name] as () => number)());
    });

    test("the inbox cannot be read before it is asked for, past its end, or after a start", async () => {
      const core = await Instance.of(module);
      const readers = ["hashInbox", "loadPack", "restore"] as const;
      expectRefused(core, [Fault.BadLength], [...readers], (name) => core.call[name](100));
      for (const name of readers) {
        expectRefused(
          core,
          [Fault.BadLength],
          outside(101),
          (length) => core.call.inbox(100) && core.call[name](length),
        );
      }
      core.call.inbox(100);
      start(core, {});
      expect(core.call.hashInbox(100)).toBe(-Fault.BadLength);
    });

    test("with no offer open, nothing can be read from one or answered to one", async () => {
      const core = await running();
      expectRefused(core, [Fault.NoOffer], ["readOffer", "autopilotPick"] as const, (name) => core.call[name]());
      const answers = [CommandType.Pick, CommandType.Reroll, CommandType.Skip];
      expectRefused(core, [Fault.NoOffer], answers, (type) => command(core, type));
    });

    test("an answer that comes twice does not reach the next offer, and an open offer holds the run", async () => {
      const core = await offering();
      const { offerSerial: serial } = runInfo(core);
      expect(command(core, CommandType.Pick, { serial })).toBe(0);
      refusesCommands(core, Fault.StaleOffer, CommandType.Pick, [{ serial }, { serial: serial + 2 }]);
      refusesCommands(core, Fault.NotAllowed, CommandType.Reroll, [{ serial: serial + 1 }]);
      expect(core.call.step(10)).toBe(0);
    });

    test("content cannot change during a run, and a run that is over takes no command", async () => {
      const core = await running({});
      const pack = core.seal(compilePack(defaultBible), "pack");
      expectRefused(core, [Fault.RunInProgress], [0], () => loadPack(core, pack));
      refusesCommands(core, Fault.NotSandbox, CommandType.GrantXp, [{ value: 1 }]);
      while (runInfo(core).status < Status.Won) if (perform(core, "step", [600]) === 0) flyTick(core);
      refusesCommands(core, Fault.RunOver, CommandType.Join, [{}]);
      expect([core.call.step(1), loadPack(core, pack), core.call.readRun()]).toEqual([0, 0, -Fault.NoRun]);
    });
  });

  describe("values out of range", () => {
    test("in an argument", async () => {
      const core = await offering();
      const { call } = core;
      const bad = (count: number, use: (value: number) => number, fault = Fault.BadArgument): void =>
        expectRefused(core, [fault], outside(count), use);
      const rows = (table: Table): number => call.rowCount(table);
      for (const query of [call.readPilot, call.readStats, call.readWallet, call.preview, call.autopilotInput]) {
        bad(1, query, Fault.BadPilot);
      }
      bad(abi.MAX_PILOTS, (seat) => call.readWeapon(seat, 0), Fault.BadPilot);
      bad(abi.MAX_PILOTS, (seat) => call.rankCards(seat, 0), Fault.BadPilot);
      bad(3, (count) => call.inbox(2 * core.layouts.Card.size) && call.rankCards(0, count), Fault.BadLength);
      bad(1, (slot) => call.readWeapon(0, slot));
      const tableCount = Object.keys(Table).length / 2;
      bad(tableCount, call.rowCount);
      for (const label of [call.rowId, call.rowName]) {
        bad(tableCount, (table) => label(table, 0));
        bad(rows(Table.Weapon), (row) => label(Table.Weapon, row));
      }
      bad(rows(Table.Mod), call.modWeapon);
      bad(rows(Table.SecondEvolution), call.secondEvolutionWeapon);
      bad(rows(Table.Weapon), call.rulesMet);
      bad(abi.SECTION_COUNT, call.sectionChecksum);
      bad(Tunable.ResumeInvulnTicks + 1, call.readTunable, Fault.BadTunable);
      bad(abi.MAX_INBOX_BYTES + 1, call.inbox, Fault.BadLength);
      expectRefused(core, [Fault.BadArgument], [-1, -I32_MAX - 1], call.step);
    });

    test("in a setup, which leaves the run that was under way", async () => {
      const core = await running();
      const bad = (fault: Fault, field: keyof Fields<"Setup">, count: number, mode = 0): void =>
        expectRefused(core, [fault], outside(count), (value) => start(core, { mode, [field]: value }));
      bad(Fault.BadMode, "mode", core.call.rowCount(Table.Mode));
      bad(Fault.BadRuleset, "ruleset", 2);
      bad(Fault.BadDifficulty, "difficulty", core.call.rowCount(Table.Difficulty));
      bad(Fault.BadShip, "ship", core.call.rowCount(Table.Ship));
      bad(Fault.BadMap, "map", core.call.rowCount(Table.Map));
      bad(Fault.BadDepth, "depth", core.call.rowCount(Table.Depth) + 1);
      bad(Fault.BadEnemyCount, "enemies", abi.MAX_SWARM_ENEMIES + 1, SWARM);
      expectRefused(core, [Fault.BadEnemyCount], [0], (enemies) => start(core, { mode: SWARM, enemies }));
      expectRefused(core, [Fault.BadShop], [[255]], (shop) => start(core, {}, shop));
    });

    test("in an input", async () => {
      const core = await running();
      const sticks = [[128], [0, -128], [I32_MAX], [0, 0, 0, 0, 0, 0, 0, -I32_MAX - 1]];
      expectRefused(core, [Fault.BadInput], sticks, (axes) => perform(core, "step", [1, ...axes]));
    });

    test("in a command", async () => {
      const core = await offering();
      const { offerSerial: serial } = runInfo(core);
      const bad = (fault: Fault, type: CommandType, field: keyof Fields<"Command">, values: number[]): void =>
        refusesCommands(
          core,
          fault,
          type,
          values.map((value) => ({ serial, count: 1, [field]: value })),
        );
      const { Pick, Reroll, Skip, Join, Leave, SetTunable, Grant, GrantXp, Spawn, Drop, Blast } = CommandType;
      const notFinite = [NaN, Infinity, -Infinity];
      bad(Fault.BadCommand, Pick, "type", outside(CommandType.Breach + 1));
      bad(Fault.NoBreach, CommandType.Breach, "count", [abi.MAX_ENEMIES]);
      for (const type of [Pick, Reroll, Skip, Leave, Grant, GrantXp]) bad(Fault.BadPilot, type, "pilot", outside(1));
      bad(Fault.LastPilot, Leave, "pilot", [0]);
      bad(Fault.BadCard, Pick, "index", outside(abi.OFFER_SIZE));
      bad(Fault.BadShip, Join, "index", outside(core.call.rowCount(Table.Ship)));
      bad(Fault.BadTunable, SetTunable, "index", outside(Tunable.ResumeInvulnTicks + 1));
      for (const type of [SetTunable, GrantXp, Spawn, Blast]) bad(Fault.BadArgument, type, "value", [-1, ...notFinite]);
      for (const type of [Spawn, Drop, Blast]) bad(Fault.BadArgument, type, "x", notFinite);
      bad(Fault.BadArgument, Spawn, "index", outside(core.call.rowCount(Table.Enemy)));
      bad(Fault.BadArgument, Spawn, "count", [0, ...outside(abi.MAX_ENEMIES + 1)]);
      bad(Fault.BadArgument, Drop, "index", outside(core.call.rowCount(Table.Pickup)));
      for (let seat = 1; seat < abi.MAX_PILOTS; seat++) expect(command(core, Join)).toBe(seat);
      bad(Fault.NoFreeSeat, Join, "index", [0]);
    });

    test("in a card, wherever one is taken", async () => {
      const core = await offering();
      const { Weapon, WeaponMod, Evolve, Crystals, Aim, Upgrade, Relic, Link } = CardKind;
      const cards = [
        [Math.max(Relic, Link) + 1],
        [Link, 0, 65535],
        [Evolve, 0, 2],
        ...[Weapon, WeaponMod, Evolve, Aim, Upgrade, Relic, Link].map((kind) => [kind, 255]),
        [WeaponMod, 0, 65535],
        [WeaponMod, 0, core.call.rowCount(Table.Mod) - 1],
        [Crystals],
        [Crystals, 0, 0, abi.MAX_BUNDLE_AMOUNT + 1],
      ];
      const rank = (): number => {
        core.send(core.bytes(core.address("CARD_PTR"), core.layouts.Card.size).slice(), "card");
        return core.call.rankCards(0, 1);
      };
      for (const use of [() => core.call.preview(0), () => command(core, CommandType.Grant), rank]) {
        expectRefused(core, [Fault.BadCard], cards, (card) => perform(core, "card", card) + use());
      }
    });
  });

  describe("damaged bytes", () => {
    const ALTERED = [Fault.BadLength, Fault.BadMagic, Fault.BadVersion, Fault.BadHash];

    function expectDamageRefused(core: Instance, whole: Uint8Array, take: typeof restore): void {
      expectRefused(core, [Fault.BadLength], places(whole.length), (length) => take(core, whole.subarray(0, length)));
      expectRefused(core, [Fault.BadLength], [1, 8], (extra) => {
        const longer = new Uint8Array(whole.length + extra);
        longer.set(whole);
        return take(core, longer);
      });
      expectRefused(core, ALTERED, places(whole.length), (at) => take(core, flipped(whole, at)));
      expect(take(core, whole)).toBe(0);
    }

    test("a pack that is cut, lengthened or altered is refused", async () => {
      const core = await Instance.of(module);
      const bible = copyDefaultBible();
      bible.weapons.reverse();
      expectDamageRefused(core, core.seal(compilePack(bible), "pack"), loadPack);
    });

    test("so is such a snapshot, and the run goes on as if it had not been offered", async () => {
      const [core, twin] = [await running(), await running()];
      const snapshot = snapshotOf(await offering());
      expectRefused(core, ALTERED, [snapshot.length - 1], (at) => restore(core, flipped(snapshot, at)));
      for (const instance of [core, twin]) perform(instance, "fly", [60, 1]);
      expect(fullChecksum(core)).toBe(fullChecksum(twin));
      expectDamageRefused(core, snapshot, restore);
    });

    test("a pack that is sealed again over a value out of range is refused too", async () => {
      const core = await Instance.of(module);
      const pack = compilePack(defaultBible);
      // The directory and the first tables, which follow a header of four words.
      const words = Array.from({ length: 250 }, (_, word) => 16 + 4 * word);
      expectRefused(core, [Fault.BadValue], words, (at) => {
        const altered = pack.slice();
        // Too large as a whole number, and NaN as a float.
        new DataView(altered.buffer).setInt32(at, I32_MAX, true);
        return loadPack(core, core.seal(altered, "pack"));
      });
    });

    test("a snapshot that is altered and sealed again is either refused or plays on without a trap", async () => {
      const core = await Instance.of(module);
      const source = await running({ mode: SWARM, enemies: 40 });
      perform(source, "fly", [200, 1]);
      const snapshot = snapshotOf(source);
      const usedWords = [...new Uint32Array(snapshot.buffer)].flatMap((word, at) =>
        at > 7 && (word || at < 2500) ? [at] : [],
      );
      const outcomes = new Set<string>();
      for (const word of usedWords) {
        const forged = snapshot.slice();
        new Int32Array(forged.buffer)[word] = word % 2 ? I32_MAX : -2;
        forged.set(core.hashOf(forged.subarray(16), "forged"), 8);
        const result = restore(core, forged);
        outcomes.add(Fault[-result + 0] ?? "");
        if (result < 0) continue;
        for (const call of [() => core.call.step(9), core.call.frame, core.call.readRun]) {
          expect(call, `word ${word}`).not.toThrow();
        }
      }
      expect(outcomes).toEqual(new Set(["None", "BadValue"]));
    });

    test("a pack is no snapshot, a snapshot no pack, and a snapshot needs its own content", async () => {
      const snapshot = snapshotOf(await running());
      const core = await Instance.of(module);
      const bible = copyDefaultBible();
      bible.weapons.reverse();
      const pack = core.seal(compilePack(bible), "pack");
      expectRefused(core, ALTERED, [0], () => restore(core, pack));
      expectRefused(core, ALTERED, [0], () => loadPack(core, snapshot));
      expect(loadPack(core, pack)).toBe(0);
      expectRefused(core, [Fault.WrongContent], [0], () => restore(core, snapshot));
    });
  });
});
