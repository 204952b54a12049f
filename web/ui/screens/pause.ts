import type { Bible } from "../../../host/content/schema.ts";
import type { Ruleset, RunInfo } from "../../../host/run/api.ts";
import { type DeviceId, means } from "../../input/intents.ts";
import { upper } from "../../language/format.ts";
import { BUILD } from "../../messages/build.ts";
import { COMMON } from "../../messages/common.ts";
import { PAUSE } from "../../messages/pause.ts";
import type { SeatedPilot } from "../../worker/protocol.ts";
import { buildSheet } from "../game/build-sheet.ts";
import { fieldList } from "../game/field.ts";
import { dialog, type MenuItem, overlay, page } from "../kit/index.ts";
import { runTime } from "../game/run-records.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { button, type Child, column, grid, row, scroll, tabs, text, type Widget } from "../widgets.ts";

export interface PauseModel {
  readonly bible: Bible;
  /** The mode's name. */
  readonly mode: string;
  readonly ruleset: Ruleset;
  readonly info: Pick<RunInfo, "map" | "depthRules" | "practice" | "breach">;
  readonly tick: number;
  readonly kills: number;
  /** Those that this page flies. */
  readonly pilots: readonly SeatedPilot[];
  /** The seat of the pilot who paused, whose build is shown first. */
  readonly pausedBy?: number;
  /** False online, where the run goes on meanwhile. */
  readonly local: boolean;
  /** Whether the run can be left for later. */
  readonly stored: boolean;
  readonly joinable: boolean;
  readonly tunables: boolean;
  readonly freeAim: boolean;
}

const ENDINGS = {
  quit: { title: PAUSE.askEnd, label: PAUSE.end },
  restart: { title: PAUSE.askRestart, label: PAUSE.restart },
};
type Ending = keyof typeof ENDINGS;

/** More would push the build out of sight, and go under it. */
const MOST_RULES_ON_TOP = 2;

const PLAIN = ["resume", "settings", "tunables", "suspend"] as const;

export interface AimChoice {
  readonly seat: number;
  readonly aim: string;
}

export type PauseOutcome =
  (typeof PLAIN)[number] | Ending | AimChoice | { readonly join: DeviceId } | { readonly leave: number };

export class PauseScreen implements Screen<PauseOutcome> {
  private asking: Ending | undefined;
  private seat: number | undefined;
  /** By seat. Online, the run hears of a choice some turns later, and the next step must go on from this one. */
  private readonly aims = new Map<number, string>();

  constructor(private readonly model: () => PauseModel) {}

  get name(): string {
    return PAUSE.name();
  }

  view(env: Environment): Widget {
    const model = this.model();
    const facts = PAUSE.facts({ mode: model.mode, time: runTime(model.tick), kills: model.kills });
    const aside = text(model.local ? facts : PAUSE.othersFly(), {
      style: "small",
      tone: model.local ? "muted" : "warn",
      align: "end",
    });
    // Two to a line in large text, the labels need all of a phone's width.
    const bare = env.size === "narrow" && env.textScale > 1 && { icon: undefined };
    const buttons = this.items(model).map(({ id, label, ...props }) => button(id, label, { ...props, ...bare }));
    const body =
      env.size === "narrow"
        ? column({ grow: 1, gap: 10 }, this.build(env, model), grid({ columns: 2, gap: 8 }, ...buttons))
        : row(
            { grow: 1, gap: 16, align: "stretch" },
            scroll({ id: "menu", gap: 8, width: 190 * env.textScale }, ...buttons),
            this.build(env, model),
          );
    return overlay(
      page(env, { title: PAUSE.title(), back: false, maxWidth: 860, aside, hints: [["back", PAUSE.resume()]] }, body),
      this.question(),
    );
  }

  handle(event: ScreenEvent): PauseOutcome | undefined {
    if (this.asking) return this.answer(event, this.asking);
    if (event.type === "choose") this.seat = Number(event.value);
    // A remote's OK means both confirm and pause. On the build, where there is nothing to confirm, it resumes.
    if (event.type !== "activate") return means(event, "back") || means(event, "pause") ? "resume" : undefined;
    if (event.id === "aim") return this.chooseNextAim(this.model());
    if (event.id === "join") return { join: event.device.id };
    if (event.id === "leave") return { leave: this.shownPilot(this.model())?.seat ?? 0 };
    if (event.id === "quit" || event.id === "restart") this.asking = event.id;
    return PLAIN.find((id) => id === event.id);
  }

  private answer(event: ScreenEvent, ending: Ending): PauseOutcome | undefined {
    if (event.type === "activate" || means(event, "back")) this.asking = undefined;
    return event.type === "activate" && event.id === "confirm" ? ending : undefined;
  }

  /** The place in the bible's list of the shown pilot's aim. */
  private aimPlace(model: PauseModel): number {
    const pilot = this.shownPilot(model);
    return model.bible.aims.findIndex(({ id }) => pilot && id === (this.aims.get(pilot.seat) ?? pilot.aim));
  }

  private chooseNextAim(model: PauseModel): AimChoice | undefined {
    const { aims } = model.bible;
    const [pilot, next] = [this.shownPilot(model), aims[(this.aimPlace(model) + 1) % aims.length]];
    if (!pilot || !next) return undefined;
    this.aims.set(pilot.seat, next.id);
    return { seat: pilot.seat, aim: next.id };
  }

  private items({ local, stored, joinable, tunables }: PauseModel): MenuItem[] {
    const items: (MenuItem | false)[] = [
      { id: "resume", label: PAUSE.resume(), icon: "play", variant: "primary", autofocus: true },
      { id: "settings", label: PAUSE.settings(), icon: "settings" },
      tunables && { id: "tunables", label: PAUSE.tunables(), icon: "wrench" },
      joinable && { id: "join", label: PAUSE.addPilot(), icon: "people" },
      local && { id: "restart", label: PAUSE.restart(), icon: "restart" },
      local && stored && { id: "suspend", label: PAUSE.suspend(), icon: "download" },
      { id: "quit", label: PAUSE.end(), icon: "exit" },
    ];
    return items.filter((item) => item !== false);
  }

  private shownPilot({ pilots, pausedBy }: PauseModel): SeatedPilot | undefined {
    return pilots.find(({ seat }) => seat === (this.seat ?? pausedBy)) ?? pilots[0];
  }

  private build(env: Environment, model: PauseModel): Child {
    const pilot = this.shownPilot(model);
    if (!pilot) return undefined;
    const options = model.pilots.map(({ seat }) => ({
      value: String(seat),
      label: COMMON.pilotTag({ pilot: seat + 1 }),
    }));
    const aim = model.freeAim && model.bible.aims.length > 1 ? model.bible.aims[this.aimPlace(model)] : undefined;
    const sheets = [fieldList(model.bible, model.info), buildSheet(env, model.bible, pilot, model.ruleset)];
    return column(
      { grow: 1, gap: 8, surface: "glass", pad: 12 },
      options.length > 1 && tabs({ id: "pilot", name: PAUSE.pilot(), options, value: String(pilot.seat) }),
      scroll(
        { id: "build", name: BUILD.name(), grow: 1, gap: 8, reach: "focus" },
        ...(model.info.depthRules.length > MOST_RULES_ON_TOP ? sheets.reverse() : sheets),
      ),
      aim && button("aim", upper(aim.name), { icon: aim.icon }),
      options.length > 1 && button("leave", PAUSE.drop({ pilot: pilot.seat + 1 }), { variant: "quiet" }),
    );
  }

  private question(): Child {
    if (!this.asking) return undefined;
    const { title, label } = ENDINGS[this.asking];
    const { practice, breach } = this.model().info;
    const buttons = [
      { id: "cancel", label: COMMON.cancel() },
      { id: "confirm", label: label(), tone: "danger" as const },
    ];
    return dialog({
      id: "ending",
      title: title(),
      text: practice ? PAUSE.practiceEnds() : breach ? PAUSE.breachEnds() : PAUSE.endsHere(),
      buttons,
    });
  }
}
