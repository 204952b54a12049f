import { describe, expect, it } from "vitest";
import { bankRun } from "../../../../host/career/bank.ts";
import { freshSave, type Save } from "../../../../host/career/save.ts";
import { defaultBible as bible } from "../../../../host/content/default-bible.ts";
import { loadCore, type Setup } from "../../../../host/index.ts";
import { readAddress } from "../../../../web/app/platform/address.ts";
import { suggestedCount } from "../../../../web/app/home/new-run.ts";
import { modeAfter, needsTutorial } from "../../../../web/app/run/modes.ts";
import { currentChoice, describeChoice, setupFor } from "../../../../web/app/run/next-setup.ts";
import { readPresets } from "../../../../web/app/run/presets.ts";

const veteran: Save = {
  ...freshSave(),
  paid: { "levelup-reroll": [150, 300] },
  lastChoice: { mode: "survival", ruleset: "reactions", difficulty: "hard", ship: "kestrel" },
};

function played(search: string, save = freshSave(), now?: Date): Setup {
  return setupFor(currentChoice(save, bible, readPresets(readAddress(search), bible).presets), save, bible, now);
}

describe("what PLAY starts", () => {
  it("is the last choice with the shop's levels, on a new seed each time", () => {
    expect(played("", veteran)).toMatchObject({ ...veteran.lastChoice, shop: { "levelup-reroll": 2 }, sandbox: false });
    expect(new Set([1, 2, 3].map(() => played("").seed)).size).toBeGreaterThan(1);
  });

  it("follows the address before the last choice", () => {
    const setup = played("?seed=0&mode=swarm&ruleset=crystals&dev", veteran);
    expect(setup).toMatchObject({ seed: 0, mode: "swarm", ruleset: "crystals", sandbox: true });
  });

  it("forgets a choice that the content lacks, and a ship that is not owned", () => {
    const save = {
      ...freshSave(),
      lastChoice: { mode: "zen", ruleset: "chess", difficulty: "easy", ship: "obsidian" },
    };
    expect(played("", save)).toMatchObject({ mode: "survival", ruleset: undefined, ship: undefined });
  });

  it("has the count that Swarm was last given, if the menu has it", () => {
    const counts = [2500, 7].map(
      (enemies) => played("?mode=swarm", { ...freshSave(), lastChoice: { enemies } }).enemies,
    );
    expect(counts).toEqual([2500, undefined]);
  });

  it("does not fly a ship again once it has been refunded", () => {
    const again = (save: Save) => setupFor({ ship: "obsidian" }, save, bible).ship;
    expect([{ ...freshSave(), paid: { "ship-obsidian": [800] } }, freshSave()].map(again)).toEqual([
      "obsidian",
      undefined,
    ]);
  });

  it("is the same Daily for everyone on a UTC date", () => {
    const daily = played("?mode=daily&seed=5", veteran, new Date("2027-03-14T23:30:00-05:00"));
    expect(daily).toEqual({ seed: 20270315, mode: "daily", sandbox: false });
  });

  it.each(bible.modes.map(({ id }) => id))("is a setup that the core takes, in %s", async (mode) => {
    const run = await (await loadCore()).start(played(`?mode=${mode}`, veteran));
    expect(run.setup.mode).toBe(mode);
  });

  it("moves on to Survival only after a Tutorial or a Clip that was won", () => {
    const leadsOn = (won: boolean) => bible.modes.filter(({ id }) => modeAfter(bible, id, won) === "survival");
    expect([leadsOn(true), leadsOn(false)]).toMatchObject([[{ id: "tutorial" }, { id: "clip" }], []]);
  });

  it("is named on the title by what is unusual in it", () => {
    expect(describeChoice({}, bible)).toBe("Survival");
    expect(describeChoice({ ruleset: "reactions", difficulty: "hard" }, bible)).toBe("Survival · Reactions · Hard");
  });
});

describe("the page's address", () => {
  it.each(["seed=-1", "seed=4294967296", "seed=1.5", "seed=0x10", "mode=zen", "ruleset=chess"])(
    "names a bad %s and what is allowed, and ignores it",
    (parameter) => {
      const { presets, problems } = readPresets(readAddress(`?${parameter}`), bible);
      expect(presets).toEqual({ sandbox: false });
      expect(problems).toEqual([expect.stringContaining(`?${parameter} is ignored. Allowed: `)]);
    },
  );

  it("reads a switch as on unless it is turned off", () => {
    expect(readAddress("?tv&clip=1&dev=0&room=AB12")).toMatchObject({ tv: true, clip: true, dev: false, room: "AB12" });
  });
});

describe("Swarm's suggestion", () => {
  it("rounds down to a count on the menu, and never below the smallest", () => {
    expect([0, 9999, 10_000, 1e9].map(suggestedCount)).toEqual([500, 5000, 10_000, 250_000]);
  });
});

it.each([
  ["tutorial", false, true],
  ["tutorial", true, false],
  ["survival", false, false],
])("after a run of %s with won %s, offering the tutorial is %s", (mode, won, offered) => {
  const save = bankRun(freshSave(), { id: "run", mode, won, ticks: 60, kills: 0, gold: 0, sandbox: false });
  expect(needsTutorial(save, bible)).toBe(offered);
});
