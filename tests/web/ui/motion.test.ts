import { expect, test } from "vitest";
import { AT_REST, poseOfLeaving } from "../../../web/ui/gui/motion.ts";
import { MOTION } from "../../../web/ui/theme.ts";

test("a screen leaves from where it rested, sinking as it fades, and under reduced motion only fades", () => {
  expect(poseOfLeaving(0, false)).toEqual(AT_REST);
  const midway = poseOfLeaving(MOTION.leaveS / 2, false);
  expect([midway.opacity > 0, midway.opacity < 1, midway.y > 0]).toEqual([true, true, true]);
  expect(poseOfLeaving(MOTION.leaveS / 2, true)).toEqual({ ...midway, y: 0 });
  expect(poseOfLeaving(MOTION.leaveS, false).opacity).toBe(0);
});
