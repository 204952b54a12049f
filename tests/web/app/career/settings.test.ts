import { describe, expect, it, vi } from "vitest";
import { DEFAULT_SETTINGS } from "../../../../host/career/settings.ts";
import { openSettings } from "../../../../web/app/career/settings.ts";
import type { Services } from "../../../../web/app/services.ts";
import { ScreenStack } from "../../../../web/app/stack/screen-stack.ts";
import type { SettingsOutcome } from "../../../../web/ui/screens/settings/index.ts";
import { bench } from "../../input/support.ts";

vi.mock("../../../../web/app/career/telemetry.ts", () => ({ telemetryEndpoint: () => undefined }));

const settled = (): Promise<void> => new Promise(setImmediate);

/** The settings on a TV, with every write to storage noted. */
async function settings() {
  const [input, write, notify] = [bench({ tv: true }), vi.fn(), vi.fn()];
  const screens = new ScreenStack((_screen, onOutcome) => ({ onOutcome, dispatch: () => false, arrive: vi.fn() }));
  const storage = {
    settings: DEFAULT_SETTINGS,
    damagedSave: vi.fn(),
    changeSettings: write,
    telemetry: { change: write },
  };
  void openSettings({ screens, storage, notify, input: input.hub } as unknown as Services);
  await settled();
  /** Gives the top screen's outcome. */
  async function answer(outcome: SettingsOutcome | "cancel" | "confirm"): Promise<void> {
    screens.visible.pop()!.onOutcome(outcome as never);
    await settled();
  }
  return { input, write, notify, answer };
}

it.each(["eraseTelemetry", "resetControls"] as const)("%s asks, and acts only on a yes", async (task) => {
  const { write, answer } = await settings();
  await answer({ type: "task", task });
  await answer("cancel");
  await answer({ type: "task", task });
  expect(write).not.toHaveBeenCalled();
  await answer("confirm");
  expect(write).toHaveBeenCalledOnce();
});

describe("remapping a key on a TV", () => {
  const rebind = { type: "rebind", binding: { control: "pause", device: "key" } } as const;

  it("stores the key with what is printed on it", async () => {
    const { input, write, answer } = await settings();
    await answer(rebind);
    input.hub.keys.labels.learn("Semicolon", "m");
    input.type("Semicolon");
    await settled();
    expect(write.mock.calls).toMatchObject([[{ keys: { pause: "Semicolon" }, keyLabels: { Semicolon: "M" } }]]);
  });

  it("says why an arrow is refused", async () => {
    const { input, write, notify, answer } = await settings();
    await answer(rebind);
    input.type("ArrowUp");
    await settled();
    expect([write.mock.calls, notify.mock.calls]).toEqual([
      [],
      [[expect.stringContaining("keeps its meaning"), "warn"]],
    ]);
  });
});
