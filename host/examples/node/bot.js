// A bot that looks ahead. Usage: node bot.js [SEED] [SECONDS] [REPLAY_FILE]
// Each fork gets a seed of its own, so the bot sees a likely future and never the real one.
import { writeFileSync } from "node:fs";
import { loadCore } from "shardwake";

const [seed = 7, seconds = Infinity] = process.argv.slice(2, 4).map(Number);
const replayFile = process.argv[4];

/** It decides this often, and looks this far past each decision. In ticks. */
const [MOVE, MOVE_SIGHT, CARD_SIGHT] = [20, 60, 600];

/** Ways to steer: the autopilot first, and then each of eight headings. */
const PLANS = [
  (run) => run.autopilotInput(0),
  ...Array.from({ length: 8 }, (_, n) => () => ({ x: Math.cos((n * Math.PI) / 4), y: Math.sin((n * Math.PI) / 4) })),
];

const isOver = (run) => run.status === "won" || run.status === "lost";
const hullOf = (run) => (run.status === "lost" ? 0 : run.pilot(0).hp + run.pilot(0).shield);

/** Flies a future, in which the autopilot answers the offers. */
function imagine(future, plan, ticks) {
  for (const end = future.tick + ticks; future.tick < end && !isOver(future);) {
    if (future.offer()) future.pick(future.autopilotPick());
    else future.step([plan(future)]);
  }
}

/** The first plan that takes no damage, or else the one that takes least. One fork serves for all, by rewinding. */
async function choosePlan(run) {
  const future = await run.fork({ seed: run.tick });
  const now = future.mark();
  let best = { hull: -1 };
  for (const plan of PLANS) {
    future.rewind(now);
    imagine(future, plan, MOVE_SIGHT);
    if (hullOf(future) > best.hull) best = { plan, hull: hullOf(future) };
    if (best.hull >= hullOf(run)) break;
  }
  return best.plan;
}

/** The best-ranked card, unless another clearly leaves more hull. Every card meets the same future. */
async function chooseCard(run) {
  let best = { hull: -Infinity };
  for (const id of run.rankUpgrades(run.offer().ids)) {
    const future = await run.fork({ seed: run.tick });
    future.pick(id);
    imagine(future, PLANS[0], CARD_SIGHT);
    if (hullOf(future) > best.hull + run.pilot(0).maxHp / 2) best = { id, hull: hullOf(future) };
  }
  return best.id;
}

const run = await (await loadCore()).start({ seed });
let dodges = 0;
while (!isOver(run) && run.tick < seconds * 60) {
  if (run.offer()) {
    run.pick(await chooseCard(run));
    continue;
  }
  const plan = await choosePlan(run);
  if (plan !== PLANS[0]) dodges++;
  for (let tick = 0; tick < MOVE && run.status === "running"; tick++) run.step([plan(run)]);
}
console.log(`${run.status} at tick ${run.tick}: level ${run.pilot(0).level}, ${run.kills} kills, ${dodges} dodges`);
if (replayFile) writeFileSync(replayFile, run.replay());
