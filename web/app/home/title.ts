import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import { HOME } from "../../messages/home.ts";
import type { RunFacts } from "../../storage/records.ts";
import type { SuspendedRecord } from "../../storage/suspended-runs.ts";
import { modeLine } from "../../ui/game/run-records.ts";
import { type TitleModel, TitleScreen } from "../../ui/screens/title.ts";
import type { App } from "../app.ts";
import { adviseOfExpiry } from "../career/expiry.ts";
import { reloadNewest } from "../platform/updates.ts";
import { modeThat, needsTutorial } from "../run/modes.ts";
import { attempt } from "../stack/attempt.ts";
import { MENU_FLOWS } from "./flows.ts";
import { currentChoice, describeChoice } from "../run/next-setup.ts";
import { startDemo } from "./demo.ts";
import { chooseRun } from "./new-run.ts";
import { continueRun, openSavedRuns, startRun } from "./saved-runs.ts";

function titleModel(app: App, saved: readonly RunFacts[]): TitleModel {
  const [suspended] = saved;
  const { save } = app.storage;
  const { bible } = app.content;
  const flows = MENU_FLOWS.filter(({ shown }) => shown?.(app) ?? true);
  return {
    gold: save.gold,
    nextRun: describeChoice(currentChoice(save, bible, app.presets), bible),
    suspended: suspended && { mode: modeLine(bible, suspended), seconds: suspended.ticks / TICKS_PER_SECOND },
    offerTutorial: needsTutorial(save, bible) && !suspended,
    updateReady: app.updates.ready,
    soundLocked: app.audio.state === "locked",
    entries: [
      { id: "modes", label: HOME.modes(), icon: "target" },
      ...(suspended ? [{ id: "saved", label: HOME.saved({ runs: saved.length }), icon: "download" }] : []),
      ...flows.map(({ id, label, icon, fresh, freshLabel = label }) => ({
        id,
        label: fresh?.(app) ? freshLabel() : label(),
        icon,
        tone: fresh?.(app) ? ("gold" as const) : undefined,
      })),
    ],
  };
}

async function follow(app: App, id: string, latest: RunFacts | undefined): Promise<void> {
  if (id === "continue") return latest && continueRun(app, latest.id);
  if (id === "play") return startRun(app, app.nextSetup());
  if (id === "tutorial") return startRun(app, app.nextSetup(modeThat(app.content.bible, "teaches")));
  if (id === "modes") return chooseRun(app);
  if (id === "saved") return openSavedRuns(app);
  if (id === "update") return reloadNewest();
  return MENU_FLOWS.find((flow) => flow.id === id)?.open(app);
}

/** The title is always at the bottom of the stack, so this never resolves. */
export async function showTitle(app: App, saved: readonly SuspendedRecord[]): Promise<never> {
  startDemo(app);
  for (;;) {
    const shown = app.screens.serve(
      new TitleScreen(() => titleModel(app, saved)),
      async (id) => {
        const [before] = saved;
        await app.currentRun.close();
        await attempt(app, () => follow(app, id, before));
        saved = await app.storage.suspendedRuns();
        startDemo(app);
        // After a run was saved or ended the title opens afresh, with the focus on its first button.
        return saved[0]?.storedAtMs !== before?.storedAtMs || undefined;
      },
      { root: true },
    );
    await Promise.all([shown, adviseOfExpiry(app)]);
  }
}
