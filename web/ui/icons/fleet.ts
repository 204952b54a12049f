// Ships, enemies and bosses.
import { arc, around, circle, type IconSet, polygon, rays, star } from "./drawing.ts";

export const FLEET: IconSet = {
  kestrel: { body: "M12 2l8.5 19L12 16.5 3.5 21Z", solid: "M12 9l2 4.5h-4Z" },
  ember: { body: "M12 2l3.5 9L20 7l1 13-6-2.5-3 4-3-4L3 20 4 7l4.5 4Z", solid: circle(1.8, 12, 14) },
  glacier: { body: "M12 2l5 7 4.5 7-4 5.5L12 18l-5.5 3.5-4-5.5L7 9Z", lines: "M12 7v7" },
  wasp: { body: "M12 1.5l2.5 9L22 17l-7.5-1.5L12 22l-2.5-6.5L2 17l7.5-6.5Z" },
  obsidian: { body: "M12 2l4 4v5l4.5-3v12l-4 2-2-3h-5l-2 3-4-2V8L8 11V6Z", solid: "M10.5 8h3v7h-3Z" },

  drifter: { body: polygon(4, 10), solid: polygon(4, 3) },
  mite: { body: "M12 3l3.5 7h-7ZM6 13.5l3.5 7h-7ZM18 13.5l3.5 7h-7Z" },
  lancer: { body: "M12 1.5l6 20-6-4.5-6 4.5Z" },
  gunner: { body: "M5 9h14v12H5Z", lines: "M12 15V2.5", solid: circle(2.5, 12, 15) },
  splitter: { body: "M10 4a8 8 0 0 0 0 16ZM14 4a8 8 0 0 1 0 16Z" },
  warden: { body: polygon(6, 5.5), lines: around(3, (t) => arc(10, t - 0.12, t + 0.12)) },
  mender: { body: circle(9.5), lines: rays(4, 0, 5) },
  bomber: { body: star(8, 10.5, 7), solid: circle(3) },
  weaver: { body: "M12 2l9 8-9-3-9 3ZM12 12.5l9 8-9-3-9 3Z" },
  brute: { body: polygon(8, 10.5, 1 / 16), solid: polygon(4, 5.5, 1 / 8) },
  blinker: { body: star(4, 11, 4) },
  hive: { body: polygon(6, 10.5), solid: circle(2, 12, 8) + circle(2, 8.5, 14) + circle(2, 15.5, 14) },
  sniper: { body: "M12 10l6 6-6 6-6-6Z", lines: "M12 16V2M9.5 5h5" },
  sower: { body: arc(9.5, 0.15, 0.85) + "L12 12Z", solid: circle(2, 12, 4) },

  ram: { body: "M12 22 5.5 15 2.5 3l6 5.5h7l6-5.5-3 12Z", lines: "M8.5 13l3.5 3 3.5-3" },
  matriarch: { body: star(6, 11.2, 7.5), lines: circle(3.8) },
  prism: { body: "M12 2.5l10 18H2Z", lines: "M7 11.5h10l-5 9Z" },
  bastion: { body: "M3 3h5v2.5h8V3h5v5h-2.5v8H21v5h-5v-2.5H8V21H3v-5h2.5V8H3Z", solid: polygon(4, 4) },
  eclipse: { lines: circle(6.8) + rays(12, 9.2, 11.2), solid: "M12 5.2a6.8 6.8 0 0 1 0 13.6 9 9 0 0 0 0-13.6Z" },
};
