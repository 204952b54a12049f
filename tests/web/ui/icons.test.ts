import { expect, test } from "vitest";
import { Icons } from "../../../web/ui/icons/icons.ts";

const BAR = { id: "gold", lines: "M4 12h16" };

test("a bible's own icon comes before the bundled one", () => {
  expect(new Icons({ icons: [BAR] }).get("gold")).toEqual(BAR);
});

test("a shape stands in for an icon, facing up and filling the grid", () => {
  const icons = new Icons({ shapes: [{ id: "needle", lines: [{ points: "0,0 .5,0" }] }] });
  expect(icons.get("needle").lines).toBe("M12.00 12.00L12.00 0.50");
});

test.each(["no-such-icon", "constructor", ""])("%j gets the plain icon", (name) => {
  expect(new Icons({}).get(name).id).toBe("plain");
});

test("icons suit another bible only if it has the same icons and shapes", () => {
  const icons = new Icons({ icons: [BAR] });
  expect([icons.suit({ icons: [{ ...BAR }], sounds: [] }), icons.suit({})]).toEqual([true, false]);
});
