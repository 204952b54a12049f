import { expect, it } from "vitest";
import { briefingOf } from "../../../../web/app/run/briefing.ts";
import { rowOf } from "../../../../web/ui/game/names.ts";
import { bible, runState } from "../../ui/fixtures.ts";

it("briefs a mode that borrows its stages as it does their owner", () => {
  const story = rowOf(bible.modes, "story");
  const modes = [...bible.modes, { ...story, id: "encore", stages: [], stages_of: story.id }];
  const { setup, info } = runState("story", {}, { stage: story.stages[1]!.id });
  const briefing = briefingOf({ ...bible, modes }, { setup: { ...setup, mode: "encore" }, info });
  expect(briefing).toMatchObject({ sector: 2 });
  expect(briefing).toEqual(briefingOf(bible, { setup, info }));
});
