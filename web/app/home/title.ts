import { TICKS_PER_SECOND } from "../../../assembly/abi.ts";
import type { SuspendedRecord } from "../../storage/suspended-runs.ts";
import { type TitleModel, TitleScreen } from "../../ui/screens/title.ts";
import type { App } from "../app.ts";
import { reloadNewest } from "../platform/updates.ts";
import { attempt } from "../stack/attempt.ts";
import { MENU_FLOWS } from "./flows.ts";
import { currentChoice, describeChoice, modeOf, modeThat } from "../run/next-setup.ts";
import { startDemo } from "./demo.ts";
import { chooseRun } from "./new-run.ts";
import { resumeRun } from "./resume.ts";

function titleModel(app: App, [suspended]: readonly SuspendedRecord[]): TitleModel {
  const { save } = app.storage;
  const { bible } = app.content;
  const flows = MENU_FLOWS.filter(({ shown }) => shown?.(app) ?? true);
  return {
    gold: save.gold,
    nextRun: describeChoice(currentChoice(save, bible, app.presets), bible),
    suspended: suspended && { mode: modeOf(bible, suspended.mode).name, seconds: suspended.ticks / TICKS_PER_SECOND },
    offerTutorial: save.bankedRuns.length === 0 && !suspended,
    updateReady: app.updates.ready,
    soundLocked: app.audio.state === "locked",
    entries: [
      { id: "modes", label: "MODES", icon: "target" },
      ...flows.map(({ id, label, icon, fresh }) => ({
        id,
        label,
        icon,
        tone: fresh?.(app) ? ("gold" as const) : undefined,
      })),
    ],
  };
}

async function follow(app: App, id: string): Promise<void> {
  if (id === "play") return app.play({ kind: "local", setup: app.nextSetup() });
  if (id === "tutorial")
    return app.play({ kind: "local", setup: app.nextSetup(modeThat(app.content.bible, "teaches")) });
  if (id === "modes") return chooseRun(app);
  if (id === "update") return reloadNewest();
  if (id !== "continue") return MENU_FLOWS.find((flow) => flow.id === id)?.open(app);
  // Another tab may have gone on with the run, or finished it, since the title was drawn.
  const [latest] = await app.storage.suspendedRuns();
  const suspended = latest && (await app.storage.suspendedRun(latest.id));
  return suspended && resumeRun(app, suspended);
}

/** The title is always at the bottom of the stack, so this never resolves. */
export async function showTitle(app: App, suspended: readonly SuspendedRecord[]): Promise<void> {
  startDemo(app);
  await app.screens.serve(new TitleScreen(() => titleModel(app, suspended)), async (id) => {
    await app.currentRun.close();
    await attempt(app, () => follow(app, id));
    suspended = await app.storage.suspendedRuns();
    startDemo(app);
  });
}
