// The parts that no shipped relic uses, and the limits that hold for any bible.
import { describe, expect, it } from "vitest";
import { MAX_HELD_RELICS, MAX_PERKS_PER_RELIC } from "../../../assembly/abi.ts";
import { PARTS } from "../../../host/content/layout/parts.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { type Core, loadCore } from "../../../host/index.ts";
import { editedBible, expectRefusal } from "../../host/support.ts";
import { bible as shipped } from "../support/content.ts";
import { grant, loadLab, prick, TAP_DAMAGE, THORN_DAMAGE } from "../support/lab.ts";
import { circling, Fight, fight, NEAR } from "./support.ts";

function addRelic({ relics }: Bible, id: string, perks: object[]): void {
  (relics as object[]).push({ id, name: id, text: "", price: "", perks });
}

const withRelic = (...perks: object[]): Promise<Core> => loadLab((bible) => addRelic(bible, "own", perks));

describe("a relic that a bible adds", () => {
  it("needs no code: it mends on every third hit, twice in a run", async () => {
    const core = await withRelic({ on: "hit", every: 3, rest_s: 0.1, uses: 2, effect: "mend", amount: 2 });
    const fought = await fight(core, { prepare: prick, warmTicks: 0, ticks: 600 }, "weapon:tap-cold", "relic:own");
    expect(fought.events("relic", "own")).toHaveLength(2);
    expect(fought.run.pilot(0).hp).toBe(100 - THORN_DAMAGE + 4);
  });

  it.each([
    ["stun", "stunned"],
    ["expose", "exposed"],
    ["burn", "burning"],
  ])("tells a victim that a hit has left with %s from one that it has not", async (status, victim) => {
    const afflict = { effect: "afflict", element: "cold", on_hit: [status] };
    const core = await withRelic(
      { on: "hit", rest_s: 0.1, victims: [victim], effect: "shield", amount: 1, most: 50 },
      afflict,
    );
    const shieldWith = async (weapon: string): Promise<number> =>
      (await fight(core, { posts: NEAR }, `weapon:${weapon}`, "relic:own")).run.pilot(0).shield;
    expect([await shieldWith("tap-fire"), (await shieldWith("tap-cold")) > 0]).toEqual([0, true]);
  });

  it("follows a weapon into the form that an evolution gives it", async () => {
    const core = await loadLab((bible) => {
      addRelic(bible, "own", [{ effect: "damage", forms: ["pulse"], times: 3 }]);
      Object.assign(bible.weapons.at(-1)!.evolution, { form: "pulse" });
    });
    const { id } = core.bible.weapons.at(-1)!;
    const fought = await fight(core, {}, `weapon:${id}`, "relic:own");
    expect(fought.damage(id)).toBe(TAP_DAMAGE);
    grant(fought.run, `evolve:${id}`);
    expect(new Fight(fought.run, 60).damage(id)).toBe(3 * TAP_DAMAGE);
  });

  it("leaves a sound run when a full hold of them asks for the most of everything", async () => {
    const lasting = PARTS.PerkEffect.slice(0, PARTS.PerkEffect.indexOf("cast"));
    const most = { on: "time", most: 100, times: 10, amount: 1000, on_hit: [...PARTS.OnHit] };
    const firing = { on: "hit", rest_s: 0.1, times: 10, amount: 1000, radius_px: 400, for_s: 3, weapon: "nova" };
    const core = await loadLab((bible) => {
      for (let relic = 0; relic < MAX_HELD_RELICS; relic++) {
        const effect = (step: number): object => ({ ...most, effect: lasting[(relic + 4 * step) % lasting.length] });
        addRelic(bible, `own-${relic}`, [
          ...[0, 1, 2].map(effect),
          { ...firing, effect: relic % 2 ? "cast" : "field" },
        ]);
      }
    });
    const run = await core.start({ seed: 1, mode: "swarm", enemies: 300, ruleset: "reactions", sandbox: true });
    run.dev.setNoXp(true);
    run.dev.setInvulnerable(true);
    grant(run, ...Array.from({ length: MAX_HELD_RELICS }, (_, relic) => `relic:own-${relic}`));
    for (let tick = 0; tick < 150; tick++) run.step([circling(tick)]);
    expect(run.kills).toBeGreaterThan(300);
    // A restore refuses any number that is out of its range or not finite.
    expect((await core.restore(run.snapshot())).fullChecksum()).toBe(run.fullChecksum());
  });
});

describe("a bible that asks for more than the mechanism allows", () => {
  const blast = { on: "kill", rest_s: 1, effect: "blast", amount: 5, radius_px: 50 };
  const damage = { effect: "damage", times: 2 };

  it.each<[perk: object, key: string, cause: string]>([
    [{ ...blast, rest_s: 0.05 }, "rest_s", "0.1 or more"],
    [{ ...blast, on: "always" }, "on", "needs a trigger"],
    [{ ...blast, radius_px: 401 }, "radius_px", "400"],
    [{ ...blast, radius_px: 0 }, "radius_px", "the effect blast needs it"],
    [{ ...blast, effect: "field", weapon: "wake", rest_s: 0.1, for_s: 4 }, "for_s", "32 times rest_s"],
    [{ ...blast, effect: "cast" }, "weapon", "the effect cast needs it"],
    [{ ...blast, effect: "cast", weapon: "novva" }, "weapon", 'found "novva"'],
    [{ ...blast, effect: "revive", uses: 1 }, "on", 'allowed: "down"'],
    [{ ...blast, on: "down", effect: "revive" }, "uses", "the effect revive needs it"],
    [{ ...blast, on: "link" }, "on", '"link"'],
    [{ ...blast, per: "nearby", near_px: 50 }, "per", "a perk with a trigger"],
    [{ ...damage, per: "nearby" }, "near_px", "nearby needs it"],
    [{ ...damage, victims: ["boss"] }, "victims", "hit_damage"],
    [{ ...damage, for_s: 2 }, "for_s", "has no trigger"],
    [{ ...damage, on: "kill", rest_s: 2 }, "rest_s", "does not fire"],
    [{ ...damage, others: true }, "others", "leaves no weapon"],
  ])("is refused with the place and the cause: %j", async (perk, key, cause) => {
    const bible = editedBible((copy) => addRelic(copy, "own", [damage, perk]));
    await expectRefusal(
      () => loadCore({ bible }),
      "BAD_BIBLE",
      `relics[${shipped.relics.length}].perks[1].${key}`,
      cause,
    );
  });

  it("is refused for too many perks, for a ship's bad perk, and for a link that casts another's weapon", async () => {
    const refuses = (edit: (bible: Bible) => unknown, ...parts: string[]): Promise<void> =>
      expectRefusal(() => loadCore({ bible: editedBible(edit) }), "BAD_BIBLE", ...parts);
    await refuses((copy) => addRelic(copy, "own", new Array(MAX_PERKS_PER_RELIC + 1).fill(damage)), ".perks", "4");
    await refuses(({ ships }) => (ships[2]!.perks[0]!.rest_s = 0), "ships[2].perks[0].rest_s");
    await refuses(
      ({ links }) => (links[0]!.perks[0]!.weapon = "nova"),
      "links[0].perks[0]",
      'must cast the weapon "blaster"',
    );
  });
});
