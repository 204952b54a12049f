// Loads the game's parts side by side: the core in its worker, the renderer, and the save.
import { ShaderError } from "../../render/gpu/shader-error.ts";
import { connect } from "../../worker/connect.ts";
import { Failure, type Splash } from "./splash.ts";

/** Each part's share of the bar follows its size. */
const SHARES = { entry: 0.1, core: 0.3, renderer: 0.5, save: 0.1 };

export async function loadGame(splash: Splash): Promise<void> {
  if (typeof WebAssembly !== "object") {
    throw new Failure("This browser cannot run the game.", "WebAssembly is missing or switched off.");
  }
  let done = 0;
  const finished = (part: keyof typeof SHARES): void => splash.showProgress((done += SHARES[part]));
  const track = async <Part>(part: keyof typeof SHARES, headline: string, loading: Promise<Part>): Promise<Part> => {
    const loaded = await loading.catch((error: unknown) => Promise.reject(new Failure(headline, error)));
    finished(part);
    return loaded;
  };
  const crash = (cause: unknown): void => {
    if (!(cause instanceof ShaderError)) return splash.showFailure(new Failure("The game stopped.", cause), "RESUME");
    const headline = "This device's graphics driver cannot draw the game. Updating it, or another browser, may help.";
    splash.showFailure(new Failure(headline, cause), "RETRY");
  };
  const opening = import("../../storage/index.ts").then(({ openStorage }) =>
    openStorage({ shell: window.shardwakeShell }),
  );

  finished("entry");
  const [connection, { startGame }, storage] = await Promise.all([
    track("core", "The game cannot start.", connect(crash)),
    track("renderer", "The game did not download.", import("./start.ts")),
    track("save", "The game did not download.", opening),
  ]);
  await startGame({ splash, connection, storage, crash });
}
