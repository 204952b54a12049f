// Turning a setup into the state before the first tick.
import { Fault, MAX_SHOP_ITEMS, MAX_SWARM_ENEMIES, NONE, Ruleset, Status } from "../abi";
import { Numbers } from "../base/columns";
import { copy } from "../base/memory";
import { bible } from "../content/bible";
import { resetTunables } from "../levelup/tunables";
import { allowFromShop, isValidShop, seatPilot, sharedAllowance } from "../loadout/seats";
import { Setup } from "../records";
import { drain } from "../world/events";
import { layOut, reserveRun, wipeRun } from "../world/layout";
import { sortHorde } from "../world/sort";
import { allowances, levelup, pilotAt, setup, upgradeRandom, world, worldRandom } from "../world/state";
import { chooseField, dealRelic } from "./deal";
import { lastBossOf } from "./last-boss";
import { currentDifficulty, currentMode, enemyCapacity, holdsItsCount, soloViewRadiusPx, stagesOf } from "./mode";
import { beginStage } from "./stages";

const WORLD_STREAM: u64 = 1;
const UPGRADE_STREAM: u64 = 2;

export function checkSetup(asked: Setup): Fault {
  if (<u32>asked.mode >= <u32>bible().modeCount) return Fault.BadMode;
  if (stagesOf(bible().mode(asked.mode)).stageCount == 0) return Fault.BadMode;
  if (<u32>asked.ruleset > <u32>Ruleset.Reactions) return Fault.BadRuleset;
  if (<u32>asked.difficulty >= <u32>bible().difficultyCount) return Fault.BadDifficulty;
  if (<u32>asked.ship >= <u32>bible().shipCount) return Fault.BadShip;
  if (<u32>asked.map >= <u32>max<i32>(bible().mapCount, 1)) return Fault.BadMap;
  if (<u32>asked.depth > <u32>bible().depthCount) return Fault.BadDepth;
  if (holdsItsCount(asked) && (asked.enemies < 1 || asked.enemies > MAX_SWARM_ENEMIES)) return Fault.BadEnemyCount;
  return Fault.None;
}

export function emptyShop(levels: Numbers<u8>): void {
  for (let item = 0; item < MAX_SHOP_ITEMS; item++) levels[item] = 0;
}

/** Overrules what the mode decides for itself. */
function settle(asked: Setup, shop: Numbers<u8>): void {
  const mode = bible().mode(asked.mode);
  asked.sandbox = i32(asked.sandbox != 0);
  if (mode.ruleset != NONE) asked.ruleset = mode.ruleset;
  if (mode.usesShop) return;
  asked.ship = 0;
  asked.difficulty = 0;
  emptyShop(shop);
}

export function seedStreams(seed: u32): void {
  worldRandom.seed(seed, WORLD_STREAM);
  upgradeRandom.seed(seed, UPGRADE_STREAM);
  world.fateSeed = seed;
}

function beginLevelups(shop: Numbers<u8>): void {
  levelup.offerSeat = NONE;
  levelup.allowsReroll = currentMode().allowsReroll;
  levelup.allowsSkip = currentMode().allowsSkip;
  levelup.scriptMode = setup.mode;
  resetTunables();
  allowFromShop(sharedAllowance(), shop);
  copy(allowances[0], sharedAllowance());
}

function beginWorld(shop: Numbers<u8>): void {
  world.outcome = Status.Running;
  world.ruleset = setup.ruleset;
  world.goldTimes = currentMode().paysGold ? currentDifficulty().goldTimes : 0;
  chooseField(currentMode());
  world.lastBoss = lastBossOf(stagesOf(currentMode()), world.map);
  world.latestBoss = NONE;
  world.viewRadiusPx = world.soloViewRadiusPx = soloViewRadiusPx(setup);
  seatPilot(0, setup.ship, shop);
  beginStage(0);
  if (currentMode().deals) dealRelic(pilotAt(0));
  sortHorde();
}

/** Rewrites `asked` and `shop` with what took effect. */
export function startRun(asked: Setup, shop: Numbers<u8>): Fault {
  const fault = checkSetup(asked);
  if (fault != Fault.None) return fault;
  if (!isValidShop(shop)) return Fault.BadShop;
  if (!reserveRun(enemyCapacity(asked), soloViewRadiusPx(asked))) return Fault.OutOfMemory;

  settle(asked, shop);
  wipeRun(enemyCapacity(asked), soloViewRadiusPx(asked));
  layOut(enemyCapacity(asked), soloViewRadiusPx(asked));
  drain();
  copy(setup, asked);
  if (!holdsItsCount(setup)) setup.enemies = 0;
  seedStreams(setup.seed);
  beginLevelups(shop);
  beginWorld(shop);
  asked.ship = setup.ship;
  return Fault.None;
}
