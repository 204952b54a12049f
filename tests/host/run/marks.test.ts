import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadCore, type Mark, type Run } from "../../../host/index.ts";
import { eventfulRun, expectRefusal, fly, levelUp, pickFirst, quietRun } from "../support.ts";

const core = await loadCore();
const allOf = (run: Run) => [run.replay(), run.summary(), run.telemetry(), run.pilotIndexes, run.pilot(0)];

describe("rewind", () => {
  test("returns to a mark, log and all, as often as it is asked to", async () => {
    const run = await eventfulRun(core);
    const [mark, before] = [run.mark(), allOf(run)];
    for (let time = 0; time < 2; time++) {
      fly(run, 130);
      levelUp(run);
      run.skip();
      run.removePilot(1);
      run.rewind(mark);
      expect([run.tick, allOf(run)]).toEqual([mark.tick, before]);
    }
  });

  test("leaves a replay that plays what happened after it, and nothing of what it undid", async () => {
    const run = await eventfulRun(core);
    const mark = run.mark();
    fly(run, 200);
    run.rewind(mark);
    run.step([], 150);
    const played = await core.playReplay(run.replay());
    expect([played.mismatches, played.run.fullChecksum()]).toEqual([[], run.fullChecksum()]);
  });

  test("reopens an offer, and a run that has ended", async () => {
    const run = await core.start({ seed: 3, sandbox: true });
    levelUp(run);
    const [mark, offer] = [run.mark(), run.offer()];
    while (run.status !== "lost") if (run.step([], 600) === 0) run.skip();
    run.rewind(structuredClone(mark));
    expect([run.status, run.offer()]).toEqual(["levelup", offer]);
  });

  test("refuses a mark of another run, a fork's too, and anything else, and changes nothing", async () => {
    const [run, twin] = [await eventfulRun(core), await eventfulRun(core)];
    const before = allOf(run);
    for (const other of [twin, await run.fork()]) {
      await expectRefusal(() => run.rewind(other.mark()), "BAD_ARGUMENT", "another run");
    }
    await expectRefusal(() => run.rewind({ tick: 0 }), "BAD_ARGUMENT", "run.mark()");
    await expectRefusal(
      () => run.rewind({ ...run.mark(), state: new Uint8Array(9) } as Mark),
      "BAD_ARGUMENT",
      "length",
    );
    expect(allOf(run)).toEqual(before);
  });

  test("refuses a mark that was cut off, though only by a command, and the run has since gone past it", async () => {
    const run = await quietRun(core);
    levelUp(run);
    const early = run.mark();
    pickFirst(run);
    const late = run.mark();
    run.rewind(early);
    run.skip();
    fly(run, 10);
    const before = allOf(run);
    await expectRefusal(() => run.rewind(late), "BAD_ARGUMENT", "cut off");
    expect(allOf(run)).toEqual(before);
  });

  test("takes exactly those marks that no rewind has gone back past", () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.nat(20), { minLength: 20, maxLength: 40 }), async (moves) => {
        const run = await quietRun(core);
        const marks: { mark: Mark; isCut: boolean }[] = [];
        for (const move of moves) {
          const chosen = move % 2 === 0 ? undefined : marks[move % marks.length];
          if (!chosen) {
            run.step([], move % 3);
            marks.push({ mark: run.mark(), isCut: false });
          } else if (chosen.isCut) expect(() => run.rewind(chosen.mark)).toThrow("cut off");
          else {
            run.rewind(chosen.mark);
            for (const other of marks) other.isCut ||= other.mark.tick > chosen.mark.tick;
          }
        }
      }),
      { numRuns: 30, seed: 1 },
    ));
});

describe("a fork", () => {
  test("is the run as it was at the call, and neither touches the other", async () => {
    const run = await eventfulRun(core);
    const [forking, before] = [run.fork(), allOf(run)];
    fly(run, 100);
    const [fork, after] = [await forking, allOf(run)];
    expect(allOf(fork)).toEqual(before);
    fly(fork, 100);
    expect([allOf(fork), allOf(run)]).toEqual([after, after]);
  });

  test("with a seed has that seed's future, earns nothing, and replays", async () => {
    const run = await core.start({ seed: 5, shop: {} });
    while (run.summary().gold === 0) {
      run.step([run.autopilotInput(0)], 5);
      while (run.offer()) run.pick(run.autopilotPick());
    }
    const forks = await Promise.all([1, 1, 2 ** 32 - 1].map((seed) => run.fork({ seed })));
    for (const each of [run, ...forks]) each.step([], 120);
    const [own, first, again, other] = [run, ...forks].map((each) => each.checksum());
    expect([first, new Set([own, first, other]).size]).toEqual([again, 3]);
    expect(forks.map((fork) => fork.summary().gold)).toEqual([0, 0, 0]);
    expect((await core.playReplay(forks[2]!.replay())).mismatches).toEqual([]);
  });

  test("refuses a bad seed", async () =>
    expectRefusal(async () => (await quietRun(core)).fork({ seed: -1 }), "BAD_ARGUMENT", "seed", "from 0"));
});
