// Every flow that the title or the address leads to. Each loads when it is first needed.
import { hasNews } from "../../../host/career/news.ts";
import { FEATS } from "../../messages/feats.ts";
import { HOME } from "../../messages/home.ts";
import type { Address } from "../platform/address.ts";
import { canGoOnline } from "../platform/site-files.ts";
import { modeThat } from "../run/modes.ts";
import type { Flow, Services } from "../services.ts";
import { agrees } from "../stack/dialogs.ts";

export interface MenuFlow {
  readonly id: string;
  readonly label: () => string;
  readonly icon: string;
  readonly shown?: (services: Services) => boolean;
  /** Whether to draw the eye to it. */
  readonly fresh?: (services: Services) => boolean;
  /** Its label meanwhile, if that is another. */
  readonly freshLabel?: () => string;
  readonly open: Flow;
}

export interface EntryFlow {
  readonly wanted: (address: Address) => boolean;
  readonly open: Flow;
}

export const openSettings: Flow = async (services) => (await import("../career/settings.ts")).openSettings(services);
export const openTunables: Flow = async (services) => (await import("../career/tunables.ts")).openTunables(services);

const askToExit: Flow = async (services) => {
  const question = { title: HOME.exitTitle(), text: HOME.exitText(), action: HOME.exit() };
  if (await agrees(services, question)) await window.shardwakeShell?.exit?.();
};

/** In the order of the title's menu, after MODES. */
export const MENU_FLOWS: readonly MenuFlow[] = [
  {
    id: "online",
    label: HOME.online,
    icon: "globe",
    shown: canGoOnline,
    open: async (services) => (await import("../online/index.ts")).openOnline(services),
  },
  {
    id: "shop",
    label: HOME.shop,
    icon: "shop",
    open: async (services) => (await import("../career/shop.ts")).openShop(services),
  },
  {
    id: "feats",
    label: FEATS.title,
    icon: "trophy",
    shown: ({ content }) => content.bible.feats.length > 0,
    open: async (services) => (await import("../career/feats.ts")).openFeats(services),
  },
  {
    id: "codex",
    label: HOME.codex,
    icon: "codex",
    open: async (services) => (await import("../career/codex.ts")).openCodex(services),
  },
  {
    id: "replays",
    label: HOME.replays,
    icon: "replay",
    open: async (services) => (await import("../career/replays.ts")).openReplays(services),
  },
  {
    id: "mods",
    label: HOME.mods,
    icon: "plus",
    fresh: ({ mods }) => mods.inForce.length > 0,
    freshLabel: HOME.modsOn,
    open: async (services) => (await import("../mods/library.ts")).openMods(services),
  },
  { id: "settings", label: HOME.settings, icon: "settings", open: openSettings },
  {
    id: "whats-new",
    label: HOME.whatsNew,
    icon: "sparkle",
    fresh: ({ storage }) => hasNews(storage.save),
    open: async (services) => (await import("../career/whats-new.ts")).openWhatsNew(services),
  },
  { id: "tunables", label: HOME.tunables, icon: "wrench", shown: ({ address }) => address.dev, open: openTunables },
  { id: "exit", label: HOME.exit, icon: "exit", shown: () => Boolean(window.shardwakeShell?.exit), open: askToExit },
];

/** The first that the address wants runs before the title. */
export const ENTRY_FLOWS: readonly EntryFlow[] = [
  { wanted: ({ bench }) => bench, open: async (services) => (await import("../bench/bench.ts")).openBench(services) },
  {
    wanted: ({ room }) => room !== undefined,
    open: async (services) => (await import("../online/index.ts")).joinByLink(services),
  },
  {
    wanted: ({ verify }) => verify,
    open: async (services) => (await import("../verify/flow.ts")).openVerify(services),
  },
  {
    wanted: ({ clip }) => clip,
    open: ({ play, nextSetup, content }) =>
      play({ kind: "local", setup: nextSetup(modeThat(content.bible, "showcase")) }),
  },
];
