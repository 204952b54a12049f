import { describe, expect, test } from "vitest";
import { Layer } from "../../../assembly/abi.ts";
import { bible, byId, idsOf, rules } from "../support/content.ts";
import { emptySpace, lattice, loadLab, place, prick, THORN_DAMAGE } from "../support/lab.ts";
import { Recording, look, spritesOn } from "../support/watch.ts";

const lab = await loadLab();

describe("a gem", () => {
  test("flies to a ship in reach and gives its worth; one out of reach stays", async () => {
    const run = await emptySpace(lab);
    run.dev.setNoXp(false);
    run.dev.drop("gem", { x: rules.magnet_px - 1, worth: 2 });
    run.dev.drop("gem", { x: -rules.magnet_px - 1 });
    run.step([], 60);
    expect(run.pilot(0).xp).toBe(2);
    expect(spritesOn(Layer.Pickup, look(run))).toMatchObject([{ x: -rules.magnet_px - 1 }]);
  });

  test("comes in three sizes", async () => {
    const run = await emptySpace(lab);
    const { gem_medium, gem_large } = rules;
    for (const worth of [gem_medium - 1, gem_medium, gem_large - 1, gem_large]) run.dev.drop("gem", { x: 500, worth });
    expect(spritesOn(Layer.Pickup, look(run)).map(({ form }) => form)).toEqual([0, 1, 1, 2]);
  });

  test("gives nothing while the sandbox has XP off", async () => {
    const run = await emptySpace(lab);
    run.dev.drop("gem", { worth: 2 });
    expect([new Recording(run, 30).events("collect").length, run.pilot(0).xp]).toEqual([1, 0]);
  });
});

test("gold goes to the pilot, but a sandbox run earns none of it", async () => {
  const run = await emptySpace(lab);
  run.dev.drop("gold", { worth: 7 });
  run.step([], 30);
  expect([run.pilot(0).gold, run.summary().gold]).toEqual([7, 0]);
});

test("a repair mends the hull", async () => {
  const run = await emptySpace(lab);
  prick(run);
  run.dev.drop("repair", { worth: THORN_DAMAGE - 3 });
  expect(new Recording(run, 30).hullGained).toBe(THORN_DAMAGE - 3);
});

test("a magnet brings in every gem and coin, however far, and nothing else", async () => {
  const run = await emptySpace(lab);
  for (const id of ["gem", "gold", "repair", "bomb"]) run.dev.drop(id, { x: 3000 });
  run.dev.drop("magnet");
  expect(new Recording(run, 200).events("collect").map(({ id }) => id)).toEqual(["magnet", "gem", "gold"]);
});

test("a bomb hits everything in view", async () => {
  const run = await emptySpace(lab);
  place(run, "dummy", [...lattice(2), [rules.view_radius_px - 5, 0], [rules.view_radius_px + 50, 0]], 50);
  run.dev.drop("bomb", { worth: 50 });
  expect(new Recording(run, 10).events("bomb")).toHaveLength(1);
  expect(run.enemyCount).toBe(1);
});

test("a bomb's damage grows with the wave, as the enemies do", async () => {
  const run = await emptySpace(await loadLab(({ modes }) => (modes[0]!.stages[0]!.waves[0]!.hp_times = 10)));
  place(run, "dummy", [[200, 0]], 500);
  place(run, "dummy", [[-200, 0]], 501);
  run.dev.drop("bomb", { worth: 50 });
  run.step([], 10);
  expect(run.enemyCount).toBe(1);
});

test.each(idsOf(bible.pickups))("a kill leaves %s when its chance says so", async (id) => {
  const run = await emptySpace(await loadLab(({ pickups }) => (byId(pickups, id).chance = 1)));
  place(run, "drifter", [[300, 0]]);
  run.dev.blast({ x: 300, radius: 20 });
  run.step();
  const left = spritesOn(Layer.Pickup, look(run)).map(({ kind }) => bible.pickups[kind]!.id);
  expect(left).toEqual([...new Set(["gem", id])]);
});

test.each([
  [0, 0],
  [4, 8],
])("a wave with coin_times %d turns one chance in four into %d coins from eight kills", async (times, coins) => {
  const run = await emptySpace(
    await loadLab(({ pickups, modes }) => {
      byId(pickups, "gold").chance = 0.25;
      modes[0]!.stages[0]!.waves[0]!.coin_times = times;
    }),
  );
  place(run, "drifter", lattice(1, 300));
  run.dev.blast({ x: 300, radius: 100 });
  run.step();
  const left = spritesOn(Layer.Pickup, look(run)).map(({ kind }) => bible.pickups[kind]!.id);
  expect([run.kills, left.filter((id) => id === "gold").length]).toEqual([8, coins]);
});

test("kills stop leaving a pickup while enough of it lie in view, but not for those left far behind", async () => {
  const run = await emptySpace(
    await loadLab(({ pickups }) => Object.assign(byId(pickups, "bomb"), { chance: 1, most_in_view: 2 })),
  );
  run.dev.drop("bomb", { x: -5000 });
  place(run, "dummy", lattice(1, 300));
  run.dev.blast({ x: 300, radius: 100 });
  run.step();
  expect(spritesOn(Layer.Pickup, look(run)).filter(({ x }) => x > 0)).toHaveLength(2);
});
