import { Engine } from "@babylonjs/core/Engines/engine.js";
import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Observable } from "@babylonjs/core/Misc/observable.js";
import { Scene } from "@babylonjs/core/scene.js";
import type { Bible } from "../../host/content/schema.ts";
import { type CanvasSize, SizeWatch } from "./canvas-size.ts";
import { resolveLooks, type Looks } from "./looks.ts";
import { Painter, WHOLE_CANVAS } from "./painter.ts";
import { QualityGovernor } from "./governor.ts";
import { ShaderError } from "./gpu/shader-error.ts";
import { pixelRatioFor, QUALITY_LEVELS, type Quality } from "./quality.ts";
import { TrialWindow } from "./trial-window.ts";
import type { Point, RunView } from "./view.ts";
import type { VisualSettings } from "./settings.ts";
import type { WorldEvent } from "./draw-context.ts";
import { DisplayList } from "./display-list.ts";

export interface StageStats {
  /** In the last frame, the GUI's included. */
  readonly drawCalls: number;
  /** The level in force. */
  readonly quality: Quality;
  readonly webGlVersion: number;
}

/** The canvas and all that is drawn on it. It has no loop of its own: the page calls `render` once a frame. */
export interface Stage {
  readonly engine: Engine;
  /** For the GUI's textures to belong to. It is never rendered. */
  readonly scene: Scene;
  /** The same object for as long as the size is. */
  readonly size: CanvasSize;
  /** When the world has been drawn. What is drawn now lies over it, always at the canvas's full resolution. */
  readonly onOverlay: Observable<undefined>;
  readonly stats: StageStats;
  readonly onContextLost: Observable<undefined>;
  /** The world has come back by then; a GUI has to repaint its textures. */
  readonly onContextRestored: Observable<undefined>;

  /** False at low quality and under reduced motion. */
  readonly hasWindow: boolean;
  readonly window: Pick<TrialWindow, "open" | "close" | "showFrame">;

  /** Needed before the first `showFrame`. Call it for each run: only a bible that looks different costs anything. */
  setContent(bible: Bible): void;
  configure(settings: VisualSettings): void;
  /** Shows the sky alone, as behind the menus, and forgets the last run's effects. A new stage starts this way. */
  showBackdrop(): void;
  /** Takes each new frame once: the core's packed `Frame`, which it keeps until the next, and the events since the last. */
  showFrame(frame: Uint8Array, run: RunView, events: readonly WorldEvent[]): void;
  /**
   * Draws the world and the GUI, after fitting the canvas to its CSS size, the pixel ratio and the quality.
   * Throws a `ShaderError` once the driver has refused any shader.
   * @param elapsedS Wall time since the last call.
   * @param blend From 0, the tick before the frame's, to 1, the frame's own.
   * @param held True while the run is paused or an offer is open, which freezes the effects.
   */
  render(elapsedS: number, blend: number, held?: boolean): void;
  /** Both use CSS pixels from the canvas's top left corner, and ignore shake. */
  screenToWorld(point: Point): Point;
  worldToScreen(point: Point): Point;
  dispose(): void;
}

/** Shows until the world's shaders are ready. */
const EMPTY_SPACE = new Color4(0.01, 0.012, 0.035, 1);

function createEngine(canvas: HTMLCanvasElement): Engine {
  // Otherwise Babylon announces itself in the console.
  Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
  // Edges are smoothed in the shaders and order replaces depth, so the canvas needs nothing but colour.
  const engine = new Engine(canvas, false, { alpha: false, depth: false, stencil: false, audioEngine: false });
  const { instancedArrays, vertexArrayObject } = engine.getCaps();
  if (instancedArrays && vertexArrayObject) return engine;
  engine.dispose();
  throw new Error("This browser's WebGL lacks ANGLE_instanced_arrays or OES_vertex_array_object.");
}

function createScene(engine: Engine): Scene {
  const scene = new Scene(engine);
  // web/input reads the devices, and the world has no meshes to pick.
  scene.detachControl();
  // Babylon has made the canvas a stop for Tab, with nothing there to see or hear.
  engine.getRenderingCanvas()?.removeAttribute("tabindex");
  return scene;
}

class BabylonStage implements Stage {
  readonly engine: Engine;
  readonly scene: Scene;
  readonly onOverlay = new Observable<undefined>();
  readonly onContextLost = new Observable<undefined>();
  readonly onContextRestored = new Observable<undefined>();
  readonly window = new TrialWindow(() => this.looks);
  private readonly list = new DisplayList();
  private readonly sizeWatch: SizeWatch;
  private readonly governor = new QualityGovernor();
  /** Missing while the context is lost. */
  private painter: Painter | undefined;
  private bible: Bible | undefined;
  private looks: Looks | undefined;
  private refusal: ShaderError | undefined;
  private fitted: { size: CanvasSize; ratio: number } | undefined;
  private drawCalls = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.engine = createEngine(canvas);
    this.sizeWatch = new SizeWatch(canvas);
    this.scene = createScene(this.engine);
    this.engine.onEffectErrorObservable.add(({ errors }) => this.noteRefusal(errors));
    this.painter = new Painter(this.engine);
    this.engine.onContextLostObservable.add(() => this.loseContext());
    this.engine.onContextRestoredObservable.add(() => this.restoreContext());
    this.fitCanvas();
  }

  get size(): CanvasSize {
    return this.sizeWatch.size;
  }

  get stats(): StageStats {
    return { drawCalls: this.drawCalls, quality: this.governor.quality, webGlVersion: this.engine.webGLVersion };
  }

  get hasWindow(): boolean {
    return this.governor.quality !== "low" && !this.list.settings.reducedMotion;
  }

  setContent(bible: Bible): void {
    if (bible === this.bible) return;
    this.bible = bible;
    const looks = resolveLooks(bible);
    // A patched price is new content too, and must not disturb the run on show.
    if (JSON.stringify(looks) === JSON.stringify(this.looks)) return;
    this.looks = looks;
    this.painter?.setLooks(looks);
    this.list.forgetRun();
    this.window.close();
  }

  configure(settings: VisualSettings): void {
    this.list.settings = settings;
    this.governor.choose(settings.quality);
  }

  showBackdrop(): void {
    this.list.showBackdrop();
  }

  showFrame(frame: Uint8Array, run: RunView, events: readonly WorldEvent[]): void {
    if (!this.looks) throw new Error("The stage needs setContent before it can show a frame.");
    this.list.showFrame(frame, run, events, this.looks);
    this.painter?.forgetStill();
  }

  render(elapsedS: number, blend: number, held = false): void {
    const { engine, painter, list } = this;
    if (!painter) return;
    if (this.refusal) throw this.refusal;
    if (list.horde && !held) this.governor.watch(elapsedS);
    this.fitCanvas();
    const level = QUALITY_LEVELS[this.governor.quality];
    list.particles = level.particles;
    list.advance(elapsedS, blend, held);
    engine.beginFrame();
    const ready = painter.prepare(list);
    engine._drawCalls.fetchNewFrame();
    const windowed = ready && this.hasWindow && this.window.hasPicture;
    if (!windowed) painter.forgetStill();
    const hasCallsToSpare = windowed && painter.drawStill(list, level);
    if (ready && !windowed) painter.draw(list, level);
    if (!ready) this.clear();
    this.onOverlay.notifyObservers(undefined);
    if (hasCallsToSpare) this.window.draw(painter, this.size, list, elapsedS);
    this.drawCalls = engine._drawCalls.current;
    engine.endFrame();
  }

  screenToWorld(point: Point): Point {
    return this.list.view.toWorld(point);
  }

  worldToScreen(point: Point): Point {
    return this.list.view.toScreen(point);
  }

  dispose(): void {
    this.painter?.dispose();
    this.painter = undefined;
    this.sizeWatch.dispose();
    this.engine.dispose();
  }

  private clear(): void {
    this.engine.setViewport(WHOLE_CANVAS);
    this.engine.clear(EMPTY_SPACE, true, false, false);
  }

  private fitCanvas(): void {
    const { size, fitted } = this;
    const { width, height } = size;
    const ratio = pixelRatioFor(width * height, window.devicePixelRatio, QUALITY_LEVELS[this.governor.quality]);
    if ((size === fitted?.size && ratio === fitted.ratio) || width * height === 0) return;
    this.fitted = { size, ratio };
    this.painter?.forgetStill();
    this.list.view.resize(width, height);
    this.engine.setHardwareScalingLevel(1 / ratio);
  }

  /** Any shader's, the GUI's too. One fails as well when the context is lost under it, and is then compiled again. */
  private noteRefusal(log: string): void {
    // Babylon adds its own stack to the driver's log.
    const [firstLine] = log.split("\n");
    if (!this.engine._gl.isContextLost()) this.refusal ??= new ShaderError(firstLine);
  }

  private loseContext(): void {
    this.painter?.dispose();
    this.painter = undefined;
    this.onContextLost.notifyObservers(undefined);
  }

  private restoreContext(): void {
    this.painter = new Painter(this.engine);
    if (this.looks) this.painter.setLooks(this.looks);
    this.onContextRestored.notifyObservers(undefined);
  }
}

/** Throws, with the cause in its message, where WebGL is missing. The canvas's size must come from CSS. */
export function createStage(canvas: HTMLCanvasElement): Stage {
  return new BabylonStage(canvas);
}
