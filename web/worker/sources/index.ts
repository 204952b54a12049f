import type { Bible } from "../../../host/content/schema.ts";
import type { Core } from "../../../host/run/api.ts";
import { openReplay } from "../../../host/replay/player.ts";
import type { SourceRequest, TurnSource } from "../turn-source.ts";
import { DemoSource } from "./demo.ts";
import { LocalSource } from "./local.ts";
import { OnlineSource } from "./online/index.ts";
import { ReplaySource } from "./replay.ts";

export async function openSource(core: Core, request: SourceRequest, moddedBible?: Bible): Promise<TurnSource> {
  switch (request.kind) {
    case "local":
      return new LocalSource(await core.start(request.setup), request.unsaved);
    case "resume":
      return new LocalSource(await core.restore(request.snapshot));
    case "demo":
      return new DemoSource(await core.start(request.setup));
    case "replay":
      return new ReplaySource(await openReplay(core, request.text));
    case "online":
      return OnlineSource.open({ build: core.build, bible: moddedBible }, request);
  }
}
