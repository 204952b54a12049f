import { expect, test } from "vitest";
import { Layer } from "../../assembly/abi.ts";
import { loadCore, type Run } from "../../host/index.ts";
import { splitFrame } from "../../host/run/frame.ts";
import { LAYOUTS } from "../../host/wasm/records.ts";
import { FULL_BATCH_EVENTS, Ledger } from "../../scripts/soak/ledger.ts";
import { soakRun } from "../../scripts/soak/soak-run.ts";
import { insideTerrain } from "../../scripts/soak/terrain.ts";
import { bible, ticksIn } from "../assembly/support/content.ts";
import { readSprites } from "../host/run/sprites.ts";
import { quietRun } from "../host/support.ts";

const core = await loadCore();

test.each([...bible.modes.entries()])("the first minute of mode %i keeps every invariant", async (place, { id }) => {
  expect(await soakRun(core, 2 * place, ticksIn(61))).toMatchObject({ mode: id, audited: true });
});

test.each([25, 27, 29, 31])("so does that of run %i, which is deep down on a map of its own", async (seed) => {
  expect(await soakRun(core, seed, ticksIn(61))).toMatchObject({ mode: "survival", audited: true });
});

test.each([
  ["XP", "grantXp", 1],
  ["gold", "grant", "gold"],
] as const)("the ledger notices %s that no pickup gave", async (what, command, argument) => {
  const run = await quietRun(core);
  const ledger = new Ledger(run, bible);
  run.dev[command](argument as never);
  expect(() => ledger.settle()).toThrow(`pilot 0's ${what}`);
});

test("the ledger notices a loss that no source took", async () => {
  const run = await quietRun(core);
  run.dev.grant("shield");
  const ledger = new Ledger(run, bible);
  run.dev.resetUpgrades();
  expect(() => ledger.settle()).toThrow("no source");
});

test("the ledger gives up when a tick's kills leave no room for the events of its pickups", async () => {
  const afterKills = async (kills: number) => {
    const run = await core.start({ seed: 1, mode: "swarm", enemies: kills, sandbox: true });
    run.dev.setWaves(false);
    run.drainEvents();
    const ledger = new Ledger(run, bible);
    run.dev.blast({ radius: 1e6 });
    run.step();
    return { run, ledger };
  };
  expect((await afterKills(3000)).run.drainEvents().events).toHaveLength(FULL_BATCH_EVENTS);

  const { run: probe } = await afterKills(1000);
  const room = FULL_BATCH_EVENTS - (probe.drainEvents().events.length - probe.kills);
  for (const kills of [room - 1, room]) {
    const { run, ledger } = await afterKills(kills);
    ledger.enter();
    expect([run.kills, ledger.complete]).toEqual([kills, kills < room]);
  }
});

test("the check of the terrain notices a ship and an enemy inside a body", async () => {
  const run = await quietRun(core, { map: bible.maps[1]!.id });
  run.dev.spawn("drifter", { x: 50 });
  run.step();
  const frame = run.packedFrame();
  const parts = splitFrame(frame);
  const first = readSprites(parts).findIndex(({ layer }) => layer === Layer.Terrain);
  LAYOUTS.FrameSprite.write(parts.sprites, first * LAYOUTS.FrameSprite.size, { layer: Layer.Terrain, radius: 60 });
  expect(insideTerrain({ packedFrame: () => frame } as Run)).toEqual([
    expect.stringMatching(/^pilot at 0, 0 /),
    expect.stringMatching(/^enemy at 50, 0 /),
  ]);
});
