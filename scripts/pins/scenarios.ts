// What each pin plays, and what must happen in it. No scenario depends on a particular offer or on a balance number.
import { CommandType, INPUT_MAX, MAX_PILOTS, Ruleset, Table, Tunable, WEAPON_SLOTS } from "../../assembly/abi.ts";
import { MAX_HELD_RELICS } from "../../assembly/abi.ts";
import { fullShop } from "../../host/content/full-shop.ts";
import type { Bible } from "../../host/content/schema.ts";
import { fieldScenarios } from "./field-scenarios.ts";
import type { Scenario } from "./record.ts";

/** Longer than any mode lasts. */
const WHOLE_RUN_SECONDS = 1800;

function wholeRuns(bible: Bible): Scenario[] {
  const whole = (mode: string, about: string, shows: string[], checkpointSeconds: number): Scenario => ({
    id: mode,
    about,
    shows: [`mode:${mode}`, "won", ...shows],
    checkpointSeconds,
    play(take) {
      take.start({ mode, shop: fullShop(bible), safe: true });
      take.fly(WHOLE_RUN_SECONDS);
    },
  });
  return [
    whole("tutorial", "Every lesson, with its scripted offers", ["reactions", "crystals", "pick"], 30),
    whole("clip", "The whole showpiece", ["evolve"], 15),
    whole("story", "All five sectors of Ascent, with a full shop", ["reactions", "reaction", "bossPhase"], 60),
  ];
}

const daily: Scenario = {
  id: "daily",
  about: "A fresh save flown by hand, then left still until the ship is lost",
  shows: ["mode:daily", "pilotHurt", "lost"],
  checkpointSeconds: 20,
  play(take) {
    take.start({ mode: "daily" });
    take.hold(2, INPUT_MAX, 0);
    take.hold(2, -INPUT_MAX, INPUT_MAX);
    take.hold(2, 3, -41);
    take.hold(WHOLE_RUN_SECONDS);
  },
};

const levelUp: Scenario = {
  id: "level-up",
  about: "Rerolls, skips and tunable changes, then crystals that cascade into evolutions",
  shows: ["crystals", "reroll", "skip", "setTunable", "pick", "cascade", "evolve", "ready"],
  checkpointSeconds: 10,
  play(take) {
    take.start({ mode: "survival", shop: { "levelup-reroll": 2 }, safe: true });
    for (const weapon of ["orbit", "tesla"]) take.grant(`weapon:${weapon}`);
    const rerollAndSkip = (): void => {
      take.levelUp();
      take.answer(CommandType.Reroll);
      take.answer(CommandType.Skip);
      take.levelUp();
      take.fly(5);
    };
    rerollAndSkip();
    take.command(CommandType.SetTunable, { index: Tunable.SkipXpRefundFrac, value: 0.625 });
    take.command(CommandType.SetTunable, { index: Tunable.RerollExcludeShown, value: 0 });
    take.command(CommandType.SetTunable, { index: Tunable.ResumeInvulnTicks, value: 90 });
    rerollAndSkip();
    take.grant("crystals:fire=18,cold=5,void=18");
    take.grant("weapon:nova");
    take.fly(10);
  },
};

const coop = (bible: Bible): Scenario => ({
  id: "co-op",
  about: "Four pilots on Hard, who join one by one; the last leaves again",
  shows: [`pilots:${MAX_PILOTS}`, `pick:${MAX_PILOTS - 1}`, "leave", "reactions"],
  checkpointSeconds: 20,
  play(take) {
    take.start({ mode: "survival", ruleset: Ruleset.Reactions, difficulty: "hard", shop: fullShop(bible) });
    for (let seat = 1; seat < MAX_PILOTS; seat++) {
      take.fly(2);
      take.join(bible.ships[seat]?.id);
    }
    // Apart, until the camera holds them back.
    take.hold(6, INPUT_MAX, 0, -INPUT_MAX, 0, 0, INPUT_MAX, 0, -INPUT_MAX);
    take.fly(60);
    take.leave();
    take.fly(3);
  },
});

/** One pin for each shipload of weapons. Every ship keeps its starter, which the first of them upgrades too. */
function arsenals(bible: Bible): Scenario[] {
  const [starter, others] = [bible.weapons.slice(0, 1), bible.weapons.slice(1)];
  const room = WEAPON_SLOTS - 1;
  return Array.from({ length: Math.ceil(others.length / room) }, (_, load) => {
    const added = others.slice(load * room, (load + 1) * room);
    const weapons = load === 0 ? [...starter, ...added] : added;
    return {
      id: `arsenal-${load + 1}`,
      about: `Plain, with every mod, then with each evolution: ${weapons.map(({ id }) => id).join(", ")}`,
      shows: weapons.flatMap(({ id }) => [`weapon:${id}`, `evolved:${id}`, `second:${id}`]),
      checkpointSeconds: 10,
      play(take) {
        take.start({ mode: "swarm", ruleset: Ruleset.Reactions, enemies: 150, safe: true });
        take.command(CommandType.SetNoXp, { flag: 1 });
        for (const { id } of added) take.grant(`weapon:${id}`);
        take.fly(10);
        for (const { id, mods } of weapons) for (const mod of mods) take.grant(`wm:${id}:${mod.id}`);
        take.grant(`aim:${bible.aims[(load + 1) % bible.aims.length]?.id}`);
        take.fly(5);
        for (const { id } of weapons) take.grant(`evolve:${id}`);
        take.fly(5);
        take.command(CommandType.ResetUpgrades);
        for (const { id } of added) take.grant(`weapon:${id}`);
        for (const { id, mods, second_evolution } of weapons) {
          for (const mod of mods) take.grant(`wm:${id}:${mod.id}`);
          take.grant(`evolve:${id}:${second_evolution?.id}`);
        }
        take.fly(5);
      },
    };
  });
}

/** The bundle that takes a weapon to its second evolution. */
function secondForkOf(bible: Bible, id: string): string {
  const weapon = bible.weapons.find((each) => each.id === id);
  const rule = weapon?.rules.find(({ gives }) => gives === weapon.second_evolution?.id);
  return `crystals:${rule?.element}=${rule?.amount}`;
}

const builds = (bible: Bible): Scenario => ({
  id: "builds",
  about: "A fork settled by crystals, two links that face each other, and a boss's offer that is rerolled",
  shows: ["second:tesla", "link:nova", "link:tesla", "bossOffer", "reroll", "skip", "relic:fasting-bowl"],
  checkpointSeconds: 5,
  play(take) {
    take.start({ mode: "swarm", enemies: 200, shop: fullShop(bible), safe: true });
    take.command(CommandType.SetNoXp, { flag: 1 });
    const cards = ["weapon:tesla", "weapon:nova", secondForkOf(bible, "tesla"), "link:tesla:nova", "link:nova:tesla"];
    for (const card of [...cards, "relic:fasting-bowl"]) take.grant(card);
    take.fly(15);
    const far = { x: Math.round(take.run.cameraX) + 900, y: Math.round(take.run.cameraY) };
    take.command(CommandType.Spawn, { index: bible.enemies.findIndex(({ boss }) => boss), count: 2, ...far });
    take.fly(1);
    take.command(CommandType.Blast, { value: 5000, ...far });
    take.awaitOffer();
    take.answer(CommandType.Reroll);
    take.answer(CommandType.Skip);
    take.fly(5);
  },
});

/** The co-op pin flies the first four ships, and this one the rest. */
const relics = (bible: Bible): Scenario => ({
  id: "relics",
  about: "Every relic, a hold full at a time, and the later ships: still, flying straight, then by the autopilot",
  shows: ["relic:siege-anchor", "relic:slipstream", "relic:tinderbox", "rule:obsidian", "rule:aurochs"],
  checkpointSeconds: 5,
  play(take) {
    const [own, ...others] = bible.ships.slice(-MAX_PILOTS).map(({ id }) => id);
    take.start({ mode: "swarm", ruleset: Ruleset.Reactions, enemies: 120, ship: own, safe: true });
    take.command(CommandType.SetNoXp, { flag: 1 });
    for (const ship of others) take.join(ship);
    for (let first = 0; first < bible.relics.length; first += MAX_HELD_RELICS) {
      take.command(CommandType.ResetUpgrades);
      for (const id of ["nova", "tesla", "lance", "wake", "sentry"]) take.grant(`weapon:${id}`);
      for (const { id } of bible.relics.slice(first, first + MAX_HELD_RELICS)) take.grant(`relic:${id}`);
      take.hold(2);
      take.hold(2, INPUT_MAX, 0, INPUT_MAX, 0, INPUT_MAX, 0, INPUT_MAX, 0);
      take.fly(4);
    }
  },
});

const bestiary = (bible: Bible): Scenario => ({
  id: "bestiary",
  about: "Every enemy, boss, pickup and upgrade on one field",
  shows: ["enemyAttack", "collect", ...bible.enemies.map(({ id }) => `kill:${id}`)],
  checkpointSeconds: 5,
  play(take) {
    take.start({ mode: "survival", ruleset: Ruleset.Reactions, safe: true });
    take.command(CommandType.SetNoXp, { flag: 1 });
    for (const { id } of bible.upgrades) take.grant(id);
    for (const index of bible.enemies.keys()) {
      const place = { x: 40 * index - 400, y: index % 2 === 0 ? 300 : -300 };
      take.command(CommandType.Spawn, { index, count: 2, flag: Number(index % 3 === 0), ...place });
    }
    take.fly(15);
    const { cameraX, cameraY } = take.run;
    const here = { x: Math.round(cameraX), y: Math.round(cameraY) };
    for (const index of take.tables.ids(Table.Pickup).keys())
      take.command(CommandType.Drop, { index, count: 5, ...here });
    take.hold(2);
    take.command(CommandType.Blast, { value: 5000, ...here });
    take.fly(2);
  },
});

const swarm = (id: string, enemies: number, seconds: number): Scenario => ({
  id,
  about: `Swarm with ${enemies} enemies, until the crowd is dense`,
  shows: ["mode:swarm", "kill"],
  checkpointSeconds: 4,
  play(take) {
    take.start({ mode: "swarm", enemies, safe: true });
    take.fly(seconds);
  },
});

export function scenariosFor(bible: Bible): Scenario[] {
  return [
    ...wholeRuns(bible),
    ...fieldScenarios(bible),
    ...arsenals(bible),
    daily,
    levelUp,
    coop(bible),
    builds(bible),
    relics(bible),
    bestiary(bible),
    // Not a multiple of four, so that the SIMD kernel's last lanes are partly empty.
    swarm("swarm", 1501, 12),
    swarm("swarm-large", 10_000, 16),
  ];
}
