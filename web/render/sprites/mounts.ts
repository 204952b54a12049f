// Each weapon adds a pair of parts to the hull. They grow with its mods, and an evolution crowns and recolours them.
import { evolutionOfSprite } from "../../../host/run/evolution-flags.ts";
import type { Sprite } from "../../../host/run/frame.ts";
import type { DrawContext } from "../draw-context.ts";
import { weaponLook } from "../looks.ts";
import { PENS } from "../marks/brushes.ts";

/** By slot, in the ship's radii: how far ahead, how far out, and how far it is turned outwards, in radians. */
const HARDPOINTS = [
  [0.62, 0.52, 0],
  [-0.2, 1.18, 0],
  [-1.12, 0.62, 2.7],
  [0.62, 1.22, 0.3],
  [-1.02, 1.42, 2.1],
  [-0.12, 1.86, 0.7],
] as const;
const PART_RADII = 0.36;
const GROWTH_BY_MODS = 0.1;
const GROWTH_BY_EVOLUTION = 0.1;

export function drawMount(mount: Sprite, angle: number, shipRadius: number, { sheets, looks }: DrawContext): void {
  const look = weaponLook(looks, mount.kind, evolutionOfSprite(mount.flags));
  const [ahead, out, splay] = HARDPOINTS[mount.form] ?? HARDPOINTS[0];
  const radius = shipRadius * (PART_RADII + GROWTH_BY_MODS * mount.progress + (look.evolved ? GROWTH_BY_EVOLUTION : 0));
  const [cos, sin] = [Math.cos(angle) * shipRadius, Math.sin(angle) * shipRadius];
  const [stepX, stepY] = [mount.x - mount.prevX, mount.y - mount.prevY];
  for (const side of [-1, 1]) {
    const [x, y] = [mount.x + cos * ahead - sin * out * side, mount.y + sin * ahead + cos * out * side];
    const facing = angle + splay * side;
    sheets.ships.shape(look.part, PENS.part, look.accent, x, y, radius).move(stepX, stepY).turn(facing);
    if (!look.evolved) continue;
    const [tipX, tipY] = [x + Math.cos(facing) * radius * 1.3, y + Math.sin(facing) * radius * 1.3];
    sheets.ships
      .shape(look.shape ?? look.element.shape, PENS.bright, look.color, tipX, tipY, radius * 0.5)
      .move(stepX, stepY)
      .turn(facing);
  }
}
