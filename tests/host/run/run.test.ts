import { describe, expect, test } from "vitest";
import { splitFrame } from "../../../host/run/frame.ts";
import { Layer, loadCore, type ErrorCode, type Run } from "../../../host/index.ts";
import { expectRefusal, levelUp, pickFirst, quietRun, REFUND_KEY } from "../support.ts";
import { readSprites } from "./sprites.ts";

const core = await loadCore();

describe("stepping", () => {
  test("clamps each axis, and keeps a pilot without an input still", async () => {
    const [wild, tame] = [await quietRun(core), await quietRun(core)];
    for (const run of [wild, tame]) run.addPilot();
    expect(wild.step([{ x: 50, y: -2 }], 70)).toBe(70);
    for (let tick = 0; tick < 70; tick++) tame.step([{ x: 1, y: -1 }, null, { x: 1, y: 1 }]);
    expect(wild.replay()).toBe(tame.replay());
  });

  test("stops at an offer, and returns the ticks advanced", async () => {
    const run = await quietRun(core);
    run.dev.grantXp(run.pilot(0).xpToNext);
    expect([run.step([], 500), run.status, run.step([], 500), run.tick]).toEqual([1, "levelup", 0, 1]);
  });

  test("one run leaves another alone", async () => {
    const [first, second] = [await quietRun(core), await quietRun(core)];
    const before = second.fullChecksum();
    first.step([{ x: 1, y: 0 }], 30);
    expect(second.fullChecksum()).toBe(before);
    expect(first.checksum()).toMatch(/^[0-9a-f]{16}$/);
  });
});

describe("an offer", () => {
  test("rerolled, picked and skipped leaves a timeline row each time", async () => {
    const run = await quietRun(core);
    levelUp(run);
    const first = run.offer()!.ids;
    const second = run.reroll();
    const picked = pickFirst(run);
    levelUp(run);
    const third = run.offer()!.ids;
    run.skip();
    expect(run.summary().timeline).toEqual([
      { level: 2, pilot: 0, offered: first, picked: "#reroll" },
      { level: 2, pilot: 0, offered: second, picked },
      { level: 3, pilot: 0, offered: third, picked: "#skip" },
    ]);
    expect(run.pilot(0).taken).toEqual([picked]);
  });

  test("that is not open cannot be rerolled or skipped, and nothing is recorded", async () => {
    const run = await quietRun(core);
    const before = run.replay();
    expect([run.offer(), run.reroll(), run.skip()]).toEqual([null, [], 0]);
    await expectRefusal(() => run.pick("damage"), "NO_OFFER");
    await expectRefusal(() => run.autopilotPick(), "NO_OFFER");
    expect(run.replay()).toBe(before);
  });

  test("is safe from a late duplicate of the answer before", async () => {
    const run = await quietRun(core);
    levelUp(run);
    const command = { type: "choose", pilot: 0, serial: run.offer()!.serial, id: "#reroll" } as const;
    run.apply(command);
    await expectRefusal(() => run.apply(command), "STALE_OFFER");
    expect(run.pilot(0).rerollsUsed).toBe(1);
  });
});

describe("pilots", () => {
  test("keep their index when another leaves, and a newcomer starts with nothing taken", async () => {
    const run = await quietRun(core);
    expect([run.addPilot(), run.addPilot({ ship: "ember" })]).toEqual([1, 2]);
    run.dev.grant("damage", 1);
    run.removePilot(1);
    expect([run.pilotIndexes, run.pilotCount, run.pilot(2).ship]).toEqual([[0, 2], 2, "ember"]);
    expect(run.pilot(run.addPilot()).taken).toEqual([]);
  });

  test("report their build by id", async () => {
    const run = await quietRun(core);
    for (const card of ["weapon:orbit", "crystals:cold=5"]) run.dev.grant(card);
    const { weapons, crystals, taken } = run.pilot(0);
    expect(weapons[1]).toEqual({ id: "orbit", level: 1, evolved: false, evolution: null, mods: ["shard"] });
    expect(crystals).toEqual({ fire: 0, cold: 5, lightning: 0, void: 0, light: 0, toxic: 0 });
    expect(taken).toEqual(["weapon:orbit", "crystals:cold=5"]);
    run.dev.resetUpgrades();
    expect(run.pilot(0).taken).toEqual([]);
  });
});

describe("a bad argument names its cause and changes nothing:", () => {
  test.each<[string, (run: Run) => unknown, ErrorCode, string]>([
    ["an unknown weapon", (run) => run.upgradeEffects("weapon:sling"), "BAD_CARD", '"sling"'],
    ["a malformed bundle", (run) => run.dev.grant("crystals:fire=-1"), "BAD_CARD", "fire=-1"],
    ["an action as a card", (run) => run.pick("#skip"), "BAD_CARD", "#skip"],
    ["a number as a card", (run) => run.pick(0 as never), "BAD_CARD", "found 0"],
    ["one bad card among good ones", (run) => run.rankUpgrades(["damage", "nope"]), "BAD_CARD", '"nope"'],
    ["a card that was not offered", (run) => run.pick("crystals:fire=999"), "NOT_OFFERED", "crystals:fire=999"],
    ["a tunable out of range", (run) => run.setTunable(REFUND_KEY, 2), "BAD_TUNABLE", "from 0 to 1"],
    ["a tunable that is NaN", (run) => run.setTunable(REFUND_KEY, NaN), "BAD_TUNABLE", REFUND_KEY],
    ["a tunable of the page", (run) => run.setTunable("LevelUpPanel.SHOW_RANKS", false), "BAD_TUNABLE", REFUND_KEY],
    ["an absent pilot", (run) => run.pilot(1), "BAD_PILOT", "found 1"],
    ["the last pilot leaving", (run) => run.removePilot(0), "NOT_ALLOWED", "last pilot"],
    ["an unknown ship", (run) => run.addPilot({ ship: "raft" }), "BAD_SETUP", '"raft"'],
    ["a misspelt option", (run) => run.addPilot({ shpi: "ember" } as never), "BAD_SETUP", '"shpi"'],
    ["an input that is NaN", (run) => run.step([{ x: 0, y: NaN }]), "BAD_ARGUMENT", "inputs[0].y"],
    ["an input outside a list", (run) => run.step({ x: 1, y: 0 } as never), "BAD_ARGUMENT", "a list"],
    ["a part of a tick", (run) => run.step([], 0.5), "BAD_ARGUMENT", "ticks"],
    ["negative XP", (run) => run.dev.grantXp(-1), "BAD_ARGUMENT", "amount"],
    ["an unknown enemy", (run) => run.dev.spawn("dragon"), "BAD_ARGUMENT", '"dragon"'],
    ["an unknown command", (run) => run.apply({ type: "win" } as never), "BAD_ARGUMENT", "choose"],
  ])("%s", async (_what, act, code, cause) => {
    const run = await quietRun(core);
    levelUp(run);
    const before = run.replay();
    await expectRefusal(() => act(run), code, cause);
    expect(run.replay()).toBe(before);
  });

  test("the sandbox outside a sandbox", async () => {
    const run = await core.start({ seed: 1 });
    await expectRefusal(() => run.dev.grantXp(5), "NOT_SANDBOX", "sandbox: true");
  });
});

describe("what a host draws", () => {
  test("the frame has each entity's kind, and where it is and was", async () => {
    const run = await quietRun(core);
    run.dev.spawn("brute", { x: 2000, y: 0 });
    run.step([{ x: 1, y: 0 }], 60);
    const before = run.frame();
    run.step([{ x: 1, y: 0 }]);
    const { layer, kind, x, prevX } = run.frame();
    const [pilot, enemy] = [layer.indexOf(Layer.Pilot), layer.indexOf(Layer.Enemy)];
    expect(x[pilot]).toBe(run.pilot(0).x);
    expect(prevX[pilot]).toBe(before.x[before.layer.indexOf(Layer.Pilot)]);
    expect(core.bible.enemies[kind[enemy]!]?.id).toBe("brute");
    expect(prevX[enemy]).toBeCloseTo(before.x[before.layer.indexOf(Layer.Enemy)]!, 1);
  });

  test("the packed frame fills a buffer that is long enough, and replaces one that is not", async () => {
    const run = await quietRun(core);
    const roomy = new ArrayBuffer(65536);
    expect(run.packedFrame(roomy)).toBe(roomy);
    const sprites = readSprites(splitFrame(run.packedFrame(new ArrayBuffer(0))));
    expect(sprites).toEqual(readSprites(splitFrame(roomy)));
    expect(sprites).toContainEqual(expect.objectContaining({ layer: Layer.Pilot, owner: 0 }));
  });

  test("events name their subject, and drain once", async () => {
    const run = await quietRun(core);
    run.dev.spawn("drifter", { x: 2000, y: 0 });
    run.step([], 60);
    run.dev.blast({ radius: 5000 });
    run.step();
    expect(run.drainEvents().events).toContainEqual(expect.objectContaining({ type: "kill", id: "drifter" }));
    expect(run.drainEvents()).toEqual({ events: [], dropped: 0 });
  });

  test("the summary counts the weapons that were held", async () => {
    const run = await quietRun(core);
    run.step([], 60);
    run.dev.grant("weapon:orbit");
    run.step([], 60);
    expect(run.summary().secondsHeldByWeapon).toEqual({ blaster: 2, orbit: 1 });
    expect(run.info()).toMatchObject({ ruleset: "crystals", objective: { kind: "survive", done: 2 }, boss: null });
  });
});
