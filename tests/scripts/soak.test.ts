import { expect, test } from "vitest";
import { loadCore } from "../../host/index.ts";
import { Ledger } from "../../scripts/soak/ledger.ts";
import { soakRun } from "../../scripts/soak/soak-run.ts";
import { bible, ticksIn } from "../assembly/support/content.ts";
import { quietRun } from "../host/support.ts";

const core = await loadCore();

test.each([...bible.modes.entries()])("the first minute of soak run %i keeps every invariant", async (seed, { id }) => {
  expect(await soakRun(core, seed, ticksIn(61))).toMatchObject({ mode: id, audited: true });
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
