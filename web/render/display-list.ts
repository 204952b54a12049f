import { MAX_MAPS, MAX_PILOTS, NONE, Objective, Status } from "../../assembly/abi.ts";
import { splitFrame } from "../../host/run/frame.ts";
import type { DrawContext, WorldEvent } from "./draw-context.ts";
import { Effects } from "./effects/effects.ts";
import { victory } from "./effects/field.ts";
import { Glare } from "./glare.ts";
import type { Lens } from "./gpu/glsl.ts";
import { Dents } from "./grid/dents.ts";
import type { HordeView } from "./horde/horde-painter.ts";
import type { Looks } from "./looks.ts";
import { createSheets } from "./marks/sheet.ts";
import { skyPlaceOf } from "./sky/landmarks.ts";
import { Sky } from "./sky/sky.ts";
import { Fleet } from "./sprites/fleet.ts";
import { drawSprites } from "./sprites/sprites.ts";
import { DEFAULT_VISUAL_SETTINGS } from "./settings.ts";
import { View, type RunView } from "./view.ts";

/** Above this many, enemies are points. A swarm held at the limit wavers around it, hence the margin. */
const MAX_SHAPES = 10_000;
const SHAPES_MARGIN = 400;
const CROWD_BEGINS = 250;
const FLOOD = 1100;
/** A stall does not skip the effects ahead. */
const LONGEST_STEP_S = 0.1;

interface Shown {
  readonly run: RunView;
  readonly looks: Looks;
  readonly horde: HordeView;
}

/** Everything that is to be drawn, and no GPU: frames and events go in, and a `Painter` reads the result. */
export class DisplayList {
  readonly view = new View();
  readonly sky = new Sky();
  settings = DEFAULT_VISUAL_SETTINGS;
  particles = 1;
  private readonly pilots = new Float32Array(MAX_PILOTS * 2);
  private fleet = new Fleet();
  private effects = new Effects();
  private dents = new Dents();
  private glare = new Glare();
  private shown: Shown | undefined;
  private drawn: Shown | undefined;
  private timeS = 0;
  private blend = 1;

  constructor(readonly sheets = createSheets()) {}

  /** Missing behind the menus. */
  get horde(): HordeView | undefined {
    return this.shown?.horde;
  }

  /** How red the edges of the picture are. */
  get alarm(): number {
    return this.shown ? this.effects.alarm(this.timeS, this.settings) + this.fleet.distress : 0;
  }

  /** What bends the grid, unless it is to lie flat. */
  get bends(): Float32Array | undefined {
    return this.settings.reducedMotion ? undefined : this.dents.packed;
  }

  /** How bright and how thick the pilots' own shots and the effects may be. */
  get ownLight(): Pick<Lens, "light" | "haze"> {
    return { light: this.glare.light, haze: this.glare.haze };
  }

  showBackdrop(): void {
    this.forgetRun();
    this.sky.showMenu();
  }

  /** For new content, whose atlas no mark or frame of the old fits. The sky stays until the next frame. */
  forgetRun(): void {
    this.shown = undefined;
  }

  showFrame(bytes: Uint8Array, run: RunView, events: readonly WorldEvent[], looks: Looks): void {
    const frame = splitFrame(bytes.buffer, bytes.byteOffset);
    // Time only runs backwards into another run, or in a replay that was wound back.
    if (!this.shown || frame.tick < this.shown.horde.frame.tick) this.begin(run);
    const horde = {
      frame,
      pilots: this.pilots,
      asPoints: frame.enemyCount > MAX_SHAPES + (this.horde?.asPoints ? 0 : SHAPES_MARGIN),
      crowding: Math.min(1, Math.max(0, (frame.enemyCount - CROWD_BEGINS) / (FLOOD - CROWD_BEGINS))),
      hasBoss: run.boss !== NONE,
      huntsElites: run.objective === Objective.Hunt,
    };
    const hasJustWon = run.status === Status.Won && this.shown !== undefined && this.shown.run.status !== Status.Won;
    this.shown = { run, looks, horde };
    this.sky.showScene(run.stage * MAX_MAPS + run.map, looks.maps[run.map]?.sky ?? looks.skies[run.stage]);
    this.effects.play(events, this.drawContext(looks));
    if (!hasJustWon) return;
    this.glare = new Glare();
    victory(this.drawContext(looks));
  }

  advance(elapsedS: number, blend: number, held: boolean): void {
    const { shown, view, sky } = this;
    const moving = !this.settings.reducedMotion;
    const stepS = Math.min(elapsedS, LONGEST_STEP_S);
    sky.advance(stepS, moving && !held);
    if (!shown) return;
    if (!held) this.timeS += stepS;
    this.blend = Math.min(1, Math.max(0, blend));
    const { x, y } = view;
    view.follow(shown.run, this.blend, stepS);
    if (moving) sky.slide((view.x - x) / view.zoomOut, (view.y - y) / view.zoomOut);
    sky.lookAt(moving ? skyPlaceOf(view, shown.horde.frame.tick - 1 + this.blend) : skyPlaceOf({ x: 0, y: 0 }, 0));
    this.sheets.effects.expire(this.timeS);
    // A held run sends no frames, yet its settings and the window can still change.
    if (this.drawn !== shown || held) this.redraw(shown);
    this.dents.advance(this.timeS, view);
    if (!held) this.glare.follow(this.sheets, view, stepS);
  }

  lens(widthPx: number): Lens {
    const { view, settings, timeS, blend } = this;
    const shake = view.shake(timeS, settings.reducedMotion ? 0 : settings.shake);
    return {
      x: view.x + shake.x,
      y: view.y + shake.y,
      halfWidth: view.halfWidth,
      halfHeight: view.halfHeight,
      pixel: (2 * view.halfWidth) / widthPx,
      timeS,
      blend,
      motion: settings.reducedMotion ? 0 : 1,
      flashing: settings.reducedFlashing ? 0 : 1,
      light: 1,
      haze: 1,
    };
  }

  private begin(run: RunView): void {
    this.timeS = 0;
    this.fleet = new Fleet();
    this.effects = new Effects();
    this.dents = new Dents();
    this.glare = new Glare();
    this.sheets.effects.clear(0);
    this.view.jumpTo(run);
  }

  private redraw(shown: Shown): void {
    this.drawn = shown;
    for (const sheet of Object.values(this.sheets)) if (sheet !== this.sheets.effects) sheet.clear(this.timeS);
    const context = this.drawContext(shown.looks);
    this.effects.numbers.draw(context);
    this.dents.weigh(shown.horde.frame, this.view);
    const { pilots, mounts } = drawSprites(shown.horde.frame, context, shown.run.status === Status.Won);
    this.fleet.draw(pilots, mounts, shown.horde.crowding, context);
    this.fleet.locate(pilots, this.pilots);
  }

  private drawContext(looks: Looks): DrawContext {
    const { sheets, dents, view, particles, timeS } = this;
    const settings = { ...this.settings, effectOpacity: this.settings.effectOpacity * this.glare.opacity };
    return { sheets, dents, looks, view, settings, particles, timeS };
  }
}
