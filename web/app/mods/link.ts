// The flow behind `?mod=`.
import { messageOf } from "../../../host/base/error.ts";
import { refusal } from "../../../host/base/refusal.ts";
import type { Mod } from "../../../host/content/mods/apply.ts";
import { MAX_MODS, MOD_FILE } from "../../../host/content/mods/format.ts";
import { COMMON } from "../../messages/common.ts";
import { MODS } from "../../messages/mods.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import { type Child, text } from "../../ui/widgets.ts";
import { ifAllowed } from "../platform/if-allowed.ts";
import { readUpTo } from "../platform/site-files.ts";
import type { Services } from "../services.ts";
import { agrees, inform } from "../stack/dialogs.ts";
import { addMod, checkMod, showMistakes } from "./add.ts";

/** Such a link has the mod in itself, and needs no request. */
const isInline = (url: URL): boolean => url.protocol === "data:";

function urlOf(link: string): URL {
  const url = ifAllowed(() => new URL(link, location.href));
  if (url && (isInline(url) || ["http:", "https:", location.protocol].includes(url.protocol))) return url;
  throw refusal("BAD_ARGUMENT", "?mod=", link, "an address that begins with https:, http: or data:, or a path");
}

/** A redirect would ask a host that the player was never shown, so only those within the game's own site are followed. */
async function download(url: URL, signal: AbortSignal): Promise<Uint8Array> {
  const reach: RequestInit = url.origin === location.origin ? { mode: "same-origin" } : { redirect: "error" };
  const privately = { credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store" } as const;
  const response = await fetch(url.href, { ...reach, ...privately, signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return readUpTo(response, MOD_FILE.maxBytes);
}

/** Nothing if the player says no, or cancels. */
async function fetchMod(services: Services, url: URL): Promise<Uint8Array | undefined> {
  const question = { title: MODS.fetchTitle({ host: url.host }), text: MODS.fetchText(), action: MODS.fetch() };
  const isElsewhere = !isInline(url) && (url.protocol !== location.protocol || url.host !== location.host);
  if (isElsewhere && !(await agrees(services, { ...question, tone: "accent" }))) return undefined;
  const controller = new AbortController();
  const waiting = new QuestionScreen({ title: MODS.fetching(), buttons: [{ id: "cancel", label: COMMON.cancel() }] });
  const shown = services.screens.open(waiting, () => controller.abort());
  try {
    return await download(url, controller.signal);
  } catch (error) {
    if (controller.signal.aborted) return undefined;
    throw error;
  } finally {
    shown.close();
  }
}

/** For a link that gave nothing. Offline, the copy that it once brought will do. */
async function fallBack(services: Services, url: URL | undefined, error: unknown): Promise<void> {
  const { storage, mods, notify } = services;
  const copy = url && (await storage.mods.list()).find((mod) => mod.url === url.href);
  if (!copy)
    return inform(services, { title: MODS.notFetched(), text: MODS.notFetchedText(), cause: messageOf(error) });
  await storage.mods.turn(copy.id, true);
  await mods.apply();
  notify(MODS.keptCopy({ name: copy.name }));
}

export function offerScreen(mod: Omit<Mod, "source" | "warnings">, replaced?: string): QuestionScreen {
  const small = (words: string): Child => text(words, { style: "small", align: "center", tone: "muted" });
  const buttons = [
    { id: "cancel", label: MODS.notNow() },
    { id: "confirm", label: MODS.accept(), tone: "accent" as const },
  ];
  return new QuestionScreen({ title: MODS.offerTitle({ name: mod.name }), buttons }, () => [
    mod.text !== undefined && text(mod.text, { align: "center" }),
    mod.author !== undefined && small(MODS.by({ author: mod.author })),
    small(mod.changesContent ? MODS.offerCareer() : MODS.offerKept()),
    replaced !== undefined && small(MODS.replaces({ name: replaced })),
  ]);
}

async function offer(services: Services, mod: Mod, url: URL): Promise<void> {
  const { storage, screens } = services;
  const known = (await storage.mods.list()).find(({ id }) => id === mod.id);
  if (known?.on && (await storage.mods.fileText(mod.id)) === mod.source.text) return;
  if ((await screens.ask(offerScreen(mod, known?.name))) !== "confirm") return;
  await addMod(services, mod, true, isInline(url) ? undefined : url.href);
}

async function followLink(services: Services, link: string, isEmbedded: boolean): Promise<void> {
  let url: URL | undefined;
  let bytes: Uint8Array | undefined;
  try {
    bytes = await fetchMod(services, (url = urlOf(link)));
  } catch (error) {
    return fallBack(services, isEmbedded ? undefined : url, error);
  }
  if (!bytes) return;
  const name = (isInline(url) ? undefined : url.pathname.split("/").pop()) || "mod";
  const mod = await checkMod(services, bytes, name).catch((error: unknown) => showMistakes(services, error));
  if (!mod) return;
  if (!isEmbedded) return offer(services, mod, url);
  services.mods.embedded = [...services.mods.embedded, mod.source];
  await services.mods.apply();
}

/** @param isEmbedded The mod is then the embedding page's choice, and lasts for this visit only. */
export async function followLinks(services: Services, isEmbedded: boolean): Promise<void> {
  for (const link of services.address.mods.slice(0, MAX_MODS)) await followLink(services, link, isEmbedded);
  if (isEmbedded) return;
  // The player has answered, so a reload does not ask again.
  const address = new URL(location.href);
  address.searchParams.delete("mod");
  ifAllowed(() => history.replaceState(history.state, "", address.href));
}
