import { describe, expect, it } from "vitest";
import { NO_BYTE } from "../../../assembly/abi.ts";
import { defaultBible as bible } from "../../../host/content/default-bible.ts";
import { FALLBACK_REACTION } from "../../../web/render/shapes/reactions.ts";
import { resolveLooks, weaponLook } from "../../../web/render/looks.ts";
import { HOSTILE, rgb, vivid } from "../../../web/render/palette.ts";
import { ATLAS_COLUMNS } from "../../../web/render/shapes/atlas.ts";
import { CATALOGUE, cellOf } from "../../../web/render/shapes/catalogue.ts";
import { FALLBACK_ENEMY } from "../../../web/render/shapes/enemies.ts";
import { hull, MAX_REACH, MAX_SEGMENTS, segmentsOf } from "../../../web/render/shapes/outline.ts";
import { FALLBACK_SHIP } from "../../../web/render/shapes/ships.ts";
import { FALLBACK_ELEMENT, FALLBACK_PICKUP } from "../../../web/render/shapes/signs.ts";

const looks = resolveLooks(bible);

describe("outlines", () => {
  it("mirrors a hull without doubling the points on its axis", () => {
    expect(hull("1,0 0,1 -1,0")).toEqual([
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]);
  });

  it("closes bodies and cores, and leaves lines open", () => {
    const triangle = hull("1,0 0,1");
    expect(segmentsOf({ body: [triangle], lines: [triangle], core: [triangle] })).toMatchObject({
      bodyEnd: 3,
      linesEnd: 5,
      coreEnd: 8,
    });
  });

  it("all fit the atlas, their cells and the baking shader", () => {
    expect(CATALOGUE.length).toBeLessThanOrEqual(ATLAS_COLUMNS ** 2);
    for (const outline of CATALOGUE) {
      const { ends, coreEnd } = segmentsOf(outline);
      expect(coreEnd).toBeGreaterThan(0);
      expect(coreEnd).toBeLessThanOrEqual(MAX_SEGMENTS);
      expect(Math.max(...ends.map(Math.abs))).toBeLessThanOrEqual(MAX_REACH);
    }
  });

  it("cannot be drawn from outside the catalogue", () => {
    expect(() => cellOf({})).toThrow("catalogue");
  });
});

describe("the shipped content", () => {
  it.each([
    ["enemy", looks.enemies.map(({ shape }) => shape), FALLBACK_ENEMY],
    ["ship", looks.ships.map(({ shape }) => shape), FALLBACK_SHIP],
    ["pickup", looks.pickups.map(({ shape }) => shape), FALLBACK_PICKUP],
    ["element", looks.elements.map(({ shape }) => shape), FALLBACK_ELEMENT],
    ["reaction", looks.reactions.map(({ style }) => style.emblem), FALLBACK_REACTION],
  ] as const)("has a shape of its own for each %s", (_, shapes, fallback) => {
    expect(new Set<unknown>([...shapes, fallback]).size).toBe(shapes.length + 1);
  });

  it("gives each evolution a colour that its weapon lacks", () => {
    for (const [plain, evolved] of looks.weapons) expect(evolved.accent).not.toEqual(plain.accent);
  });

  it("leaves the hostile colour to hostile shots", () => {
    const others = [...looks.enemies, ...looks.ships, ...looks.pickups, ...looks.elements];
    for (const { color } of others) {
      expect(Math.hypot(...color.map((channel, index) => channel - HOSTILE[index]!))).toBeGreaterThan(0.3);
    }
  });
});

describe("other content", () => {
  it.each(["no-such-shape", "constructor"])("draws the shape %s with the fallback, in its own colour", (shape) => {
    const enemies = [{ ...bible.enemies[0]!, shape, color: "#ff0000" }];
    expect(resolveLooks({ ...bible, enemies }).enemies[0]).toMatchObject({ shape: FALLBACK_ENEMY, color: [1, 0, 0] });
  });

  it("colours a new weapon by its element", () => {
    const element = bible.elements[2]!;
    const modded = resolveLooks({ ...bible, weapons: [{ ...bible.weapons[0]!, icon: "new", element: element.id }] });
    expect(weaponLook(modded, 0, false).color).toEqual(rgb(element.color));
  });

  it("has a look for damage that no weapon dealt", () => {
    expect(weaponLook(looks, NO_BYTE, true).evolved).toBe(false);
  });

  it("gives a sky the same brightness from a dark colour as from a light one", () => {
    vivid(rgb("#102040")).forEach((channel, index) => expect(channel).toBeCloseTo(vivid(rgb("#3060c0"))[index]!));
  });
});
