// Plays two minutes of Survival: rerolls the first offer, skips the second, then previews and picks the best card.
import { loadCore } from "shardwake";

const LAST_TICK = 120 * 60;

const core = await loadCore();
const run = await core.start({ seed: 7, shop: { "levelup-reroll": 1 } });

function answerOffer({ ids }, action) {
  console.log(`tick ${run.tick}: ${ids.map((id) => run.upgradeEffects(id).headline).join(" | ")}`);
  if (action) {
    console.log(`  ${action}`);
    return run[action]();
  }
  const [best] = run.rankUpgrades(ids);
  const { headline, changes } = run.upgradeEffects(best);
  console.log(`  pick ${headline}`);
  for (const { target, detail } of changes) console.log(`    ${target}: ${detail}`);
  return run.pick(best);
}

const firstActions = ["reroll", "skip"];
for (;;) {
  const offer = run.offer();
  if (offer) answerOffer(offer, firstActions.shift());
  else if (run.status === "running" && run.tick < LAST_TICK) run.step([run.autopilotInput(0)]);
  else break;
}
console.log(`tick ${run.tick}: ${run.kills} kills, full checksum ${run.fullChecksum()}`);
