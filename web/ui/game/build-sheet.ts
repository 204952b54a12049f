// A pilot's whole build: weapons, wallet, stats and the upgrades taken. What a card would change is marked in place.
import { describeCard } from "../../../host/content/describe-card.ts";
import type { ChangeDetail } from "../../../host/run/preview.ts";
import type { Bible } from "../../../host/content/schema.ts";
import type { HeldWeapon, Pilot, Ruleset } from "../../../host/run/api.ts";
import { WEAPON_SLOTS } from "../../../assembly/abi.ts";
import { count, statValue } from "../../language/format.ts";
import { BUILD } from "../../messages/build.ts";
import type { Environment } from "../screen.ts";
import { bar, type Child, column, grid, icon, row, text, type Widget } from "../widgets.ts";
import { section } from "../kit/facts.ts";
import { rowOf, weaponLook } from "./names.ts";

type Changes = readonly ChangeDetail[];

/** Past this many, the upgrades taken show as icons alone, unless the sheet has a whole screen to itself. */
const MAX_NAMED_UPGRADES = 7;
const COLUMN_WIDTH = 156;

/** A TV has just the height for a full build. A display with more spreads it out. */
export const isRoomy = (env: Environment): boolean => env.size === "wide" && env.height >= 580 * env.textScale;

function table(env: Environment, ...cells: Child[]): Widget {
  return grid({ minColumnWidth: COLUMN_WIDTH, gap: 6, rowGap: isRoomy(env) ? 4 : 0, role: "list" }, ...cells);
}

/** One figure. One that the card changes is lit, and shows an arrow to its new value. */
function figure(label: string, value: string, after: string | undefined, symbol?: Widget): Widget {
  const lit = after !== undefined;
  return row(
    { gap: 5, pad: [0.5, 4], role: "listitem", surface: lit ? "highlight" : "ruled", tone: "good" },
    symbol,
    text(label, { style: "small", tone: lit ? "normal" : "muted", grow: 1 }),
    text(lit ? BUILD.becomes({ after }) : value, { style: "label", tone: lit ? "good" : "normal" }),
  );
}

function afterOf(changes: Changes, kind: "stat" | "wallet", target: string): number | undefined {
  const change = changes.find((candidate) => candidate.kind === kind && candidate.target === target);
  return change && "after" in change ? change.after : undefined;
}

function weaponTile(bible: Bible, { id, level, evolved }: HeldWeapon, changes: Changes, isNew = false): Widget {
  const { name, icon: key, color } = weaponLook(bible, id, evolved);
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
    .map(({ target }) =>
      weaponTile(bible, { id: target, level: 0, evolved: false, evolution: null, mods: [] }, changes, true),
    );
  // A phone has no room for empty slots. One stays for a new weapon, so that previewing it moves nothing.
  const slots = Math.min(WEAPON_SLOTS, env.size === "wide" ? WEAPON_SLOTS : held.length + 1);
  const free = Array.from({ length: slots - held.length - added.length }, () =>
    row(
      { surface: "inset", pad: [11, 4], justify: "center" },
      icon("plus", { size: 18, tone: "muted", name: BUILD.freeSlot() }),
    ),
  );
  const tiles = grid({ minColumnWidth: COLUMN_WIDTH, gap: 6, rowGap: 4, role: "list" }, ...held, ...added, ...free);
  return section(BUILD.weapons({ held: held.length, slots: WEAPON_SLOTS }), tiles);
}

function wallet(env: Environment, bible: Bible, pilot: Pilot, changes: Changes): Widget {
  const cells = bible.elements.map(({ id, name, icon: key, color }) => {
    const symbol = icon(key, { size: 16 * env.textScale, color });
    const after = afterOf(changes, "wallet", id);
    return figure(name, count(pilot.crystals[id] ?? 0), after === undefined ? after : count(after), symbol);
  });
  return section(BUILD.crystals(), table(env, ...cells));
}

function stats(env: Environment, bible: Bible, pilot: Pilot, ruleset: Ruleset, changes: Changes): Widget {
  const cells = bible.stats
    .filter((stat) => ruleset === "reactions" || !stat.needs_reactions)
    .map(({ id, name, format, base }) => {
      const after = afterOf(changes, "stat", id);
      return figure(
        name,
        statValue(pilot.stats[id] ?? base, format),
        after === undefined ? after : statValue(after, format),
      );
    });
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
  return section(BUILD.ship(), table(env, ...cells, aim));
}

/** Weapons, their mods and crystals have places of their own above. */
function taken(env: Environment, bible: Bible, pilot: Pilot, mostNamed: number): Widget {
  const ids = [...new Set(pilot.taken)].filter((id) => !id.includes(":") || id.startsWith("aim:"));
  const chips = ids.map((id) => {
    const { name, icon: key } = describeCard(bible, id);
    const times = pilot.taken.filter((other) => other === id).length;
    const counted = BUILD.upgradeTimes({ name, times });
    const label = ids.length > mostNamed ? BUILD.times({ times }) : times > 1 ? counted : name;
    return row(
      { gap: 3, pad: [2, 5], surface: "inset", role: "listitem", name: counted },
      icon(key, { size: 18 * env.textScale, tone: "accent" }),
      text(label, { style: "small" }),
    );
  });
  const none = text(BUILD.noneYet(), { style: "small", tone: "muted" });
  return section(BUILD.taken(), chips.length > 0 ? row({ wrap: true, gap: 4, role: "list" }, ...chips) : none);
}

/** Tall with a full build, so it belongs in a list that scrolls. */
export function buildSheet(
  env: Environment,
  bible: Bible,
  pilot: Pilot,
  ruleset: Ruleset,
  changes: Changes = [],
  mostNamed = MAX_NAMED_UPGRADES,
): Widget {
  return column(
    { gap: isRoomy(env) ? 13 : 7, name: BUILD.name() },
    weapons(env, bible, pilot, changes),
    ruleset === "crystals" && wallet(env, bible, pilot, changes),
    stats(env, bible, pilot, ruleset, changes),
    taken(env, bible, pilot, mostNamed),
  );
}
