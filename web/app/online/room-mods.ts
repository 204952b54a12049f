// A room plays with the mods of whoever opened it. The relay only holds them, so a guest checks them like any others.
import { defaultBible } from "../../../host/content/default-bible.ts";
import { applyMods, type Mod } from "../../../host/content/mods/apply.ts";
import { packMods, unpackMods } from "../../../host/net/packed-mods.ts";
import { MODS } from "../../messages/mods.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import { column, text } from "../../ui/widgets.ts";
import { keepMod, showMistakes } from "../mods/add.ts";
import type { Services } from "../services.ts";
import { hasAcceptedMods, keepModsAccepted } from "./tickets.ts";

/** A mod that only translates is its player's own affair. */
export const sharedMods = ({ mods }: Services): Mod[] => mods.inForce.filter(({ changesContent }) => changesContent);

export const ownPackedMods = (services: Services): string => packMods(sharedMods(services).map(({ source }) => source));

export function roomOfferScreen(mods: readonly Pick<Mod, "name" | "text">[]): QuestionScreen {
  const buttons = [
    { id: "cancel", label: MODS.leave() },
    { id: "confirm", label: MODS.acceptRoom(), tone: "accent" as const },
  ];
  return new QuestionScreen({ title: MODS.roomTitle(), text: MODS.roomText(), buttons }, () =>
    mods.map((mod) =>
      column(
        { surface: "inset", pad: [6, 12] },
        text(mod.name, { style: "strong" }),
        mod.text !== undefined && text(mod.text, { style: "small", tone: "muted" }),
      ),
    ),
  );
}

/** Resolves to whether the room's mods are in force. They stay so until `leaveRoomMods`. */
export async function takeRoomMods(services: Services, packed: string, code: string): Promise<boolean> {
  const { mods, screens, storage, notify } = services;
  let offered: readonly Mod[];
  try {
    offered = applyMods(defaultBible, unpackMods(packed)).mods;
  } catch (error) {
    return showMistakes(services, error).then(() => false);
  }
  if (offered.length === 0) notify(MODS.plainRoom());
  else if (!hasAcceptedMods(code) && (await screens.ask(roomOfferScreen(offered), { over: true })) !== "confirm") {
    return false;
  }
  keepModsAccepted(code);
  mods.room = offered.map(({ source }) => source);
  await mods.apply();
  const kept = await storage.mods.list();
  for (const mod of offered) if (!kept.some(({ id }) => id === mod.id)) await keepMod(services, mod, { on: false });
  return offered.every(({ source }) => mods.inForce.some((mod) => mod.source === source));
}

export async function leaveRoomMods({ mods }: Services): Promise<void> {
  if (!mods.room) return;
  mods.room = undefined;
  await mods.apply();
}
