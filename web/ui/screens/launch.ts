import { count, upper } from "../../language/format.ts";
import { FIELD } from "../../messages/field.ts";
import { LAUNCH } from "../../messages/launch.ts";
import type { Offered } from "../game/field.ts";
import { shipRule } from "../game/ship-facts.ts";
import { page, wantsBack } from "../kit/index.ts";
import type { Environment, Screen, ScreenEvent, SizeClass } from "../screen.ts";
import {
  button,
  type Child,
  choice,
  column,
  grid,
  icon,
  pressable,
  row,
  scroll,
  text,
  type Widget,
} from "../widgets.ts";

export interface ShipCard extends Offered {
  readonly shape: string;
  readonly color: string;
  /** The name of the weapon that it starts with. */
  readonly starter: string;
  readonly owned: boolean;
  readonly rule?: string;
}

/** A list that is empty is not the player's to choose in this mode. */
export interface LaunchModel {
  readonly mode: Offered;
  readonly ships: readonly ShipCard[];
  readonly rulesets: readonly Offered[];
  readonly difficulties: readonly Offered[];
  readonly maps: readonly Offered[];
  readonly depths: readonly Offered[];
  readonly enemyCounts: readonly number[];
}

export interface LaunchChoice {
  readonly ship: string;
  readonly ruleset: string;
  readonly difficulty: string;
  readonly map: string;
  readonly depth: number;
  readonly enemies: number;
}

interface Rule {
  readonly control: Widget;
  readonly about: string;
  readonly locked?: boolean;
}

const SHIP_PREFIX = "ship:";
/** Eight ships make one line, or two on an upright phone. */
const SHIP_WIDTH: Readonly<Record<SizeClass, number>> = { wide: 98, short: 80, narrow: 86 };
/** Under this, a map and a depth leave no room for large ships. */
const ROOMY_HEIGHT = 600;

/** The ship and the rules for one run. */
export class LaunchScreen implements Screen<LaunchChoice | "back"> {
  readonly name = LAUNCH.name();
  private suggestion: number | undefined;

  /** @param countChosen Whether the count of enemies is the player's own, from an earlier launch. */
  constructor(
    private readonly model: LaunchModel,
    private choice: LaunchChoice,
    private countChosen = false,
  ) {}

  /** What the device was measured to hold. It also lowers a count that the player has not touched. */
  suggest(enemies: number): void {
    this.suggestion = enemies;
    if (!this.countChosen) this.choice = { ...this.choice, enemies: Math.min(this.choice.enemies, enemies) };
  }

  view(env: Environment): Widget {
    const { mode, rulesets, difficulties, maps, depths } = this.model;
    const rules = [
      this.option("map", FIELD.map(), maps),
      this.option("depth", FIELD.depth(), depths),
      this.option("ruleset", LAUNCH.rules(), rulesets),
      this.option("difficulty", LAUNCH.difficulty(), difficulties),
      this.enemies(),
    ];
    const locked = rules.some((rule) => rule?.locked);
    return page(
      env,
      { title: upper(mode.name), maxWidth: maps.length > 0 ? 960 : 860 },
      scroll(
        { id: "options", gap: maps.length > 0 ? 6 : 12, grow: 1, justify: "center" },
        this.ships(env),
        ...rules.map((rule) => rule && explained(env, rule)),
      ),
      button("launch", LAUNCH.launch(), {
        icon: locked ? "lock" : "play",
        disabled: locked,
        variant: "primary",
        autofocus: true,
        width: 300,
        alignSelf: "center",
      }),
    );
  }

  handle(event: ScreenEvent): LaunchChoice | "back" | undefined {
    if (wantsBack(event)) return "back";
    if (event.type === "activate" && event.id === "launch") return this.choice;
    if (event.type === "activate") {
      const ship = this.model.ships.find(({ id }) => SHIP_PREFIX + id === event.id);
      if (ship?.owned) this.choice = { ...this.choice, ship: ship.id };
    } else if (event.type === "choose") {
      this.countChosen ||= event.id === "enemies";
      const isNumber = event.id === "enemies" || event.id === "depth";
      this.choice = { ...this.choice, [event.id]: isNumber ? Number(event.value) : event.value };
    }
    return undefined;
  }

  private ships(env: Environment): Child {
    const { ships } = this.model;
    const shown =
      ships.find(({ id }) => SHIP_PREFIX + id === env.focus) ?? ships.find(({ id }) => id === this.choice.ship);
    if (!shown) return undefined;
    const describe = shown.owned ? LAUNCH.ownedShip : LAUNCH.lockedShip;
    const about = describe({ about: shown.text, weapon: shown.starter });
    return column(
      { gap: 8, role: "group", name: LAUNCH.ship() },
      grid({ minColumnWidth: SHIP_WIDTH[env.size], gap: 6 }, ...ships.map((ship) => this.ship(ship, env))),
      // Its room is kept, so that the ships do not move as the focus goes along them.
      column(
        { gap: 5, align: "center", role: "status", height: (env.size === "narrow" ? 108 : 72) * env.textScale },
        shipRule(shown),
        text(about, { style: "small", tone: shown.owned ? "muted" : "warn", align: "center" }),
      ),
    );
  }

  private ship({ id, name, shape, color, owned }: ShipCard, env: Environment): Widget {
    const selected = id === this.choice.ship;
    const isRoomy = env.size === "wide" && (this.model.maps.length === 0 || env.height > ROOMY_HEIGHT);
    return pressable(
      SHIP_PREFIX + id,
      { variant: "card", name, selected, disabled: !owned, color, align: "center", pad: [8, 2], gap: 4 },
      icon(shape, { size: isRoomy ? 76 : 44, plate: true, color }),
      row(
        { gap: 3, justify: "center" },
        (selected || !owned) && icon(owned ? "check" : "lock", { size: 14 }),
        text(name, { style: env.size === "wide" ? "strong" : "label" }),
      ),
    );
  }

  private option(id: Exclude<keyof LaunchChoice, "ship">, label: string, rows: readonly Offered[]): Rule | undefined {
    const value = String(this.choice[id]);
    const options = rows.map((option) => ({ value: option.id, label: option.name }));
    const shown = rows.find((option) => option.id === value);
    const control = choice({ id, label, options, value });
    return shown && { control, about: shown.lock ?? shown.text, locked: shown.lock !== undefined };
  }

  private enemies(): Rule | undefined {
    const options = this.model.enemyCounts.map((enemies) => ({ value: String(enemies), label: count(enemies) }));
    if (options.length === 0) return undefined;
    const about = this.suggestion === undefined ? LAUNCH.measuring() : LAUNCH.suggestion({ enemies: this.suggestion });
    return {
      control: choice({ id: "enemies", label: LAUNCH.enemies(), options, value: String(this.choice.enemies) }),
      about,
    };
  }
}

/** Left and right change a rule, so rules stand one above the other. */
function explained(env: Environment, { control, about, locked }: Rule): Widget {
  const words = { style: "small", tone: locked ? "warn" : "muted", role: locked ? "status" : undefined } as const;
  if (env.size === "narrow") return column({ gap: 4 }, control, text(about, { ...words, align: "center" }));
  return row({ gap: 14 }, { ...control, grow: 1 }, text(about, { ...words, grow: 1.15 }));
}
