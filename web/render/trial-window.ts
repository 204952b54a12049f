// A second, small picture with frames of its own, in which a card's trial plays.
import { Viewport } from "@babylonjs/core/Maths/math.viewport.js";
import type { CanvasSize } from "./canvas-size.ts";
import { DisplayList } from "./display-list.ts";
import type { WorldEvent } from "./draw-context.ts";
import type { Looks } from "./looks.ts";
import { createFlatSheets } from "./marks/sheet.ts";
import type { Painter } from "./painter.ts";
import type { Point, RunView } from "./view.ts";

/** Half its diagonal, in world units: the range's crowd arrives at about its edge. */
const LEAST_VIEW_RADIUS = 300;
/** A run's last moments need more of the field than a range does. */
const VIEW_SHARE = 0.6;
const PARTICLES = 0.5;

/** In CSS pixels from the canvas's top left corner. */
interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

export class TrialWindow {
  /** Made when it is first needed, and then kept, as the painter keeps buffers for it. */
  private list: DisplayList | undefined;
  private area: Area | undefined;
  private blend = 1;

  constructor(private readonly looks: () => Looks | undefined) {}

  get hasPicture(): boolean {
    return this.area !== undefined && this.list?.horde !== undefined;
  }

  /** Call it in each frame in which the window shows. `blend` is as for the stage. */
  open(area: Area, blend: number): void {
    this.area = area;
    this.blend = blend;
  }

  close(): void {
    this.area = undefined;
    this.list?.forgetRun();
  }

  /** @param isFirst It begins another flight, so the effects of the last one go. */
  showFrame(frame: Uint8Array, run: RunView, events: readonly WorldEvent[], isFirst: boolean): void {
    const looks = this.looks();
    if (!looks || !this.area) return;
    const list = (this.list ??= new DisplayList(createFlatSheets()));
    if (isFirst) list.forgetRun();
    list.view.resize(this.area.width, this.area.height);
    list.showFrame(
      frame,
      { ...run, viewRadius: Math.max(LEAST_VIEW_RADIUS, run.viewRadius * VIEW_SHARE) },
      events,
      looks,
    );
  }

  draw(painter: Painter, canvas: CanvasSize, world: DisplayList, elapsedS: number): void {
    const { list, area } = this;
    if (!list || !area) return;
    // The card's weapon is what there is to see, however faint the player likes their own shots in flight.
    list.settings = { ...world.settings, effectOpacity: 1, damageNumbers: false, shake: 0 };
    list.particles = world.particles * PARTICLES;
    list.advance(elapsedS, this.blend, false);
    const [width, height] = [area.width / canvas.width, area.height / canvas.height];
    painter.drawWindow(list, new Viewport(area.x / canvas.width, 1 - area.y / canvas.height - height, width, height));
  }
}
