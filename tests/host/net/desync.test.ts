import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readReplay } from "../../../host/run/record/replay-file.ts";
import { scratchFolder, shardwake } from "../node/cli-support.ts";
import { REFUND_KEY } from "../support.ts";
import { expectSameRun, launched, type SimPlayer } from "./network.ts";

/** A tick that no other peer plays. */
const plant = ({ run }: SimPlayer): void => void run.step([{ x: 1, y: 1 }]);
const verdicts = ({ heard }: SimPlayer) => heard.filter((message) => message.type === "desync");

describe("a planted desync", () => {
  it.each([0, 0.3, 0.6, 0.9])("is shown to all within two seconds at 300 ms, %d s into a second", async (offsetS) => {
    const { net, players } = await launched(3);
    for (const { route } of players) route.latencyMs = 300;
    await net.run(3 + offsetS);
    plant(players[0]);
    expect(await net.until(() => players.every(({ reports }) => reports.length > 0))).toBeLessThan(2);
    expect(verdicts(players[2])).toMatchObject([{ strayed: [0] }]);
  });

  it("is found while an offer holds the run, though only the level-up state differs", async () => {
    const { net, players } = await launched(2);
    for (const player of players) player.answer = undefined;
    await net.until(() => players.every(({ run }) => run.offer()));
    players[1].run.setTunable(REFUND_KEY, 0.9);
    expect(await net.until(() => players[0].reports.length > 0)).toBeLessThan(2);
  });

  it("is mended from the majority's copy, and reported once", async () => {
    const { net, players } = await launched(3);
    await net.run(2);
    plant(players[2]);
    await net.run(8);
    expect(players.map(({ reports }) => reports.length)).toEqual([1, 1, 1]);
    await expectSameRun(players);
  });

  it("puts a peer that keeps lying out of the run, and leaves the others alone", async () => {
    const { net, players } = await launched(3);
    players[0].route.tamper = (text) => text.replace(/"fullChecksum":"\w+"/, `"fullChecksum":"${"0".repeat(16)}"`);
    await net.run(15);
    expect(players[0].peer!.out).toBe("desync");
    expect(new Set(verdicts(players[1]).flatMap(({ strayed }) => strayed))).toEqual(new Set([0]));
    await expectSameRun(players.slice(1));
  });
});

describe("a desync report", () => {
  const file = join(scratchFolder(), "desync.json");

  function saved(text: string): string {
    writeFileSync(file, text);
    return file;
  }

  async function report(): Promise<string> {
    const { net, players } = await launched(2);
    await net.run(2.5);
    players[1].run.setTunable(REFUND_KEY, 0.9);
    await net.until(() => players[1].reports.length > 0);
    return players[1].reports[0]!;
  }

  it("is a replay that `shardwake replay` examines, naming the part that differs", async () => {
    const text = await report();
    expect(readReplay(text).desync).toMatchObject({ pilot: 1, checks: [{ pilot: 0 }, { pilot: 1 }] });
    const { out } = await shardwake("replay", saved(text));
    expect(out).toContain("they differ in: levelup");
    expect(out).toContain("pilot 2's run follows from its log");
  });

  it("blames its own device when the run does not follow from its log", async () => {
    const json = JSON.parse(await report());
    json.commands.pop();
    const { out } = await shardwake("replay", "--json", saved(JSON.stringify(json)));
    expect(JSON.parse(out).desync).toMatchObject({ followsFromLog: false, differingSections: ["levelup"] });
  });
});
