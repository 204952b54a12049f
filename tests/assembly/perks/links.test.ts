import { beforeAll, describe, expect, it } from "vitest";
import { Layer, MAX_HELD_LINKS } from "../../../assembly/abi.ts";
import { describeCard } from "../../../host/content/describe-card.ts";
import { type Core, loadCore, type Run } from "../../../host/index.ts";
import { expectRefusal, levelUp, quietRun } from "../../host/support.ts";
import { bible, byId, idsOf, ticksIn } from "../support/content.ts";
import { emptySpace, grant, lattice, loadLab, place, TAP_TICKS } from "../support/lab.ts";
import { about, distance, look, spritesOn } from "../support/watch.ts";
import { expectAbout, Fight, numbersIn, ring, shownBible } from "./support.ts";

let core: Core;
beforeAll(async () => {
  // A weapon here fires by itself once and then not for a minute, so whatever else it does is the link's doing.
  core = await loadLab(({ weapons }) => {
    for (const weapon of weapons.slice(0, bible.weapons.length)) weapon.cooldown_s = 60;
  });
});

const SPOT = { x: 330, y: 0 };

/** The weapon has had its own volley, and a tap is linked to it. */
async function linked(to: string, ...cards: string[]): Promise<Run> {
  const run = await emptySpace(core);
  grant(run, `weapon:${to}`, ...cards);
  place(run, "dummy", [[40, 0]]);
  run.step([], 10);
  run.dev.blast({ radius: 100 });
  run.step([], 900);
  grant(run, "weapon:tap-cold", `link:tap-cold:${to}`);
  return run;
}

/** The tap kills this many at the spot, with posts around it that are further from the ship. */
function killAtSpot(run: Run, count: number): Fight[] {
  return Array.from({ length: count }, () => {
    run.dev.spawn("dummy", { ...SPOT, hp: 1 });
    run.step();
    const { kills } = run;
    let fought = new Fight(run, 1);
    while (run.kills === kills) fought = new Fight(run, 1);
    return fought;
  });
}

const behindSpot = (run: Run): void => place(run, "dummy", [[SPOT.x + 100, 0]]);

describe("a link", () => {
  it("exists for every weapon", () => expect(idsOf(bible.links)).toEqual(idsOf(bible.weapons)));

  it.each(idsOf(bible.links))("casts %s at the kill that its text names, and at none before", async (to) => {
    const [every] = numbersIn(byId(shownBible.links, to).text);
    const run = await linked(to);
    behindSpot(run);
    const casts = killAtSpot(run, every!).map((fought) => fought.events("fire", to));
    expect(casts.map(({ length }) => length)).toEqual([...new Array(every! - 1).fill(0), 1]);
    expect(casts.at(-1)![0]).toMatchObject({ x: about(SPOT.x), y: about(SPOT.y) });
  });

  it("casts the weapon as the pilot has it, at the damage that its text names", async () => {
    const [every, share] = numbersIn(byId(shownBible.links, "nova").text);
    const run = await linked("nova", "damage");
    behindSpot(run);
    killAtSpot(run, every!);
    const full = byId(bible.weapons, "nova").damage * run.pilot(0).stats.damage!;
    expectAbout(new Fight(run, 2).damage("nova"), full * share!);
  });

  it("casts at an elite that it cannot kill, as often as its text says, and at no common enemy", async () => {
    const castTicks = async (elite: boolean): Promise<number[]> => {
      const run = await linked("nova");
      run.dev.spawn("dummy", { ...SPOT, elite });
      return new Fight(run, 300).events("link").map(({ tick }) => tick);
    };
    const [first, second] = await castTicks(true);
    expect(second! - first!).toBe(ticksIn(numbersIn(byId(shownBible.links, "nova").text).at(-1)!));
    expect(await castTicks(false)).toEqual([]);
  });

  it("leaves blades circling the kill, and not the ship", async () => {
    const run = await linked("orbit");
    killAtSpot(run, byId(bible.links, "orbit").perks[0]!.every);
    run.step([{ x: -1, y: 0 }], 40);
    const radii = spritesOn(Layer.Shot, look(run)).map((blade) => distance(blade, SPOT));
    const { count, blast_px } = byId(bible.weapons, "orbit");
    expect(radii).toEqual(new Array(count).fill(about(blast_px)));
  });

  it("counts no other weapon's kills, and no other pilot's", async () => {
    const run = await linked("nova");
    run.addPilot({ ship: "unarmed" });
    run.dev.grant("weapon:tap-cold", 1);
    run.dev.resetUpgrades();
    grant(run, "weapon:nova", "weapon:tap-fire", "link:dud:nova");
    run.dev.grant("weapon:tap-cold", 1);
    behindSpot(run);
    expect(killAtSpot(run, 20).flatMap((fought) => fought.events("link"))).toEqual([]);
  });

  it("sets off nothing with what it fires, or with what that causes", async () => {
    const loop = await loadLab(({ weapons, links }) => {
      Object.assign(byId(weapons, "nova"), { cooldown_s: 60, on_hit: ["arc"] });
      byId(weapons, "tesla").cooldown_s = 60;
      for (const { perks } of links) Object.assign(perks[0]!, { every: 1, rest_s: 0.1 });
    });
    const run = await emptySpace(loop, { ruleset: "reactions" });
    place(run, "dummy", lattice(10), 1);
    grant(run, "weapon:tesla", "weapon:nova", "link:nova:tesla", "link:tesla:nova");
    const fought = new Fight(run, 300);
    // Each weapon's own volley kills, and so sets the other off. The casts kill too, and there it ends.
    expect(
      fought
        .events("link")
        .map(({ id }) => id)
        .sort(),
    ).toEqual(["nova", "tesla"]);
    expect(fought.events("kill").filter(({ tick }) => tick > fought.events("link")[1]!.tick)).not.toEqual([]);
    expect(run.enemyCount).toBeGreaterThan(100);
  });

  it("fires no more often than its rest allows, however many die", async () => {
    const reaper = await loadLab(({ weapons }) => {
      Object.assign(byId(weapons, "tap-cold"), { form: "pulse", radius_px: 500, damage: 1e4, cooldown_s: 0.05 });
    });
    const run = await reaper.start({ seed: 1, mode: "swarm", enemies: 5000, sandbox: true, ship: "unarmed" });
    run.dev.setNoXp(true);
    grant(run, "weapon:tap-cold", "weapon:orbit", "link:tap-cold:orbit");
    const ticks = new Fight(run, 300).events("link").map(({ tick }) => tick);
    const gaps = ticks.slice(1).map((tick, place) => tick - ticks[place]!);
    expect(run.kills).toBeGreaterThan(1000);
    expect(Math.min(...gaps)).toBe(ticksIn(byId(bible.links, "orbit").perks[0]!.rest_s));
  });

  it("keeps its count through a snapshot", async () => {
    const run = await linked("nova");
    place(run, "dummy", ring(3, 100), 1);
    run.step([], 4 * TAP_TICKS);
    const copy = await core.restore(run.snapshot());
    const [original, restored] = [run, copy].map((each) => {
      place(each, "dummy", ring(12, 100), 1);
      return new Fight(each, 12 * TAP_TICKS).events("link");
    });
    expect(original).not.toEqual([]);
    expect([restored, copy.fullChecksum()]).toEqual([original, run.fullChecksum()]);
  });
});

describe("a link's card", () => {
  it("names both weapons", () => {
    const { kind, name, text } = describeCard(shownBible, "link:tesla:nova");
    expect([kind, name]).toEqual(["link", "Tesla → Nova"]);
    expect(text).toMatch(/^Every \d+ Tesla kills cast Nova/);
  });

  it("needs both weapons, is taken once, and is barred after the second", async () => {
    const run = await emptySpace(core);
    const cause = (id: string) => run.upgradeEffects(id).cause;
    grant(run, "weapon:tesla", "link:tesla:nova");
    expect([cause("link:tesla:nova"), cause("link:nova:tesla")]).toEqual(["weaponNotOwned", "weaponNotOwned"]);
    grant(run, "weapon:nova");
    expect(run.upgradeEffects("link:tesla:nova")).toMatchObject({
      kind: "mod",
      changes: [{ target: "tesla", detail: "casts nova", evolve: false }],
      why: { kind: "links", weapon: "nova" },
    });
    grant(run, "link:tesla:nova", "link:tesla:nova", "link:nova:tesla", "link:dud:nova");
    expect(run.pilot(0).links).toEqual(["link:tesla:nova", "link:nova:tesla"]);
    expect([cause("link:tesla:nova"), cause("link:dud:nova")]).toEqual(["alreadyOwned", "linksFull"]);
  });

  it("is refused when it joins a weapon to itself, or to one that no link casts", async () => {
    const run = await emptySpace(core);
    await expectRefusal(() => run.dev.grant("link:nova:nova"), "BAD_CARD", "two different weapons");
    await expectRefusal(() => run.dev.grant("link:nova:dud"), "BAD_CARD", 'no link that casts "dud"');
  });

  it.each(["crystals", "reactions"] as const)("is rare in %s, and never shown after the second", async (ruleset) => {
    const run = await quietRun(await loadCore(), { ruleset });
    grant(run, "weapon:tesla", "weapon:nova", "weapon:orbit");
    const shareWithLink = (): number => {
      const offers = Array.from({ length: 300 }, () => {
        levelUp(run);
        const { ids } = run.offer()!;
        run.skip();
        return ids;
      });
      return offers.filter((ids) => ids.some((id) => id.startsWith("link:"))).length / offers.length;
    };
    const share = shareWithLink();
    expect(share).toBeGreaterThan(0.01);
    expect(share).toBeLessThan(0.15);
    grant(run, ...["link:tesla:nova", "link:orbit:nova"].slice(0, MAX_HELD_LINKS));
    expect(shareWithLink()).toBe(0);
  });
});
