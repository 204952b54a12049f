import { defaultBible } from "../../../host/content/default-bible.ts";
import type { Bible } from "../../../host/content/schema.ts";
import { createAudio } from "../../audio/audio.ts";
import { createInput } from "../../input/input.ts";
import { type DeviceId, LOCAL_DEVICE } from "../../input/intents.ts";
import type { LanguageChoice } from "../../language/choice.ts";
import { FAILURES } from "../../messages/failures.ts";
import { createStage, type Stage } from "../../render/stage.ts";
import type { Careers } from "../../storage/index.ts";
import type { ScreenDriver } from "../../ui/driver.ts";
import { createUi, type Ui } from "../../ui/ui.ts";
import type { Connection } from "../../worker/connect.ts";
import { readAddress } from "../platform/address.ts";
import type { App } from "../app.ts";
import { LiveContent } from "../content/live-content.ts";
import { makeRoom } from "../home/saved-runs.ts";
import { ActiveMods } from "../mods/active-mods.ts";
import { currentChoice, setupFor } from "../run/next-setup.ts";
import { notifier } from "../stack/notifier.ts";
import { Presence } from "../platform/presence.ts";
import { Flights } from "../run/flights.ts";
import { ScreenStack } from "../stack/screen-stack.ts";
import { Updates } from "../platform/updates.ts";
import { readPresets } from "../run/presets.ts";
import { WorkerRun } from "../run/worker-run.ts";
import { Failure, type Splash } from "./splash.ts";

/** What loading brings. */
export interface Parts {
  readonly splash: Splash;
  readonly connection: Connection;
  readonly storage: Careers;
  readonly language: LanguageChoice;
  /** For a fault that the game cannot go on from. */
  readonly crash: (cause: unknown) => void;
}

export interface Game {
  readonly app: App;
  readonly ui: Ui;
  readonly screens: ScreenStack<ScreenDriver>;
  readonly flights: Flights;
}

function openStage(canvas: HTMLCanvasElement): Stage {
  try {
    const stage = createStage(canvas);
    stage.setContent(defaultBible);
    return stage;
  } catch (error) {
    throw new Failure(FAILURES.noWebGl, error);
  }
}

/** Makes every service and joins them up. Nothing runs yet. */
export async function assemble({ connection, storage, language, crash }: Parts): Promise<Game> {
  const canvas = document.getElementById("stage") as HTMLCanvasElement;
  const stage = openStage(canvas);
  const audio = createAudio();
  audio.setContent(defaultBible);
  const ui = await createUi({ stage, canvas, onSound: (sound) => audio.playUi(sound) });
  const screens = new ScreenStack(ui.drive);
  const presence = new Presence();
  let lastDevice: DeviceId = LOCAL_DEVICE;
  const input = createInput({
    onIntent(intent) {
      lastDevice = intent.device.id;
      if (intent.type !== "pointer" || intent.phase !== "move") audio.unlock();
      return presence.graphicsLost || screens.dispatch(intent);
    },
    onUnplug(device) {
      if (lastDevice === device) lastDevice = LOCAL_DEVICE;
      presence.onUnplug.tell(device);
    },
    onFocusLost: () => presence.onLeave.tell(),
  });

  const address = readAddress(location.search);
  const content = new LiveContent(defaultBible, storage, connection.keeper);
  let { presets } = readPresets(address, defaultBible);
  const setContent = (bible: Bible = content.base): void =>
    [stage, audio, ui].forEach((part) => part.setContent(bible));
  const mods = new ActiveMods({
    storage,
    loadInWorker: (bible) => connection.keeper.setModdedBible(bible),
    speak: (languages) => language.offer(languages),
    show(bible) {
      if (bible === content.base) return;
      content.setBase(bible);
      ({ presets } = readPresets(address, bible));
      if (!app.currentRun.state) setContent();
    },
  });
  const flights = new Flights(() => app);
  const app: App = {
    ...{ address, screens, storage, content, mods, input, audio, stage, presence },
    get presets() {
      return presets;
    },
    currentRun: new WorkerRun(connection, stage, setContent, crash),
    worker: connection.proxy,
    keeper: connection.keeper,
    updates: new Updates(),
    notify: notifier(screens),
    lastDevice: () => lastDevice,
    nowS: () => performance.now() / 1000,
    play: (request, options) => flights.play(request, options),
    async playSequel(run, replay) {
      if (await makeRoom(app)) await flights.playSequel(run, replay);
    },
    endSuspended: (run) => flights.endSuspended(run),
    nextSetup(mode = presets.mode) {
      return setupFor(currentChoice(storage.save, content.bible, { ...presets, mode }), storage.save, content.bible);
    },
  };
  return { app, ui, screens, flights };
}
