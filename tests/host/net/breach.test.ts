import { describe, expect, it } from "vitest";
import { defaultBible } from "../../../host/content/default-bible.ts";
import { packMods } from "../../../host/net/packed-mods.ts";
import { BREACH_TURNS, TURNS_PER_SECOND } from "../../../host/net/timing.ts";
import { QUICK_WIN } from "../short-survival.ts";
import { expectAgreement, launched, Network } from "./network.ts";

const mods = packMods([{ file: "quick-win.json", json: QUICK_WIN }]);

async function won(pilots: number) {
  const { net, players } = await launched([{ mods }, ...Array.from({ length: pilots - 1 }, () => ({}))]);
  await net.until(() => players.every(({ run }) => run.status === "won"));
  return { net, players };
}

describe("the Breach online", () => {
  it("opens once all have asked, at the lowest ceiling of the room", async () => {
    const { net, players } = await won(2);
    players[0].peer!.askForBreach(9000);
    await net.run(2);
    expect(players[0].run.status).toBe("won");
    players[1].peer!.askForBreach(700);
    await net.until(() => players.every(({ run }) => run.info().breach), 1);
    expect(players.map(({ run }) => run.info().breach?.ceiling)).toEqual([700, 700]);
    await expectAgreement(net, players);
  });

  it("goes on without a pilot who leaves, and without one who does not choose in time", async () => {
    const { net, players } = await won(3);
    players[0].peer!.finish();
    players[1].peer!.askForBreach(600);
    const waitedS = await net.until(() => players[1].run.info().breach);
    expect(Math.abs(waitedS - BREACH_TURNS / TURNS_PER_SECOND)).toBeLessThan(2);
    expect(players[1].run.pilotIndexes).toEqual([1]);
    expect(players[2].peer!.breachSecondsLeft).toBeUndefined();
  });

  it("waits for a pilot who asked and then reloaded to ask again", async () => {
    const { net, players } = await won(2);
    const { ticket } = players[1].link;
    players[1].peer!.askForBreach(600);
    await net.run(0.5);
    net.kill(players[1]);
    const back = await net.join({ ticket });
    await net.until(() => back.peer?.match);
    players[0].peer!.askForBreach(900);
    await net.run(2);
    expect(back.run.status).toBe("won");
    back.peer!.askForBreach(800);
    await net.until(() => back.run.info().breach && players[0].run.info().breach, 2);
    expect(back.run.info().breach?.ceiling).toBe(800);
  });

  it("is refused by every peer alike before a win", async () => {
    const { net, players } = await launched(2);
    for (const { link } of players) link.send({ type: "breach", enemies: 600 });
    await expectAgreement(net, players);
    expect(players[0].run.info().breach).toBeNull();
  });
});

it.each([
  [
    { map: "forge", depth: 3 },
    { map: "forge", depth: 3 },
  ],
  [
    { map: "atlantis", depth: 16 },
    { map: "drift", depth: defaultBible.depths.length },
  ],
])("a room whose host chooses %o flies on %o", async (chosen, flown) => {
  const net = new Network();
  const players = [await net.join(), await net.join()];
  players[0]!.link.send({ type: "rules", ruleset: "crystals", difficulty: "normal", ...chosen });
  players[0]!.link.send({ type: "launch", overlay: {} });
  await net.until(() => players.every(({ peer }) => peer?.match), 1);
  for (const { run } of players) expect(run.setup).toMatchObject(flown);
});
