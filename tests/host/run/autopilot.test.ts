import { expect, test } from "vitest";
import { loadCore } from "../../../host/index.ts";

test.each([0, 1, 2, 3])("the autopilot steers a run that is stepped 20 ticks at a time from tick %i", async (first) => {
  const run = await (await loadCore()).start({ seed: 1, sandbox: true });
  run.dev.setNoXp(true);
  for (let tick = 0; tick < first; tick++) run.step();
  const sticks = new Set<string>();
  for (let steps = 0; steps < 30; steps++) {
    const stick = run.autopilotInput(0);
    sticks.add(JSON.stringify(stick));
    run.step([stick], 20);
  }
  expect(sticks.size).toBeGreaterThan(3);
});
