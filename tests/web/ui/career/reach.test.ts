import { expect, it } from "vitest";
import { canFocus } from "../../../../web/ui/drive/focus.ts";
import { cases } from "../cases/career.ts";
import { DISPLAYS, drive } from "../support.ts";

const DIRECTIONS = ["up", "down", "left", "right"] as const;
const STEPPED = ["tabs", "choice", "slider"];
/** A long page takes several steps to scroll through before the focus leaves it. */
const MOST_SCROLLS = 12;

it.each(Object.entries(cases))("leaves nothing on %s out of the arrows' reach", (_, make) => {
  for (const display of [DISPLAYS.tv, DISPLAYS.phone]) {
    const screen = drive(make(), { display, device: "remote" });
    screen.wait(1);
    const reached = new Set([screen.focus()!]);
    for (const id of reached) {
      const stepped = STEPPED.includes(screen.find(id)!.widget.type);
      for (const direction of DIRECTIONS.slice(0, stepped ? 2 : 4)) {
        screen.driver.focusOn(id);
        for (let step = 0; step < MOST_SCROLLS && screen.focus() === id; step++) screen.step(direction);
        reached.add(screen.focus()!);
      }
    }
    const focusable = screen.driver.arrangement.nodes.filter(canFocus).map(({ key }) => key);
    expect([...reached].sort()).toEqual(focusable.sort());
  }
});
