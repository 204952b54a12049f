// A pilot's whole build: weapons, wallet, stats, relics, links and the upgrades taken. What a card would change is marked in place.
import { describeCard } from "../../../host/content/describe-card.ts";
import type { ChangeDetail } from "../../../host/run/preview.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { HeldWeapon, Pilot, Ruleset } from "../../../host/run/api.ts";
import { CardKind, WEAPON_SLOTS } from "../../../assembly/abi.ts";
import { splitCardId } from "../../../host/content/card-id.ts";
import { statValue } from "../../language/format.ts";
import { BUILD } from "../../messages/build.ts";
import type { Environment } from "../screen.ts";
import { bar, type Box, type Child, column, grid, icon, row, text, type Widget } from "../widgets.ts";
import { section } from "../kit/facts.ts";
import { rowOf, unmodded, weaponLook } from "./names.ts";
import { perkChips, perkList } from "./perks.ts";

type Changes = readonly ChangeDetail[];

export interface SheetOptions {
  /** What a card would change. */
  readonly changes?: Changes;
  /** Beside an offer, where it must fit with no scrolling: rules are not spelled out, and headings go if room is short. */
  readonly brief?: boolean;
}

/** Past this many, a brief sheet shows the upgrades taken as icons alone. */
const MAX_NAMED_UPGRADES = 6;
const COLUMN_WIDTH = 156;

/** A TV has just the height for a full build. A display with more spreads it out. */
export const isRoomy = (env: Environment): boolean => env.size === "wide" && env.height >= 595 * env.textScale;

const table = (...cells: Child[]): Widget =>
  grid({ minColumnWidth: COLUMN_WIDTH, gap: 6, rowGap: 0, role: "list" }, ...cells);

/** One figure. One that the card changes is lit, and shows an arrow to its new value. */
function figure(label: string, now: number, after: number | undefined, format?: string, symbol?: Widget): Widget {
  const lit = after !== undefined;
  const tone = lit && after < now ? "danger" : "good";
  const value = statValue(after ?? now, format);
  return row(
    { gap: 5, pad: [0.5, 4], role: "listitem", surface: lit ? "highlight" : "ruled", tone },
    symbol,
    text(label, { style: "small", tone: lit ? "normal" : "muted", grow: 1 }),
    text(lit ? BUILD.becomes({ after: value }) : value, { style: "label", tone: lit ? tone : "normal" }),
  );
}

function afterOf(changes: Changes, kind: "stat" | "wallet", target: string): number | undefined {
  const change = changes.find((candidate) => candidate.kind === kind && candidate.target === target);
  return change && "after" in change ? change.after : undefined;
}

function weaponTile(
  bible: Bible,
  { id, level, evolved, evolution }: HeldWeapon,
  changes: Changes,
  isNew = false,
): Widget {
  const { name, icon: key, color } = weaponLook(bible, id, evolution);
  const own = changes.filter((change) => change.kind === "rule" && change.target === id);
  const evolves = own.some((change) => change.kind === "rule" && change.mod === null);
  const gained = own.length - Number(evolves);
  const mods = rowOf(bible.weapons, id).mods.length;
  const lit = isNew || own.length > 0;
  return row(
    {
      gap: 6,
      pad: [2, 4],
      role: "listitem",
      name: (evolved ? BUILD.evolvedWeapon : BUILD.weapon)({ name, level }),
      surface: lit ? "highlight" : "inset",
      tone: evolves ? "gold" : "good",
    },
    icon(key, { size: 34, plate: true, color }),
    column(
      { grow: 1 },
      text(name, { style: "label", tone: evolved ? "gold" : "normal" }),
      row(
        { gap: 5 },
        text(gained > 0 ? BUILD.levelGain({ level, after: level + gained }) : BUILD.level({ level }), {
          style: "small",
          tone: gained > 0 ? "good" : "muted",
        }),
        bar(mods > 0 ? (level + gained) / mods : 0, { segments: Math.max(1, mods), grow: 1, height: 5, color }),
        (evolved || evolves) && icon("evolve", { size: 16, tone: "gold" }),
      ),
    ),
  );
}

function weapons(env: Environment, bible: Bible, pilot: Pilot, changes: Changes): Widget {
  const held = pilot.weapons.map((weapon) => weaponTile(bible, weapon, changes));
  const added = changes
    .filter((change) => change.kind === "newWeapon")
    .map(({ target }) => weaponTile(bible, unmodded(target), changes, true));
  // A phone has no room for empty slots. One stays for a new weapon, so that previewing it moves nothing.
  const slots = Math.min(WEAPON_SLOTS, env.size === "wide" ? WEAPON_SLOTS : held.length + 1);
  const free = Array.from({ length: slots - held.length - added.length }, () =>
    row(
      { surface: "inset", pad: [11, 4], justify: "center" },
      icon("plus", { size: 18, tone: "muted", name: BUILD.freeSlot() }),
    ),
  );
  return grid({ minColumnWidth: COLUMN_WIDTH, gap: 6, rowGap: 4, role: "list" }, ...held, ...added, ...free);
}

function wallet(env: Environment, bible: Bible, pilot: Pilot, changes: Changes): Widget {
  const cells = bible.elements.map(({ id, name, icon: key, color }) => {
    const symbol = icon(key, { size: 16 * env.textScale, color });
    return figure(name, pilot.crystals[id] ?? 0, afterOf(changes, "wallet", id), undefined, symbol);
  });
  return table(...cells);
}

function stats(bible: Bible, pilot: Pilot, ruleset: Ruleset, changes: Changes): Widget {
  const cells = bible.stats
    .filter((stat) => ruleset === "reactions" || !stat.needs_reactions)
    .map(({ id, name, format, base }) => figure(name, pilot.stats[id] ?? base, afterOf(changes, "stat", id), format));
  const newAim = changes.find((change) => change.kind === "aim");
  // An aim's name says that it is one, so it needs no label beside it.
  const aim = row(
    { pad: [0.5, 4], role: "listitem", surface: newAim ? "highlight" : "ruled", tone: "good" },
    text(rowOf(bible.aims, newAim?.target ?? pilot.aim).name, {
      style: "label",
      tone: newAim ? "good" : "normal",
      grow: 1,
    }),
  );
  return table(...cells, aim);
}

/** Every other kind of card has a place of its own above. */
function isListed(card: string): boolean {
  const { kind } = splitCardId(card);
  return kind === CardKind.Upgrade || kind === CardKind.Aim;
}

function upgradeChips(env: Environment, bible: Bible, pilot: Pilot, brief: boolean): Widget[] {
  const ids = [...new Set(pilot.taken)].filter(isListed);
  const named = !brief || ids.length <= MAX_NAMED_UPGRADES;
  return ids.map((id) => {
    const { name, icon: key } = describeCard(bible, id);
    const times = pilot.taken.filter((other) => other === id).length;
    const counted = BUILD.upgradeTimes({ name, times });
    const label = times > 1 ? (named ? counted : BUILD.times({ times })) : named && name;
    return row(
      { gap: 3, pad: [2, 4], surface: "inset", role: "listitem", name: counted },
      icon(key, { size: 18 * env.textScale, tone: "accent" }),
      label !== false && text(label, { style: "small" }),
    );
  });
}

function taken(env: Environment, bible: Bible, pilot: Pilot, brief: boolean): Widget {
  const chips = upgradeChips(env, bible, pilot, brief);
  const shown = chips.length > 0 ? chips : [text(BUILD.noneYet(), { style: "small", tone: "muted" })];
  const flow = { wrap: true, gap: 4, rowGap: 3, role: "list" } as const;
  if (!brief) return section(BUILD.taken(), row(flow, ...shown));
  return row({ ...flow, name: BUILD.taken() }, text(BUILD.upgrades(), { style: "label", tone: "accent" }), ...shown);
}

/** Tall with a full build, so it belongs in a list that scrolls. */
export function buildSheet(
  env: Environment,
  bible: Bible,
  pilot: Pilot,
  ruleset: Ruleset,
  { changes = [], brief = false }: SheetOptions = {},
): Box {
  const part = (name: string, content: Widget): Widget =>
    brief && !isRoomy(env) ? { ...content, name } : section(name, content);
  return column(
    { gap: brief ? 8 : 10, name: BUILD.name() },
    part(BUILD.weapons({ held: pilot.weapons.length, slots: WEAPON_SLOTS }), weapons(env, bible, pilot, changes)),
    ruleset === "crystals" && part(BUILD.crystals(), wallet(env, bible, pilot, changes)),
    part(BUILD.ship(), stats(bible, pilot, ruleset, changes)),
    (brief ? perkChips : perkList)(env, bible, pilot),
    taken(env, bible, pilot, brief),
  );
}
