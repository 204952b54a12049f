// Sets the assembled game going: the frame loop, the world outside, and the first screen.
import { FAILURES } from "../../messages/failures.ts";
import type { App } from "../app.ts";
import { keepFeatsProven } from "../career/feat-news.ts";
import { startTelemetry } from "../career/telemetry.ts";
import { attempt } from "../stack/attempt.ts";
import { ENTRY_FLOWS } from "../home/flows.ts";
import { repeatDemos } from "../home/demo.ts";
import { showTitle } from "../home/title.ts";
import { type Begin, ModFollower } from "../mods/follow.ts";
import { tellOfMods } from "../mods/news.ts";
import { downloadSiteMods } from "../mods/site-feed.ts";
import { bankAbandonedRuns } from "../online/gold-notes.ts";
import { watchLoadFailures } from "../platform/updates.ts";
import { findEmbedder } from "../embed/embedder.ts";
import { waitForSite } from "../platform/site-files.ts";
import { OVERLAY_POLL_MS, OverlayFeed, type OverlayListener } from "../content/overlay-feed.ts";
import { lockedPresets, readPresets } from "../run/presets.ts";
import { hintAtPadSetUp, hintAtSound } from "../stack/pad-hints.ts";
import { assemble, type Game, type Parts } from "./assemble.ts";
import { runFrames } from "./frames.ts";
import { followOutside } from "./outside.ts";
import { followSettings } from "./settings.ts";

async function followOverlay({ content, storage, notify }: App): Promise<void> {
  const listener: OverlayListener = {
    onOverlay(overlay) {
      content.setOverlay(overlay);
      // Only served prices count. One tried out on the tunables screen must not pay gold.
      void storage.refundPriceDrops(content.servedBible);
    },
    onRefusal: (cause) => notify(FAILURES.badOverlay({ cause }), "warn"),
  };
  const feed = new OverlayFeed(content.base, listener, storage);
  content.setOverlay(await feed.recall());
  setInterval(() => void feed.poll(), OVERLAY_POLL_MS);
  await waitForSite(feed.poll());
}

/**
 * Shows a first flow, if there is one, and then the title. A run that the worker's proxy or an embedding page starts
 * begins it afresh. Resolves once the first screen is on the stack, which needs no frame to be drawn.
 */
async function showScreens({ app, flights }: Game, crash: Parts["crash"]): Promise<Begin> {
  const atFirst = await app.storage.suspendedRuns();
  let beginnings = 0;
  const begin = async (first?: () => Promise<void>): Promise<void> => {
    const beginning = ++beginnings;
    app.screens.clear();
    if (first) await attempt(app, first);
    const suspended = first ? await app.storage.suspendedRuns() : atFirst;
    if (beginning === beginnings) await showTitle(app, suspended);
  };
  const entry = ENTRY_FLOWS.find(({ wanted }) => wanted(app.address));
  begin(entry && (() => entry.open(app))).catch(crash);
  app.currentRun.onState((state) => {
    if (flights.isStray(state)) begin(() => flights.fly(state)).catch(crash);
  });
  return (first) => void begin(first).catch(crash);
}

export async function startGame(parts: Parts): Promise<void> {
  const { splash, connection, storage, crash } = parts;
  const siteMods = downloadSiteMods();
  const game = await assemble(parts);
  const { app } = game;
  const embedder = findEmbedder(app.address.embed);
  app.input.padsNeedFocus = embedder !== undefined;
  watchLoadFailures();
  followSettings(game);
  followOutside(game, splash);
  storage.onNotice(({ kind, text }) => app.notify(text(), kind === "refund" ? "good" : "warn"));
  const modFollower = new ModFollower(game);
  await modFollower.start(siteMods);
  tellOfMods(app);
  await followOverlay(app);

  if (app.address.dev) Object.assign(window, { shardwake: connection.proxy });
  Object.assign(document.documentElement.dataset, { core: connection.build, thread: connection.thread });
  repeatDemos(app);
  const startFrames = (): void => runFrames(game, { onFirstScreen: () => splash.hide(), onFault: crash });
  // A link's mod comes before all else, since a preset or an embedding page may name what it adds.
  const hasLinks = app.address.mods.length > 0;
  if (hasLinks) {
    startFrames();
    await attempt(app, async () => (await import("../mods/link.ts")).followLinks(app, embedder !== undefined));
  }
  keepFeatsProven(app);
  const { presets, problems } = readPresets(app.address, app.content.base);
  const locks = lockedPresets(presets, storage.save, app.content.bible);
  for (const problem of [...problems, ...locks]) app.notify(problem, "warn");
  modFollower.goOn(await showScreens(game, crash));
  if (!hasLinks) startFrames();
  startTelemetry(storage);
  bankAbandonedRuns(app);
  hintAtSound(app);
  hintAtPadSetUp(app);
  void app.updates.start();
  if (embedder) (await import("../embed/answer.ts")).answerEmbedder(game, embedder);
}
