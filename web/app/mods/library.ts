// The flow behind MODS.
import { MODS } from "../../messages/mods.ts";
import { type ModAction, type ModRow, type ModsModel, ModsScreen } from "../../ui/screens/mods/library.ts";
import { chooseFile, exportFile } from "../career/files.ts";
import type { Services } from "../services.ts";
import { attempt } from "../stack/attempt.ts";
import { agrees } from "../stack/dialogs.ts";
import { addFiles, showMistakes } from "./add.ts";
import { tellOfConflicts } from "./news.ts";

/** What is wrong with a row: a kept mod's own mistakes, or those of the site's mods. */
function mistakesOf({ mods }: Services, { id, fixed }: Pick<ModRow, "id" | "fixed">): string | undefined {
  const fault = mods.faults.find(({ mod }) =>
    "kept" in mod ? !fixed && mod.kept.id === id : fixed && mod.file === id,
  );
  return fault?.message ?? (fixed ? mods.site.mistakes : undefined);
}

function modelOf(services: Services): ModsModel {
  const { mods, storage } = services;
  const isFixed = (json: unknown): boolean =>
    mods.site.mods.includes(json) || mods.embedded.some((mod) => mod.json === json);
  const fixed = [
    ...mods.inForce.filter(({ source }) => isFixed(source.json)),
    ...mods.faults.flatMap(({ mod }) => ("kept" in mod ? [] : { id: mod.file, name: mod.file })),
  ];
  const rows = [
    ...fixed.map((mod) => ({ ...mod, on: true, fixed: true })),
    ...mods.kept.map((mod) => ({ ...mod, fixed: false })),
  ];
  const conflicts = mods.content?.conflicts ?? [];
  return {
    isModded: storage.isModded,
    rows: rows.map((row) => ({
      ...row,
      hasMistakes: mistakesOf(services, row) !== undefined,
      overrules: conflicts.flatMap(({ earlier: { name }, later, places }) =>
        later.id === row.id ? { name, places } : [],
      ),
    })),
  };
}

async function exportMod(services: Services, { id, fixed }: ModRow): Promise<void> {
  const json = services.mods.inForce.find((mod) => mod.id === id)?.source.json;
  const text = fixed ? JSON.stringify(json, null, 2) : await services.storage.mods.fileText(id);
  if (text !== undefined) exportFile(services, `${id}.json`, text);
}

async function act(services: Services, { type, row }: ModAction): Promise<void> {
  const { mods: library } = services.storage;
  if (type === "export") return exportMod(services, row);
  if (type === "mistakes") return showMistakes(services, mistakesOf(services, row));
  if (type === "turn") await library.turn(row.id, !row.on);
  else if (type !== "remove") await library.move(row.id, type === "up" ? -1 : 1);
  else {
    const proposal = { title: MODS.removeTitle({ name: row.name }), text: MODS.removeText(), action: MODS.remove() };
    if (await agrees(services, proposal)) await library.remove(row.id);
  }
  await services.mods.apply();
  tellOfConflicts(services, row.id);
}

export async function openMods(services: Services): Promise<void> {
  const { mods, screens } = services;
  // Another tab may have changed them.
  await mods.apply();
  let isOpen = true;
  let adding = Promise.resolve();
  // The file chooser may answer after the screen has gone.
  const add = (files: readonly File[]): void =>
    void (adding = adding.then(() => attempt(services, () => addFiles(services, files, isOpen))));
  const onClose = (): void => {
    isOpen = false;
    mods.onDrop = undefined;
  };
  mods.onDrop = add;
  const screen = new ModsScreen(() => modelOf(services));
  await screens.serve(
    screen,
    async (outcome) => {
      if (outcome === "back") return adding.then(() => true);
      return void (outcome === "import" ? chooseFile(services, (file) => add([file])) : await act(services, outcome));
    },
    { onClose },
  );
}
