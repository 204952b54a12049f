import { VertexBuffer } from "@babylonjs/core/Buffers/buffer.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { MAX_SWARM_ENEMIES } from "../../../assembly/abi.ts";
import type { FrameParts } from "../../../host/run/frame.ts";
import { LAYOUTS } from "../../../host/wasm/records.ts";
import { setLens, type Lens } from "../gpu/glsl.ts";
import { Records, type Gpu } from "../gpu/pass.ts";
import type { Looks } from "../looks.ts";
import type { Atlas } from "../shapes/atlas.ts";
import { copyGiants, MOST_GIANTS } from "./giants.ts";
import { HORDE_SHADERS, HordePass, KINDS_PER_PAGE, packAuras, packKind, Quad } from "./shaders.ts";

const { size, offsets } = LAYOUTS.FrameEnemy;
const ATTRIBUTES = [
  { name: "place", offset: offsets.x, size: 2 },
  { name: "stride", offset: offsets.stepX, size: 2, type: VertexBuffer.SHORT },
  { name: "tag", offset: offsets.kind, size: 4, type: VertexBuffer.UNSIGNED_BYTE },
];

/** Zoomed out beyond this many world units to a pixel, glow and signs are too small to see. */
const DETAIL_PIXEL = 2.6;

/** A larger horde is packed too tightly for glow to show, and each pass over it is dear, so it gets just one. */
const MAX_LAYERED = 4000;

export interface HordeView {
  readonly frame: FrameParts;
  /** An x and a y for each seat; an empty seat repeats another's. */
  readonly pilots: Float32Array;
  readonly asPoints: boolean;
  /** From 0 to 1, a flood. */
  readonly crowding: number;
  readonly hasBoss: boolean;
  readonly huntsElites: boolean;
}

/** A bible's enemies as the shaders take them. */
export interface Roster {
  /** The values of `kinds`, for each page. */
  readonly pages: readonly number[][];
  readonly auras: number[];
  readonly eliteSize: number;
  /** By kind. */
  readonly isBoss: readonly boolean[];
  readonly atlas: Atlas;
}

export function rosterOf(looks: Looks, atlas: Atlas): Roster {
  const pages = Array.from({ length: Math.ceil(looks.enemies.length / KINDS_PER_PAGE) }, (_, page) =>
    looks.enemies.slice(page * KINDS_PER_PAGE, (page + 1) * KINDS_PER_PAGE).flatMap(packKind),
  );
  const isBoss = looks.enemies.map(({ boss }) => boss);
  return { pages, auras: packAuras(looks), eliteSize: looks.eliteSize, isBoss, atlas };
}

export class HordePainter {
  private readonly shapes: Effect;
  private readonly glow: Effect;
  private readonly points: Effect;
  private readonly records: Records;
  private readonly giants: Records;
  private readonly giantBytes = new Uint8Array(MOST_GIANTS * size);
  private uploaded: FrameParts | undefined;
  /** The page that each shader holds. Most rosters have only one, and then it is sent only once. */
  private readonly pages = new Map<Effect, readonly number[]>();

  constructor(private readonly gpu: Gpu) {
    this.shapes = gpu.compile(HORDE_SHADERS.shapes);
    this.glow = gpu.compile(HORDE_SHADERS.glow);
    this.points = gpu.compile(HORDE_SHADERS.points);
    this.records = new Records(gpu, size, MAX_SWARM_ENEMIES, ATTRIBUTES);
    this.giants = new Records(gpu, size, MOST_GIANTS, ATTRIBUTES);
  }

  draw(view: HordeView, roster: Roster, lens: Lens, glowing: boolean): void {
    if (this.uploaded !== view.frame) this.records.upload(view.frame.enemies, view.frame.enemyCount);
    this.uploaded = view.frame;
    if (view.asPoints) {
      return this.eachPage(this.points, roster, lens, () => this.gpu.drawPoints(this.points, this.records));
    }
    const run = (pass: number, quads?: number): void => this.run(view, roster, lens, pass, quads);
    const detailed = lens.pixel < DETAIL_PIXEL;
    const quads = 1 + (detailed ? Quad.Status : Quad.Body);
    if (view.frame.enemyCount > MAX_LAYERED && !view.hasBoss) return run(HordePass.Everyone, quads);
    if (glowing && detailed) run(HordePass.Glow);
    run(HordePass.Crowd, quads);
    this.giants.upload(this.giantBytes, copyGiants(view.frame, roster.isBoss, this.giantBytes));
    run(HordePass.Giants, quads - Quad.Crest);
  }

  /** Arrows towards the enemies outside the picture that the pilots have to find. */
  drawPointers(view: HordeView, roster: Roster, lens: Lens): void {
    if (view.hasBoss || view.huntsElites) this.run(view, roster, lens, HordePass.Pointers);
  }

  private run(view: HordeView, roster: Roster, lens: Lens, pass: number, quads = 1): void {
    const effect = pass === HordePass.Glow ? this.glow : this.shapes;
    this.eachPage(effect, roster, lens, () => {
      roster.atlas.bindTo(effect);
      effect.setFloatArray2("pilots", view.pilots);
      effect.setFloat3("job", pass, view.huntsElites ? 1 : 0, view.crowding);
      this.gpu.drawInstances(effect, pass === HordePass.Giants ? this.giants : this.records, quads);
    });
  }

  private eachPage(effect: Effect, roster: Roster, lens: Lens, draw: () => void): void {
    setLens(this.gpu.use(effect), lens);
    for (const [page, kinds] of roster.pages.entries()) {
      if (this.pages.get(effect) !== kinds) {
        this.pages.set(effect, kinds);
        effect.setArray4("auras", roster.auras);
        effect.setArray4("kinds", kinds);
        effect.setFloat2("roster", page * KINDS_PER_PAGE, roster.eliteSize);
      }
      draw();
    }
  }
}
