// Loads the game's parts side by side: the core in its worker, the renderer, and the save.
import { FAILURES } from "../../messages/failures.ts";
import type { LanguageChoice } from "../../language/choice.ts";
import { ShaderError } from "../../render/gpu/shader-error.ts";
import { connect } from "../../worker/connect.ts";
import { Failure, type Splash, type Words } from "./splash.ts";

/** Each part's share of the bar follows its size. */
const SHARES = { entry: 0.1, core: 0.3, renderer: 0.5, save: 0.1 };

export async function loadGame(splash: Splash, language: LanguageChoice): Promise<void> {
  if (typeof WebAssembly !== "object") {
    throw new Failure(FAILURES.cannotRun, FAILURES.noWebAssembly());
  }
  let done = 0;
  const finished = (part: keyof typeof SHARES): void => splash.showProgress((done += SHARES[part]));
  const track = async <Part>(part: keyof typeof SHARES, headline: Words, loading: Promise<Part>): Promise<Part> => {
    const loaded = await loading.catch((error: unknown) => Promise.reject(new Failure(headline, error)));
    finished(part);
    return loaded;
  };
  const crash = (cause: unknown): void => {
    if (!(cause instanceof ShaderError)) {
      void opening.then((storage) => storage.mods.stopAll());
      return splash.showFailure(new Failure(FAILURES.stopped, cause), FAILURES.resume);
    }
    const headline = FAILURES.badDriver;
    splash.showFailure(new Failure(headline, cause), FAILURES.retry);
  };
  const opening = import("../../storage/index.ts").then(async ({ openCareers }) => {
    const storage = await openCareers(window.shardwakeShell);
    const follow = (): Promise<void> => language.follow(storage.settings.language);
    storage.onChange(() => void follow());
    await follow();
    return storage;
  });

  finished("entry");
  const [connection, { startGame }, storage] = await Promise.all([
    track("core", FAILURES.cannotStart, connect(crash)),
    track("renderer", FAILURES.notDownloaded, import("./start.ts")),
    track("save", FAILURES.notDownloaded, opening),
  ]);
  await startGame({ splash, connection, storage, language, crash });
}
