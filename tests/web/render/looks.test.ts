import { describe, expect, it } from "vitest";
import { NO_BYTE } from "../../../assembly/abi.ts";
import { defaultBible as bible } from "../../../host/content/default-bible.ts";
import { type Looks, resolveLooks, weaponLook } from "../../../web/render/looks.ts";
import { HOSTILE, rgb, vivid } from "../../../web/render/palette.ts";
import { PLAIN_SHAPES, type Shape } from "../../../web/render/shapes/stock.ts";

const looks = resolveLooks(bible);
const nameOf = ({ shapes }: Looks, shape: Shape | undefined): string | undefined => shape && shapes[shape.cell]?.id;
const triangle = (id: string) => ({ id, body: [{ points: "1,0 -1,1 -1,-1" }] });

describe("the shipped content", () => {
  it.each([
    ["enemy", looks.enemies.map(({ shape }) => shape), PLAIN_SHAPES.enemy],
    ["ship", looks.ships.map(({ shape }) => shape), PLAIN_SHAPES.ship],
    ["pickup", looks.pickups.flatMap(({ sizes }) => sizes.map(({ shape }) => shape)), PLAIN_SHAPES.pickup],
    ["element", looks.elements.map(({ shape }) => shape), PLAIN_SHAPES.element],
  ] as const)("has a shape of its own for each %s", (_, shapes, plain) => {
    expect(new Set([...shapes, plain].map(({ cell }) => cell)).size).toBe(shapes.length + 1);
  });

  it("has an emblem of its own for each reaction", () => {
    expect(new Set(looks.reactions.map(({ emblem }) => emblem.cell)).size).toBe(bible.reactions.length);
  });

  it("gives each evolution a colour that its weapon and its twin lack", () => {
    for (const stages of looks.weapons) expect(new Set(stages.map(({ accent }) => accent.join())).size).toBe(3);
  });

  it("leaves the hostile colour to hostile shots", () => {
    const others = [...looks.enemies, ...looks.ships, ...looks.pickups, ...looks.elements];
    for (const { color } of others) {
      expect(Math.hypot(...color.map((channel, index) => channel - HOSTILE[index]!))).toBeGreaterThan(0.3);
    }
  });
});

describe("other content", () => {
  it.each(["plain", "no-such-shape", "constructor"])(
    "draws the shape %s plainly, in its own size and colour",
    (shape) => {
      const enemies = [{ ...bible.enemies[0]!, shape, color: "#ff0000", radius_px: 31 }];
      const pickups = bible.pickups.map((pickup) => ({ ...pickup, shape }));
      const plain = resolveLooks({ ...bible, enemies, pickups });
      expect(plain.enemies[0]).toMatchObject({ shape: PLAIN_SHAPES.enemy, color: [1, 0, 0], radiusPx: 31 });
      expect(plain.pickups.map(({ sizes }) => sizes)).toEqual(
        looks.pickups.map(({ sizes }) => sizes.map(({ radiusPx }) => ({ shape: PLAIN_SHAPES.pickup, radiusPx }))),
      );
    },
  );

  it("takes a cell of the atlas for each shape that it uses, and for no other", () => {
    const enemies = [...bible.enemies, ...["used", "used"].map((shape) => ({ ...bible.enemies[0]!, shape }))];
    const grown = resolveLooks({ ...bible, enemies, shapes: [triangle("used"), triangle("unused")] });
    expect(grown.shapes.filter((shape) => !looks.shapes.includes(shape))).toEqual([triangle("used")]);
    expect(grown.shapes).toHaveLength(looks.shapes.length + 1);
  });

  it("can redraw a shape that the renderer itself asks for", () => {
    const { shapes } = resolveLooks({ ...bible, shapes: [triangle("plain-enemy")] });
    expect(shapes[PLAIN_SHAPES.enemy.cell]).toEqual(triangle("plain-enemy"));
  });

  it("dresses a weapon by its look, else by its icon, else plainly, and never by its id or its row", () => {
    const names = [{ icon: "seeker", look: "mine" }, { icon: "seeker" }, { id: "seeker", icon: "cold" }];
    const weapons = names.map((named) => ({ ...bible.weapons[0]!, ...named }));
    const dressed = resolveLooks({ ...bible, weapons, weapon_looks: [{ id: "mine", shape: "shot-pod" }] });
    expect(dressed.weapons.map((stages) => stages.map(({ shape }) => nameOf(dressed, shape)))).toEqual([
      ["shot-pod", "shot-pod", "shot-pod"],
      ["shot-missile", "shot-firebird", "shot-torpedo"],
      [undefined, undefined, undefined],
    ]);
  });

  it("colours a new weapon by its element", () => {
    const element = bible.elements[2]!;
    const modded = resolveLooks({ ...bible, weapons: [{ ...bible.weapons[0]!, icon: "new", element: element.id }] });
    expect(weaponLook(modded, 0, 0).color).toEqual(rgb(element.color));
  });

  it("has a look for damage that no weapon dealt", () => {
    expect(weaponLook(looks, NO_BYTE, 1).evolved).toBe(false);
  });

  it("gives a sky the same brightness from a dark colour as from a light one", () => {
    vivid(rgb("#102040")).forEach((channel, index) => expect(channel).toBeCloseTo(vivid(rgb("#3060c0"))[index]!));
  });
});
