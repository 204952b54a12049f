import { describe, expect, it } from "vitest";
import type { Lobby } from "../../../../host/net/relay-messages.ts";
import { KeypadScreen } from "../../../../web/ui/screens/online/keypad.ts";
import { LobbyScreen } from "../../../../web/ui/screens/online/lobby.ts";
import { lobbyModel, member } from "../cases/online.ts";
import { DISPLAYS, drive } from "../support.ts";

const lobby = (fields: Partial<Lobby>) =>
  drive(new LobbyScreen(() => lobbyModel(fields)), { device: "remote", display: DISPLAYS.tv });

describe("the keypad", () => {
  it("takes a code from four arrows and OK, and gives it once", () => {
    const pad = drive(new KeypadScreen(), { device: "remote", display: DISPLAYS.tv });
    for (const way of ["up", "left", "down", "down", "right", "down", "up", "right"] as const) {
      pad.step(way);
      pad.press("confirm", "pause");
    }
    pad.wait(1);
    expect(pad.outcomes).toEqual([{ code: "21478089" }]);
  });

  it("lets a refused code be put right, or typed afresh", () => {
    const screen = new KeypadScreen();
    const pad = drive(screen, { device: "touch" });
    screen.type("12345678");
    pad.wait();
    pad.tap("erase");
    pad.tap("digit:9");
    for (const digit of "87654321") screen.type(digit);
    pad.wait();
    expect(pad.outcomes).toEqual(["12345678", "12345679", "87654321"].map((code) => ({ code })));
  });
});

describe("the lobby", () => {
  it("has the focus on its main button once it has connected, so a second press does not leave", () => {
    let connected = false;
    const model = () => (connected ? lobbyModel({}) : { ...lobbyModel({}), room: undefined });
    const screen = drive(new LobbyScreen(model), { device: "pad" });
    screen.press("confirm");
    connected = true;
    screen.wait();
    expect([screen.driver.env.focus, screen.outcomes]).toEqual(["go", []]);
  });

  it.each([
    ["alone", [], []],
    ["until someone is ready", [member()], []],
    ["with a ready pilot who is away", [member({ ready: true, state: "away" })], []],
    ["during a run", [member({ ready: true }), member({ state: "flying" })], []],
    ["with one pilot ready and one not", [member({ ready: true }), member()], ["launch"]],
  ])("launches on the host's OK only when it can: %s", (_, guests, outcomes) => {
    const screen = lobby({ members: [member(), ...guests] });
    screen.press("confirm", "pause");
    expect(screen.outcomes).toEqual(outcomes);
  });

  it("lets a guest get ready and change its ship, but not the rules", () => {
    const screen = lobby({ members: [member(), member()], you: 1 });
    screen.press("confirm", "pause");
    screen.tap("ruleset");
    screen.driver.focusOn("ship");
    screen.step("left");
    expect(screen.outcomes).toEqual([{ profile: { ready: true } }, { profile: { ship: "wasp" } }]);
  });

  it("brings every one of the host's controls within a remote's reach", () => {
    const screen = lobby({});
    const reached = new Set([screen.focus()]);
    for (let step = 0; step < 8; step++) {
      screen.step("up");
      reached.add(screen.focus());
    }
    expect([...reached].sort()).toEqual([
      "back",
      "copy",
      "depth",
      "difficulty",
      "go",
      "map",
      "name",
      "ruleset",
      "ship",
    ]);
  });

  it("shows markup in a name as the letters that it is", () => {
    expect(lobby({ members: [member({ name: "<b>x</b>" })] }).texts()).toContain("<b>x</b>");
  });
});
