import { MAX_SWARM_ENEMIES, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import type { Core } from "../../host/run/api.ts";

const SAMPLE_ENEMIES = 4000;
const SAMPLE_TICKS = 240;
const SAMPLE_LIMIT_MS = 500;
/** The share of a tick's time that the core may take. The rest is for a denser crowd later on, and for drawing. */
const CORE_SHARE = 0.35;

/** Times a short Swarm run of its own, and answers with the number of enemies that this device can hold. */
export async function measureSwarm(core: Core, now: () => number): Promise<number> {
  const run = await core.start({ seed: 1, mode: "swarm", enemies: SAMPLE_ENEMIES, sandbox: true });
  run.dev.setInvulnerable(true);
  run.dev.setNoXp(true);
  const startMs = now();
  let enemyTicks = 0;
  while (run.tick < SAMPLE_TICKS && now() - startMs < SAMPLE_LIMIT_MS && run.step() > 0) enemyTicks += run.enemyCount;
  const enemiesPerMs = enemyTicks / Math.max(now() - startMs, 1);
  return Math.min(MAX_SWARM_ENEMIES, Math.floor((enemiesPerMs * CORE_SHARE * 1000) / TICKS_PER_SECOND));
}
