import { expect, it, vi } from "vitest";
import { readSave, writeSave } from "../../../host/career/save-file.ts";
import { SAVE_VERSION } from "../../../host/career/save.ts";
import { saveWith } from "../../host/career/support.ts";
import { finished, noticeKinds, openTab, wipeBrowser } from "./support.ts";

function mockShell(text: string | null = null) {
  const shell = { text, load: async () => shell.text, store: (stored: string) => void (shell.text = stored) };
  return shell;
}

it("brings back gold and settings after browser storage is wiped", async () => {
  const shell = mockShell();
  const tab = await openTab({ shell });
  await tab.finish(finished());
  await tab.changeSettings({ textScale: 1.3 });
  wipeBrowser();
  expect((await openTab({ shell })).save).toMatchObject({ gold: 200, settings: { textScale: 1.3 } });
  expect((await openTab()).save.gold).toBe(200);
});

it("brings an older copy up to date", async () => {
  const tab = await openTab();
  await tab.finish(finished());
  const shell = mockShell(writeSave(tab.save));
  await tab.finish(finished({ id: "run-2" }));
  expect((await openTab({ shell })).save.gold).toBe(400);
  expect(readSave(shell.text!, "shell").gold).toBe(400);
});

it("needs no browser storage, and then gives no warning", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const shell = mockShell();
  await (await openTab({ shell })).finish(finished());
  const tab = await openTab({ shell });
  expect([tab.save.gold, noticeKinds(tab)]).toEqual([200, []]);
});

it.each([
  ["could not be read", () => Promise.reject(new Error("busy")), "blocked"],
  ["is from a newer version", () => JSON.stringify({ ...saveWith({}), version: SAVE_VERSION + 1 }), "newer"],
])("does not write over a copy that %s", async (_, load, kind) => {
  const store = vi.fn();
  const tab = await openTab({ shell: { load, store } });
  await tab.finish(finished());
  expect(store).not.toHaveBeenCalled();
  expect([tab.save.gold, noticeKinds(tab)]).toEqual([200, [kind]]);
});

it("replaces a damaged copy with the browser's good save", async () => {
  await (await openTab()).finish(finished());
  const shell = mockShell("{ oops");
  expect((await openTab({ shell })).save.gold).toBe(200);
  expect(readSave(shell.text!, "shell").gold).toBe(200);
});

it("plays on when the shell cannot store", async () => {
  const tab = await openTab({ shell: { store: () => Promise.reject(new Error("full")) } });
  await tab.finish(finished());
  expect([tab.save.gold, noticeKinds(tab)]).toEqual([200, ["blocked"]]);
});
