// A Breach at the highest ceiling, which must replay exactly.
import assert from "node:assert/strict";
import { MAX_ENEMIES, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { copyDefaultBible } from "../../host/content/default-bible.ts";
import { fullShop } from "../../host/content/full-shop.ts";
import type { Bible } from "../../host/content/schema.ts";
import { BUILDS, loadCore } from "../../host/core.ts";
import { autoplay } from "../../host/run/autoplay.ts";
import { insideTerrain } from "./terrain.ts";

const WIN_SECONDS = 240;
const BREACH_SECONDS = 30;

/** Survival is won early, and its Breach doubles every second, with enemies that a build of that age can kill. */
function hastyBible(): Bible {
  const bible = copyDefaultBible();
  for (const { stages, breach } of bible.modes) {
    if (!breach) continue;
    for (const stage of stages) Object.assign(stage, { goal: WIN_SECONDS, boss: undefined });
    breach.doubling_s = 1;
    breach.wave.hp_times = 1;
  }
  return bible;
}

/** Throws if it does not, and otherwise says what was played. */
export async function soakGreatBreach(seed: number): Promise<string> {
  const bible = hastyBible();
  const map = bible.maps[seed % bible.maps.length]?.id;
  const run = await (await loadCore({ bible })).start({ seed, map, shop: fullShop(bible), sandbox: true });
  run.dev.setInvulnerable(true);
  autoplay(run);
  const { tick, kills } = run;
  run.breach();
  let ticksAtCeiling = 0;
  const onTick = (): void => void (ticksAtCeiling += Number(run.enemyCount === MAX_ENEMIES));
  autoplay(run, { untilTick: tick + BREACH_SECONDS * TICKS_PER_SECOND, onTick });
  assert.ok(ticksAtCeiling > 0, `the horde only grew to ${run.enemyCount}`);
  assert.deepEqual(insideTerrain(run), []);

  for (const build of BUILDS) {
    const core = await loadCore({ build });
    const played = await core.playReplay(run.replay());
    assert.deepEqual(played.mismatches, [], `the replay differs on the ${build} build`);
    assert.equal((await core.restore(run.snapshot())).fullChecksum(), played.run.fullChecksum());
  }
  const what = `${ticksAtCeiling} ticks at ${MAX_ENEMIES} enemies and ${run.kills - kills} kills`;
  return `A Breach on ${map} with ${what} replays exactly on both builds, to ${run.fullChecksum()}.`;
}
