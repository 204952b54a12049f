import type { Bible } from "../../../host/content/schema.ts";
import { clock } from "../../language/format.ts";
import { RUN } from "../../messages/run.ts";
import { mapLook } from "../../ui/game/field.ts";
import { type Stage, stagesOf } from "../../ui/game/names.ts";
import type { BriefingModel } from "../../ui/screens/briefing.ts";
import type { RunState } from "../../worker/protocol.ts";

const OBJECTIVES: Record<Stage["objective"], (goal: number) => string> = {
  survive: (goal) => RUN.survive({ time: clock(goal) }),
  kill: (goal) => RUN.kill({ goal }),
  collect: (goal) => RUN.collect({ goal }),
  level: (goal) => RUN.level({ goal }),
  travel: (goal) => RUN.travel({ goal }),
  hold: (goal) => RUN.hold({ time: clock(goal) }),
  react: (goal) => RUN.react({ goal }),
  hunt: (goal) => RUN.hunt({ goal }),
};

/** One of several stages that ends in a boss has a briefing. The others only have their line in the HUD. */
export function briefingOf(bible: Bible, { setup, info }: Pick<RunState, "setup" | "info">): BriefingModel | undefined {
  const stages = stagesOf(bible, setup.mode);
  const place = stages.findIndex(({ id }) => id === info.stage);
  const stage = stages[place];
  const boss = bible.enemies.find(({ id }) => id === stage?.boss);
  if (!stage || !boss || stages.length === 1) return undefined;
  const objective = OBJECTIVES[stage.objective](stage.goal);
  const [map] = bible.maps.filter(({ id }) => id === info.map).map(mapLook);
  return { sector: place + 1, sectors: stages.length, name: stage.name, text: stage.text, objective, boss, map };
}
