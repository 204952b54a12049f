import { writeFileSync } from "node:fs";
import { loadCore } from "../../../host/index.ts";
import { boxOf, expect, FakePad, frames, test } from "../support/index.ts";
import {
  cardsShown,
  catchOverlayPolls,
  exported,
  importWith,
  OWNS_REROLL,
  seedStorage,
  shardwake,
  stored,
} from "./support.ts";

interface ReplayJson {
  commands: { tick: number; type: string; id?: string }[];
}

function replayInNode(text: string): ReturnType<typeof shardwake> {
  const file = test.info().outputPath("run.replay.json");
  writeFileSync(file, text);
  return shardwake("replay", file);
}

test("a run with a stick, a reroll, a skip and a new overlay replays in Node; an edited one is flagged", async ({
  game,
  page,
  site,
}) => {
  const nextMinute = await catchOverlayPolls(page);
  await seedStorage(game, { save: OWNS_REROLL });
  await game.open("?dev");
  const pad = await FakePad.plugIn(page);
  await pad.activate(game.button("PLAY"));
  await expect(game.hud).toBeVisible();
  await game.calm();
  await game.run("dev.spawn", "drifter", { x: 300, count: 20, hp: 1e6 });
  for (let turn = 0; turn < 12; turn++) await pad.tilt(0.8 * Math.cos(turn / 4), 0.6 * Math.sin(turn / 4));
  await pad.tilt(0, 0);
  await game.levelUp();
  await cardsShown(game);
  await pad.press("x");
  await expect(page.getByText("REROLL (0)")).toBeVisible();
  await cardsShown(game);

  await expect(page.getByText("SKIP +25% XP")).toBeVisible();
  site.replaced.set("overlay.json", '{ "UpgradeSystem.SKIP_XP_REFUND_FRAC": 0.5, "LevelUpPanel.SKIP_CONFIRM_S": 5 }');
  await nextMinute();
  await expect(page.getByText("SKIP +50% XP")).toBeVisible();
  const { xpToNext } = await game.run("pilot", 0);
  await pad.press("b", "b");
  await expect
    .poll(() => game.run("telemetry"))
    .toMatchObject([{ action: "reroll" }, { action: "skip", xp_refund: xpToNext / 2 }]);
  await pad.tilt(-0.37, 0.71);
  const skippedAt = await game.run("tick");
  await expect.poll(() => game.run("tick")).toBeGreaterThan(skippedAt + 60);
  await pad.tilt(0, 0);
  await pad.press("start");
  await game.button("END RUN").click();
  await game.widget("confirm").click();
  await expect(game.screen("Results").getByText("Skipped")).toBeVisible();

  await game.open("?dev");
  await game.button("REPLAYS").click();
  await page.locator('[data-id^="run:"]').click();
  const text = await exported(game.button("EXPORT"));
  const replay = JSON.parse(text) as ReplayJson;
  const choices = replay.commands.filter(({ type }) => type === "choose" || type === "setTunable");
  expect(choices.map(({ id, type }) => id ?? type)).toEqual(["#reroll", "setTunable", "#skip"]);
  expect(replayInNode(text)).toMatchObject({ status: 0, stdout: expect.stringContaining("no mismatch") });

  // The only reroll has been spent by then.
  const edited = text.replace('"#skip"', '"#reroll"');
  const tick = choices[2]!.tick;
  expect(replayInNode(edited)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`mismatch at tick ${tick} `),
  });
  await importWith(game.button("Import"), "edited.json", edited);
  await expect(page.getByText(`its playback differs from tick ${tick}.`)).toBeVisible();
  expect(await stored(page, "replays")).toHaveLength(2);
  await importWith(game.button("Import"), "cut.json", text.slice(0, 200));
  await expect(game.screen("This is not a Shardwake replay").getByText(/^cut\.json:\d+:\d+/)).toBeVisible();
});

test("the viewer pauses, changes speed and seeks, and a long seek can be cancelled", async ({ game, page }) => {
  const run = await (await loadCore()).start({ seed: 7, mode: "swarm", enemies: 100, sandbox: true });
  run.dev.setInvulnerable(true);
  run.dev.setNoXp(true);
  run.step([], 6 * 3600);
  // With a far larger horde it takes long to play, though it was quick to record.
  const heavy = run.replay().replace('"enemies":100,', '"enemies":20000,');
  await seedStorage(game, { replays: [run.replay(), heavy].map((text) => ({ run, text })) });
  await game.open("?dev");
  await game.button("REPLAYS").click();
  await game.widget("run:replay-0").click();
  await game.button("WATCH").click();
  await game.button("Speed 1×").click();
  await expect(game.button("Speed 2×")).toBeVisible();
  await game.button("Pause").click();
  await expect(game.button("Play")).toBeVisible();
  const pausedAt = await game.run("tick");
  await frames(page, 5);
  const second = Math.floor(pausedAt / 60);
  expect(await game.run("tick")).toBe(pausedAt);
  await game.button("Forward 10 seconds").click();
  await expect.poll(() => game.run("tick")).toBe((second + 10) * 60);
  await frames(page, 3);
  await game.button("Back 10 seconds").click();
  await expect.poll(() => game.run("tick")).toBe(second * 60);
  await expect(game.screen("Replay").getByRole("alert")).toBeHidden();
  await game.button("Back").click();

  await game.widget("run:replay-1").click();
  await game.button("WATCH").click();
  await game.button("Pause").click();
  const slider = game.widget("position");
  const { x, y, width, height } = await boxOf(slider);
  const moveTo = (share: number) => page.mouse.move(x + width * share, y + height / 2);
  await slider.hover();
  await page.mouse.down();
  await moveTo(0.85);
  await expect(game.screen("Seeking").getByText(/^[1-9]\d?%$/)).toBeVisible();
  await page.mouse.up();
  await game.button("CANCEL").click();
  await expect(game.screen("Seeking")).toBeHidden();
  // The drag ended under the dialog.
  await moveTo(0.9);
  await frames(page);
  expect(Number(await slider.getAttribute("aria-valuenow")) * 60).toBeLessThan(run.tick * 0.8);
  expect(await game.run("tick")).toBeLessThan(run.tick * 0.8);
  await expect(game.screen("Replay").getByRole("alert")).toContainText("tick 60");
});
