// The pins that are about where a run is flown: maps, sites, traits, the depths' rules and the Breach.
import { CommandType, INPUT_MAX, Status, Table, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { fullShop } from "../../host/content/full-shop.ts";
import type { Bible } from "../../host/content/schema.ts";
import type { Scenario } from "./record.ts";
import type { Take } from "./take.ts";

/** One for each map. With the maps' own hazards they send every kind of threat. */
const RULES_THAT_ACT = ["split-tide", "spite", "range-finders", "last-words"];
const GLANCE_SECONDS = 0.25;
const LAST_BOSS_SECONDS = 20;
/** Over the first horde, and not a multiple of four. */
const BREACH_CEILING = 1001;

function blastAll(take: Take): void {
  take.command(CommandType.Blast, { value: 5000, x: Math.round(take.run.cameraX), y: Math.round(take.run.cameraY) });
}

const maps = (bible: Bible): Scenario[] =>
  bible.maps.map(({ id: map }, place) => {
    const rule = RULES_THAT_ACT[place % RULES_THAT_ACT.length] ?? "";
    return {
      id: `map-${map}`,
      about: `A Daily on ${map} under ${rule}: terrain, knocks, the hazard, and an elite with each trait`,
      shows: [`terrain:${map}`, `hazard:${map}`, `depth:${rule}`, ...bible.traits.map(({ id }) => `trait:${id}`)],
      checkpointSeconds: 5,
      play(take) {
        take.start({ mode: "daily", dealt: { map, rule }, safe: true });
        take.command(CommandType.SetNoXp, { flag: 1 });
        for (const card of ["weapon:nova", "weapon:tesla", "weapon:well"]) take.grant(card);
        take.command(CommandType.Spawn, { index: 0, count: bible.traits.length, flag: 1, value: 150, x: 500 });
        take.hold(3);
        take.fly(15);
        take.hold(14, INPUT_MAX, 40);
      },
    };
  });

const twins = (bible: Bible): Scenario => ({
  id: "twins",
  about: "A Daily's first boss, which comes with a twin, and the one relic that they give",
  shows: ["twins", "bossOffer"],
  checkpointSeconds: 60,
  play(take) {
    const surges = bible.modes.find(({ id }) => id === "survival")?.stages[0]?.surges ?? [];
    const first = surges.find(({ enemy }) => bible.enemies.some(({ id, boss }) => boss && id === enemy));
    take.start({ mode: "daily", dealt: { rule: "twin-thrones" }, safe: true });
    take.command(CommandType.SetWaves, { flag: 0 });
    take.hold((first?.at_s ?? 1) - 1);
    take.command(CommandType.SetWaves, { flag: 1 });
    take.fly(8);
    take.check();
    blastAll(take);
    take.fly(1);
  },
});

/** The autopilot flies, except towards a kind of site that has not been started yet. */
function flyBySites(take: Take): void {
  const isNew = (row: number): boolean => !take.witness.facts.has(`site:${take.tables.id(Table.Site, row)}`);
  const goal = take.sites.find(({ site }) => isNew(site));
  if (!goal) return take.fly(GLANCE_SECONDS);
  const [dx, dy] = [goal.x - take.ship.x, goal.y - take.ship.y];
  const axis = (px: number): number => Math.round((INPUT_MAX * px) / Math.max(Math.abs(dx), Math.abs(dy)));
  take.hold(GLANCE_SECONDS, axis(dx), axis(dy));
}

const survival = (bible: Bible): Scenario => ({
  id: "survival",
  about: "With a full shop, by every kind of site, to the last boss; then on into a small Breach",
  shows: [
    ...["mode:survival", "crystals", "surge", "bossPhase", "siteReward", "won", "breach"],
    ...bible.sites.map(({ id }) => `site:${id}`),
  ],
  checkpointSeconds: 60,
  play(take) {
    take.start({ mode: "survival", shop: fullShop(bible), safe: true });
    while (take.run.tick < take.run.objectiveGoal * TICKS_PER_SECOND) flyBySites(take);
    take.fly(LAST_BOSS_SECONDS);
    // So that the pin's length does not depend on the build.
    if (take.run.status === Status.Running) blastAll(take);
    take.fly(1);
    take.check();
    take.command(CommandType.Breach, { count: BREACH_CEILING });
    take.fly(25);
  },
});

export const fieldScenarios = (bible: Bible): Scenario[] => [...maps(bible), twins(bible), survival(bible)];
