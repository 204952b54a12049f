import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Observable } from "@babylonjs/core/Misc/observable.js";
import { Scene } from "@babylonjs/core/scene.js";
import { resolveLooks, type Looks } from "./looks.ts";
import { Painter } from "./painter.ts";
import { QUALITY_LEVELS, QualityGovernor } from "./quality.ts";
import type { Point, RunView, Stage, StageStats, VisualSettings, WorldContent, WorldEvent } from "./types.ts";
import { World } from "./world.ts";

const MAX_PIXEL_RATIO = 3;
const MAX_CANVAS_PIXELS = 3840 * 2160;

function createEngine(canvas: HTMLCanvasElement): Engine {
  // Otherwise Babylon announces itself in the console.
  Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
  // Edges are smoothed in the shaders and order replaces depth, so the canvas needs nothing but colour.
  const engine = new Engine(canvas, false, { alpha: false, depth: false, stencil: false, audioEngine: false });
  if (engine.getCaps().instancedArrays) return engine;
  engine.dispose();
  throw new Error("This browser's WebGL cannot draw instances (ANGLE_instanced_arrays).");
}

function createScene(engine: Engine): Scene {
  const scene = new Scene(engine);
  scene.clearColor = new Color4(0.01, 0.012, 0.035, 1);
  scene.autoClearDepthAndStencil = false;
  // web/input reads the devices, and the world has no meshes to pick.
  scene.detachControl();
  // Babylon draws GUI layers for a camera. The world has its own `View`.
  scene.activeCamera = new Camera("gui", Vector3.Zero(), scene);
  return scene;
}

class BabylonStage implements Stage {
  readonly engine: Engine;
  readonly scene: Scene;
  readonly onContextLost = new Observable<undefined>();
  readonly onContextRestored = new Observable<undefined>();
  private readonly world = new World();
  private readonly governor = new QualityGovernor();
  /** Missing while the context is lost. */
  private painter: Painter | undefined;
  private looks: Looks | undefined;
  private fitted = "";
  private drawCalls = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.engine = createEngine(canvas);
    this.scene = createScene(this.engine);
    this.painter = new Painter(this.engine);
    this.engine.onContextLostObservable.add(() => this.loseContext());
    this.engine.onContextRestoredObservable.add(() => this.restoreContext());
    this.fitCanvas();
  }

  get stats(): StageStats {
    return { drawCalls: this.drawCalls, quality: this.governor.quality, webGlVersion: this.engine.webGLVersion };
  }

  setContent(content: WorldContent): void {
    const looks = resolveLooks(content);
    // A patched price is new content too, and must not cost a shader compile in mid-run.
    if (JSON.stringify(looks) === JSON.stringify(this.looks)) return;
    this.looks = looks;
    this.painter?.setLooks(looks);
  }

  configure(settings: VisualSettings): void {
    this.world.settings = settings;
    this.governor.choose(settings.quality);
  }

  showBackdrop(): void {
    this.world.showBackdrop();
  }

  showFrame(frame: Uint8Array, run: RunView, events: readonly WorldEvent[]): void {
    if (!this.looks) throw new Error("The stage needs setContent before it can show a frame.");
    this.world.showFrame(frame, run, events, this.looks);
  }

  render(elapsedS: number, blend: number, held = false): void {
    const { engine, painter, world } = this;
    if (!painter) return;
    this.fitCanvas();
    if (world.horde && !held) this.governor.watch(elapsedS);
    const level = QUALITY_LEVELS[this.governor.quality];
    world.particles = level.particles;
    world.advance(elapsedS, blend, held);
    engine.beginFrame();
    const ready = painter.prepare(world);
    engine._drawCalls.fetchNewFrame();
    if (ready) painter.draw(world, level);
    engine.setAlphaMode(Constants.ALPHA_DISABLE);
    this.scene.autoClear = !ready;
    this.scene.render();
    this.drawCalls = engine._drawCalls.current;
    engine.endFrame();
  }

  screenToWorld(point: Point): Point {
    return this.world.view.toWorld(point);
  }

  worldToScreen(point: Point): Point {
    return this.world.view.toScreen(point);
  }

  dispose(): void {
    this.painter?.dispose();
    this.painter = undefined;
    this.engine.dispose();
  }

  private fitCanvas(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const ratio = Math.min(window.devicePixelRatio, MAX_PIXEL_RATIO, Math.sqrt(MAX_CANVAS_PIXELS / (width * height)));
    const fit = `${width}x${height}@${ratio}`;
    if (fit === this.fitted || width * height === 0) return;
    this.fitted = fit;
    this.world.view.resize(width, height);
    this.engine.setHardwareScalingLevel(1 / ratio);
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
