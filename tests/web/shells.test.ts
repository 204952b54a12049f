// The script that a WebKit app injects, with a stand-in for each of its two sides.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";
import { readShellInput } from "../../web/input/pad/shell-input.ts";

function inject() {
  const posted: object[] = [];
  const shardwake = { postMessage: (text: string) => posted.push(JSON.parse(text)) };
  const window = { webkit: { messageHandlers: { shardwake } } };
  runInNewContext(readFileSync("web/shells/webkit.js", "utf8"), { window });
  return { posted, shell: Reflect.get(window, "shardwakeShell") };
}

test("the save goes both ways, and one that the app cannot read is a failure, not an empty save", async () => {
  const { posted, shell } = inject();
  const loading = shell.load();
  shell.receive({ type: "loaded", text: "saved" });
  expect(await loading).toBe("saved");
  const failing = shell.load();
  shell.receive({ type: "loaded", error: "locked" });
  await expect(failing).rejects.toThrow("locked");
  shell.store("new");
  shell.exit();
  expect(posted.slice(2)).toEqual([{ type: "store", text: "new" }, { type: "exit" }]);
});

test("presses and touches add up to one remote, which a bad message or a suspension leaves at rest", () => {
  const { shell } = inject();
  shell.receive({ type: "press", button: "select", down: false });
  const states: ReturnType<typeof readShellInput>[] = [];
  shell.input = (state: never) => states.push(readShellInput(state));
  const last = () => [states.at(-1)!.buttons.flatMap((down, place) => (down ? [place] : [])), states.at(-1)!.axes];

  shell.receive({ type: "press", button: "menu", down: true });
  expect(() => shell.receive({ type: "touch", x: "far", y: 0 })).toThrow("axes[0]");
  expect(() => shell.receive({ type: "press", button: "siri", down: true })).toThrow("select, menu");
  expect(() => shell.receive(null)).toThrow("type is null");
  shell.receive({ type: "press", button: "left", down: true });
  expect(last()).toEqual([
    [1, 14],
    [0, 0],
  ]);
  shell.receive({ type: "suspend" });
  shell.receive({ type: "touch", x: 0.5, y: -1 });
  expect(last()).toEqual([[], [0.5, -1]]);
  shell.receive({ type: "pad", device: 2, buttons: [0, 0, 1, 0], axes: [1, 0] });
  expect([states.at(-1)!.name, ...last()]).toEqual(["2", [2], [1, 0]]);
});

test("the app hears `suspended` only once the run is stored", async () => {
  const { posted, shell } = inject();
  let stored = (): void => undefined;
  shell.suspend = () => new Promise<void>((resolve) => (stored = resolve));
  shell.receive({ type: "suspend" });
  await new Promise(setImmediate);
  expect(posted).toEqual([]);
  stored();
  await vi.waitFor(() => expect(posted).toEqual([{ type: "suspended" }]));
});
