import { expect, it } from "vitest";
import { REROLL, SKIP } from "../../../host/content/card-id.ts";
import { expectAgreement, launched, type Network, type SimPlayer } from "./network.ts";

const SEEDS = Array.from({ length: 9 }, (_, at) => at + 1);
const STORM_S = 60;

function roughen(net: Network, player: SimPlayer): void {
  player.route.latencyMs = net.random() * 200;
  player.route.jitterMs = net.random() * 100;
  player.answer = ({ ids }, run) => {
    const roll = net.random();
    return roll < 0.3 && run.actionState().canReroll ? REROLL : roll < 0.5 ? SKIP : ids[Math.floor(net.random() * 3)]!;
  };
}

function mishap(net: Network, { route }: SimPlayer): void {
  const roll = net.random();
  if (roll < 0.06) route.stall(net.random() * 3);
  else if (roll < 0.08) route.stall(5 + net.random() * 6);
  else if (roll < 0.11) route.cut(net.random() * 10);
}

it.each(SEEDS)("seed %d: delay, jitter, stalls, disconnects and a leaving host never desync or hang", async (seed) => {
  const pilots = Array.from({ length: 2 + (seed % 3) }, () => ({ shop: { "levelup-reroll": 3 } }));
  const { net, players } = await launched(pilots, { seed, ruleset: seed % 2 ? "crystals" : "reactions" });
  for (const player of players) roughen(net, player);
  const hostLeavesAtS = players.length > 2 ? Math.floor(net.random() * STORM_S) : undefined;
  for (let second = 0; second < STORM_S; second++) {
    if (second === hostLeavesAtS) players[0].link.leave();
    for (const player of players) mishap(net, player);
    await net.run(1);
  }

  const stayers = players.slice(hostLeavesAtS === undefined ? 0 : 1);
  await net.run(20);
  const stormEnd = Math.max(...stayers.map(({ run }) => run.tick));
  await net.until(() => stayers.every(({ run, match }) => run.tick > stormEnd || match.over), 45);
  expect(stayers.map(({ peer }) => peer!.out)).toEqual(stayers.map(() => undefined));
  await expectAgreement(net, stayers);
});
