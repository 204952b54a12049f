import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSave } from "../../host/career/save-file.ts";
import { loadCore } from "../../host/index.ts";
import { expect, saveText, test, TWO_REROLLS } from "../e2e/support/index.ts";
import { shardwake } from "../e2e/support/package.ts";
import { WebKitShell } from "./webkit-shell.ts";

/** The seed on which a ship that stands still is soonest offered a card. */
async function quickestSeed(): Promise<number> {
  const core = await loadCore();
  const ticks: number[] = [];
  for (let seed = 0; seed < 30; seed++) {
    const run = await core.start({ seed });
    run.step([], 3600);
    ticks.push(run.status === "levelup" ? run.tick : Infinity);
  }
  return ticks.indexOf(Math.min(...ticks));
}

let shell: WebKitShell;
test.afterEach(async () => {
  await shell.ask({ picture: test.info().outputPath("last.png") });
  shell.stop();
});

test("in the WebKit shell a remote alone plays a run, and the save outlives the web view's storage", async () => {
  const { outputDir } = test.info();
  const [bundle, data] = [join(outputDir, "game"), join(outputDir, "data")];
  const saved = () => readSave(readFileSync(join(data, "save.json")), "save.json");
  const picture = (name: string) => shell.ask({ picture: join(outputDir, `${name}.png`) });
  shardwake("bundle", "--target", "file", "--out", bundle);
  mkdirSync(data);
  writeFileSync(join(data, "save.json"), saveText({ ...TWO_REROLLS, gold: 321 }));
  const args = [bundle, "--data", data, "--query", `?seed=${await quickestSeed()}`];

  await test.step("from the title, through a reroll and a skip, to the results", async () => {
    shell = new WebKitShell(...args);
    await shell.screen("Title");
    const surroundings = await shell.look(() => ({ ...document.documentElement.dataset, scheme: location.protocol }));
    expect(surroundings).toMatchObject({ core: "scalar", thread: "worker", scheme: "shardwake:" });
    await shell.activate("play");
    await shell.shows('[data-id^="card:1:"]:not([aria-busy])');
    await shell.activate("reroll");
    await shell.shows('[data-id^="card:2:"]:not([aria-busy])');
    await picture("offer");
    await expect(async () => {
      if (await shell.look(() => document.querySelector('[data-id="skip"]') !== null)) await shell.activate("skip");
      expect(await shell.look(() => document.querySelectorAll('[data-id^="card:2:"]').length)).toBe(0);
    }).toPass({ intervals: [500] });
    await shell.press("menu");
    await shell.activate("quit");
    await shell.activate("confirm");
    expect(await shell.screen("Results")).toMatch(/Rerolled[^]*Skipped/);
    await shell.shows("main[data-at-rest]");
    await picture("results");
    await expect.poll(() => saved().totals.runs).toBe(1);
  });

  await test.step("closing the window stores the run in flight", async () => {
    // The results turn early presses away.
    await expect(async () => {
      if (await shell.look(() => document.querySelector('[data-id="again"]') !== null)) await shell.activate("again");
      expect(await shell.look(() => document.querySelector('[aria-label="HUD"]') !== null)).toBe(true);
    }).toPass({ intervals: [1000] });
    await shell.ask({ close: true });
    expect(await shell.exitCode).toBe(0);
    shell = new WebKitShell(...args);
    await shell.shows('[data-id="continue"]');
    await shell.ask({ close: true });
    await shell.exitCode;
  });

  await test.step("with the web view's storage wiped, the save is there, and Back exits", async () => {
    expect(existsSync(join(data, "web"))).toBe(true);
    rmSync(join(data, "web"), { recursive: true });
    shell = new WebKitShell(...args);
    const title = await shell.screen("Title");
    // The suspended run was the web view's. The tutorial is offered until a run has been played.
    expect(title).not.toMatch(/CONTINUE|TUTORIAL/);
    expect(title).toContain(String(saved().gold));
    expect(saved()).toMatchObject({ ...TWO_REROLLS, totals: { runs: 1 } });
    await shell.press("menu");
    await shell.activate("confirm");
    expect(await shell.exitCode).toBe(0);
  });
});
