import { count, upper } from "../../language/format.ts";
import { LAUNCH } from "../../messages/launch.ts";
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

interface Described {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

export interface ShipCard extends Described {
  readonly color: string;
  /** The name of the weapon that it starts with. */
  readonly starter: string;
  readonly owned: boolean;
  readonly rule?: string;
}

/** A list that is empty is not the player's to choose in this mode. */
export interface LaunchModel {
  readonly mode: Described;
  readonly ships: readonly ShipCard[];
  readonly rulesets: readonly Described[];
  readonly difficulties: readonly Described[];
  readonly enemyCounts: readonly number[];
}

export interface LaunchChoice {
  readonly ship: string;
  readonly ruleset: string;
  readonly difficulty: string;
  readonly enemies: number;
}

interface Rule {
  readonly control: Widget;
  readonly about: string;
}

const SHIP_PREFIX = "ship:";
/** Eight ships make one line, or two on an upright phone. */
const SHIP_WIDTH: Readonly<Record<SizeClass, number>> = { wide: 98, short: 80, narrow: 86 };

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
    const { mode, rulesets, difficulties } = this.model;
    const rules = [
      this.option("ruleset", LAUNCH.rules(), rulesets),
      this.option("difficulty", LAUNCH.difficulty(), difficulties),
      this.enemies(),
    ];
    return page(
      env,
      { title: upper(mode.name), maxWidth: 860 },
      scroll(
        { id: "options", gap: 12, grow: 1, justify: "center" },
        this.ships(env),
        ...rules.map((rule) => rule && explained(env, rule)),
      ),
      button("launch", LAUNCH.launch(), {
        icon: "play",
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
      this.choice = { ...this.choice, [event.id]: event.id === "enemies" ? Number(event.value) : event.value };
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

  private ship({ id, name, color, owned }: ShipCard, env: Environment): Widget {
    const selected = id === this.choice.ship;
    return pressable(
      SHIP_PREFIX + id,
      { variant: "card", name, selected, disabled: !owned, color, align: "center", pad: [8, 2], gap: 4 },
      icon(id, { size: env.size === "wide" ? 76 : 44, plate: true, color }),
      row(
        { gap: 3, justify: "center" },
        (selected || !owned) && icon(owned ? "check" : "lock", { size: 14 }),
        text(name, { style: env.size === "wide" ? "strong" : "label" }),
      ),
    );
  }

  private option(id: "ruleset" | "difficulty", label: string, rows: readonly Described[]): Rule | undefined {
    const value = this.choice[id];
    const options = rows.map((option) => ({ value: option.id, label: option.name }));
    const about = rows.find((option) => option.id === value)?.text;
    return about === undefined ? undefined : { control: choice({ id, label, options, value }), about };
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
function explained(env: Environment, { control, about }: Rule): Widget {
  const words = { style: "small", tone: "muted" } as const;
  if (env.size === "narrow") return column({ gap: 4 }, control, text(about, { ...words, align: "center" }));
  return row({ gap: 14 }, { ...control, grow: 1 }, text(about, { ...words, grow: 1 }));
}
