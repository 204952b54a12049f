// The perks that a bible may not have, although each of their keys is in range.
import { LEAST_PERK_REST_TICKS, TICKS_PER_SECOND } from "../../assembly/abi.ts";
import { show } from "../base/refusal.ts";
import { PERK } from "./layout/perks.ts";
import { type Bible, entriesOf } from "./layout/walk.ts";
import type { Problem } from "./problem.ts";

export type Perk = Bible["relics"][number]["perks"][number];
type Key = keyof Perk;
type Objection = readonly [key: Key, message: string];

/** Each effect, with the keys that it cannot do without. */
const LASTING = {
  ...{ damage: ["times"], haste: ["times"], area: ["times"], duration: ["times"], hit_damage: ["times"] },
  ...{ count: ["amount"], pierce: ["amount"], afflict: ["on_hit"] },
  ...{ speed: ["times"], harm: ["times"], mending: ["times"], spawns: ["times"] },
  ...{ horde_speed: ["times"], bosses: ["amount"] },
} satisfies Partial<Record<Perk["effect"], Key[]>>;
const INSTANT: Record<Exclude<Perk["effect"], keyof typeof LASTING>, Key[]> = {
  ...{ cast: ["weapon"], blast: ["amount", "radius_px"], field: ["weapon", "amount", "radius_px", "for_s"] },
  ...{ mend: ["amount"], shield: ["amount", "most"], drain: ["amount"], recharge: ["for_s"], revive: ["uses"] },
  ...{ summon: ["enemy"], shells: ["amount", "radius_px"], mines: ["amount", "radius_px", "away_px"] },
  ...{ volley: ["amount", "radius_px", "speed_px_per_s"], storm: ["amount", "radius_px", "speed_px_per_s"] },
};
const NEEDS: Record<Perk["effect"], readonly Key[]> = { ...LASTING, ...INSTANT };

const LEAST_REST_S = LEAST_PERK_REST_TICKS / TICKS_PER_SECOND;
const MOST_FIELDS_AT_ONCE = 32;
const HIT_TRIGGERS: readonly Perk["on"][] = ["hit", "critical", "kill"];

/** An elite has no weapons, and its perks keep no count. */
const FOR_TRAITS = {
  on: ["always", "time", "down"],
  when: ["always", "hull_below", "hull_above", "clear"],
  effect: ["speed", "harm", "mend", "shield", "summon", "volley", "shells", "mines"],
  ...{ every: [1], uses: [0], after_s: [0], per: ["once"], elite: [false] },
} satisfies { [key in Key]?: Perk[key][] };

const isSet = (perk: Perk, key: Key): boolean =>
  String(perk[key]) !== String(PERK.fields[key].schema.safeParse(undefined).data);

function* lacks(perk: Perk): Generator<Objection> {
  for (const key of NEEDS[perk.effect]) {
    if (!isSet(perk, key)) yield [key, `is missing; the effect ${perk.effect} needs it`];
  }
  const words = [perk.on, perk.when, perk.per, ...perk.victims];
  const measures = words.find((word) => ["graze", "clear", "nearby", "near", "far"].includes(word));
  if (measures && !isSet(perk, "near_px")) yield ["near_px", `is missing; ${measures} needs it`];
  if (perk.others && !(["forms", "element", "first"] as const).some((key) => isSet(perk, key))) {
    yield ["others", "leaves no weapon; give forms, element or first with it"];
  }
}

function* misfits(perk: Perk): Generator<Objection> {
  const { on, effect } = perk;
  if (isSet(perk, "victims") && effect !== "hit_damage" && !HIT_TRIGGERS.includes(on)) {
    yield ["victims", `needs a victim; allowed with the effect hit_damage, or on ${HIT_TRIGGERS.join(", ")}`];
  }
  if (effect === "revive" && on !== "down") yield ["on", `found ${show(on)}; allowed: "down", for the effect revive`];
  if (on !== "always" && isSet(perk, "per"))
    yield ["per", `found ${show(perk.per)}; a perk with a trigger counts that`];
  for (const key of on === "always" ? (["every", "for_s"] as const) : []) {
    if (isSet(perk, key)) yield [key, `found ${perk[key]}, but the perk has no trigger; give on`];
  }
  for (const key of effect in LASTING ? (["rest_s", "uses"] as const) : []) {
    if (isSet(perk, key)) yield [key, `found ${perk[key]}, but the effect ${effect} lasts, and does not fire`];
  }
}

function* excesses({ on, effect, rest_s, for_s }: Perk): Generator<Objection> {
  if (effect in LASTING) return;
  if (on === "always") yield ["on", `is missing; the effect ${effect} fires, so it needs a trigger`];
  if (rest_s < LEAST_REST_S) {
    yield [
      "rest_s",
      `found ${rest_s}; allowed: ${LEAST_REST_S} or more, as the effect ${effect} may not fire without a rest`,
    ];
  }
  if (effect === "field" && for_s > rest_s * MOST_FIELDS_AT_ONCE) {
    yield [
      "for_s",
      `found ${for_s}; allowed: ${MOST_FIELDS_AT_ONCE} times rest_s, the most fields that one perk may keep`,
    ];
  }
}

function* traitMisfits(perk: Perk): Generator<Objection> {
  for (const [key, allowed] of Object.entries(FOR_TRAITS) as [Key, unknown[]][]) {
    if (!allowed.includes(perk[key]))
      yield [key, `found ${show(perk[key])}; allowed in a trait: ${allowed.join(", ")}`];
  }
  if (perk.effect in LASTING && perk.on !== "always")
    yield ["on", `found ${show(perk.on)}; a trait's lasting effect has no trigger`];
}

/** An elite's shield stops one hit, and it dies only once. */
const needlessInTrait = ({ on, effect }: Perk, key: Key): boolean =>
  (effect === "shield" && (key === "amount" || key === "most")) || (on === "down" && key === "rest_s");

function objectionsTo(perk: Perk, isTraits: boolean): Objection[] {
  const objections = [...lacks(perk), ...misfits(perk), ...excesses(perk)];
  return isTraits ? [...traitMisfits(perk), ...objections.filter(([key]) => !needlessInTrait(perk, key))] : objections;
}

export function* perkProblems(bible: Bible): Generator<Problem> {
  for (const { entry, path } of entriesOf(bible).filter(({ table }) => table === "perks")) {
    for (const [key, message] of objectionsTo(entry as Perk, path[0] === "traits")) {
      yield { path: [...path, key], message };
    }
  }
  for (const [row, { id, perks }] of bible.links.entries()) {
    if (perks[0]?.effect === "cast" && perks[0].weapon === id) continue;
    const message = `must cast the weapon ${show(id)}, since a link is named for the weapon that its first perk casts`;
    yield { path: ["links", row, "perks", 0], message };
  }
}
