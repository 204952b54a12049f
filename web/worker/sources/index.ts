import type { Bible } from "../../../host/content/schema.ts";
import type { Core } from "../../../host/run/api.ts";
import { openReplay } from "../../../host/replay/player.ts";
import type { PlayOptions } from "../../../host/replay/playback.ts";
import { type EndedRun, startSequel } from "../ended-run.ts";
import { noRun } from "../runner.ts";
import type { SourceRequest, TurnSource } from "../turn-source.ts";
import { DemoSource } from "./demo.ts";
import { LocalSource } from "./local.ts";
import { OnlineSource } from "./online/index.ts";
import { ReplaySource } from "./replay.ts";

interface Circumstances extends PlayOptions {
  readonly moddedBible?: Bible;
  readonly ended?: EndedRun;
}

export async function openSource(
  core: Core,
  request: SourceRequest,
  circumstances: Circumstances = {},
): Promise<TurnSource> {
  const { moddedBible, ended, ...options } = circumstances;
  switch (request.kind) {
    case "local":
      return new LocalSource(await core.start(request.setup), request.unsaved);
    case "resume":
      return new LocalSource(await core.restore(request.snapshot));
    case "demo":
      return new DemoSource(await core.start(request.setup));
    case "replay":
      return new ReplaySource(await openReplay(core, request.text));
    case "sequel":
      return new LocalSource(await startSequel(core, request, ended, options), request.unsaved);
    case "ended":
      return {
        run: (ended ?? noRun()).run,
        status: { kind: "ended" },
        holdable: true,
        still: true,
        advance: () => undefined,
      };
    case "online":
      return OnlineSource.open({ build: core.build, bible: moddedBible }, request);
  }
}
