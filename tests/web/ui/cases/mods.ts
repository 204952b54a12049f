import { offerScreen } from "../../../../web/app/mods/link.ts";
import { roomOfferScreen } from "../../../../web/app/online/room-mods.ts";
import { MODS } from "../../../../web/messages/mods.ts";
import type { Screen } from "../../../../web/ui/screen.ts";
import { type ModRow, ModsScreen } from "../../../../web/ui/screens/mods/library.ts";
import { MistakesBanner, MistakesScreen } from "../../../../web/ui/screens/mods/mistakes.ts";
import { bible } from "../fixtures.ts";

/** A mod's words are its author's, so the bible's stand in for them and follow the language. */
const rows = bible.relics.slice(0, 8).map(({ id, name, text }, at): ModRow => ({
  ...{ id, name, text, author: bible.ships[0]!.name },
  ...{ on: at < 5, fixed: at === 0, hasMistakes: at === 3 },
  overrules: at === 2 ? [{ name, places: Array(5).fill(`${bible.weapons[0]!.name}.${bible.stats[0]!.name}`) }] : [],
}));

function opened(id: string): ModsScreen {
  const screen = new ModsScreen(() => ({ rows, isModded: true }));
  screen.handle({ type: "activate", id } as never);
  return screen;
}

const lines = rows.map(({ name, text }) => `${name}:12:34: ${text}`);

export const cases: Record<string, () => Screen<unknown>> = {
  "mods, none": () => new ModsScreen(() => ({ rows: [], isModded: false })),
  mods: () => new ModsScreen(() => ({ rows, isModded: true })),
  "mods, one opened": () => opened(`mod:${rows[3]!.id}`),
  "mods, the site's opened": () => opened(`site:${rows[0]!.id}`),
  "mod offered": () => offerScreen({ ...rows[1]!, changesContent: true }, rows[2]!.name),
  "room's mods offered": () => roomOfferScreen(rows),
  "mod's mistakes": () => new MistakesScreen(MODS.mistakesText(), lines),
  "mod's mistakes, over the game": () => new MistakesBanner(lines),
};
