import { describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS, settingsSchema } from "../../../../host/career/settings.ts";
import { checkTunable, listTunables } from "../../../../host/content/tunables.ts";
import { SettingsScreen, type SettingsModel } from "../../../../web/ui/screens/settings/index.ts";
import { TABS } from "../../../../web/ui/screens/settings/pages.ts";
import { TunablesScreen } from "../../../../web/ui/screens/tunables/index.ts";
import { stopsOf } from "../../../../web/ui/screens/tunables/stops.ts";
import { WhatsNewScreen } from "../../../../web/ui/screens/whats-new.ts";
import { bible } from "../../../host/career/support.ts";
import { SETTINGS } from "../cases/career.ts";
import { drive } from "../support.ts";

function settingsAt(tab: string, fields: Partial<SettingsModel> = {}) {
  const model = { ...SETTINGS, ...fields };
  const screen = drive(new SettingsScreen(() => model), { device: "remote" });
  for (let turn = 0; turn < TABS.length && !screen.find(`tab:${tab}`); turn++) screen.step("right");
  return { model, ...screen };
}

describe("the settings", () => {
  const lines = TABS.flatMap(({ id: tab, lines }) => lines.map(({ id }) => [id, tab] as const));

  it("have a line for everything in the save but the remapping", () => {
    expect([...lines.map(([id]) => id), "keys", "keyLabels", "padButtons", "padLayouts"].sort()).toEqual(
      Object.keys(DEFAULT_SETTINGS).sort(),
    );
  });

  it.each(lines)("change %s with arrows and OK, to values that the save takes", (id, tab) => {
    const screen = settingsAt(tab);
    screen.driver.focusOn(id);
    const values = new Set();
    for (let press = 0; press < 24; press++) {
      if (typeof DEFAULT_SETTINGS[id] === "boolean") screen.press("confirm");
      else screen.step(press < 12 ? "left" : "right");
      for (const outcome of screen.outcomes.splice(0)) {
        expect(outcome).toEqual({ type: "change", change: { [id]: expect.toSatisfy(() => true) } });
        if (outcome.type === "change")
          screen.model.settings = settingsSchema.parse({ ...DEFAULT_SETTINGS, ...outcome.change });
      }
      values.add(screen.model.settings[id]);
    }
    expect(values.size).toBeGreaterThan(1);
    expect(values).toContain(DEFAULT_SETTINGS[id]);
  });

  it("show a remapped key, and ask for a new one", () => {
    const screen = settingsAt("controls", { settings: { ...DEFAULT_SETTINGS, keys: { reroll: "KeyT" } } });
    expect(screen.find("key:reroll")?.widget.name).toBe("Reroll key: T");
    screen.tap("key:reroll");
    expect(screen.outcomes).toEqual([{ type: "rebind", binding: { control: "reroll", device: "key" } }]);
  });

  it("name the host that play data would go to, and offer no sharing without one", () => {
    expect(settingsAt("data").texts().join()).toContain("play.example.org");
    expect(settingsAt("data", { telemetryHost: undefined }).find("telemetry")).toBeUndefined();
  });
});

describe("the tunables", () => {
  const specs = listTunables(bible);

  it("have stops that span each range and are all allowed", () => {
    for (const spec of specs.filter(({ type }) => type === "number")) {
      const stops = stopsOf(spec, [Number(spec.value)]).map((value) => checkTunable(spec, value));
      expect([stops[0], stops.at(-1), stops.includes(spec.value)]).toEqual([spec.min, spec.max, true]);
    }
  });

  it("can each be changed", () => {
    for (const spec of specs) {
      const screen = drive(new TunablesScreen({ specs: [spec], groupOf: () => "All", valueOf: () => spec.value }));
      screen.step("down");
      if (spec.type === "switch") screen.press("confirm");
      else screen.step("right");
      expect(screen.outcomes).toEqual([{ key: spec.key, value: expect.toSatisfy((value) => value !== spec.value) }]);
    }
  });
});

it("tells of Reroll and Skip with the live price and refund, and the player's own keys", () => {
  const settings = { ...DEFAULT_SETTINGS, keys: { reroll: "KeyT" } };
  const words = drive(new WhatsNewScreen({ ...SETTINGS, bible, rerollPrice: 90, skipPct: 40, settings })).texts();
  expect(words).toEqual(
    expect.arrayContaining(["FROM 90 GOLD", expect.stringContaining("40%"), "T", "BKSP", "X", "B"]),
  );
});

it("names every mode that is flown without Reroll, and no other", () => {
  const words = drive(new WhatsNewScreen({ ...SETTINGS, bible, rerollPrice: 90, skipPct: 40 })).texts();
  const named = bible.modes.filter(({ name }) => words.join().toLowerCase().includes(name.toLowerCase()));
  expect(named).toEqual(bible.modes.filter((mode) => !mode.uses_shop || !mode.allows_reroll));
});
