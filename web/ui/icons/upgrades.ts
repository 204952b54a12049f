// Stats, transformative mods, fillers and pickups.
import { arc, around, circle, type IconSet, polygon, rays, star, through } from "./drawing.ts";

const SHIELD = "M12 2.5l8 3V12c0 5-4 8-8 9.5C8 20 4 17 4 12V5.5Z";

export const UPGRADES: IconSet = {
  damage: { body: "M21 3v4L11 16l-3-3 9-10Z", lines: "M5 11.5l7.5 7.5M8.5 15.5l-5 5" },
  haste: { lines: `${arc(9.5, -0.36, 0.36)}M12 13l5-6M5.5 12H7M12 5.5V7`, solid: circle(2.3, 12, 13) },
  area: { body: circle(4.5), lines: "M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5" + rays(4, 8, 12, 1 / 8) },
  duration: {
    body: "M7 3v3.5l5 5.5-5 5.5V21h10v-3.5L12 12l5-5.5V3Z",
    lines: "M5 3h14M5 21h14",
    solid: "M12 16l3 4H9Z",
  },
  multishot: {
    lines: "M12 21V4M9 6.5 12 3l3 3.5M9.5 20 4 8.5M2.5 12 3.5 7.5l4 1.8M14.5 20 20 8.5M21.5 12l-1-4.5-4 1.8",
  },
  crit: { lines: around(4, (t) => arc(9.5, t + 0.06, t + 0.19)), body: star(4, 11, 2.8) },
  hull: { body: polygon(6, 10), lines: "M12 12v10M12 12 3.4 7M12 12l8.6-5" },
  regen: { lines: `${arc(9, 0.17, 1.03)}M12 8v8M8 12h8`, solid: "M13 0l4.5 3.8L12.5 6.3Z" },
  armor: { body: SHIELD, lines: "M8 10l4 2.5 4-2.5M8 14l4 2.5 4-2.5" },
  speed: { body: "M22 12 9 5.5l2.5 6.5L9 18.5Z", lines: "M2 12h5.5M3.5 7.5H6M3.5 16.5H6" },
  magnet: { body: "M4 3h5v10a3 3 0 0 0 6 0V3h5v10a8 8 0 0 1-16 0Z", solid: "M4 3h5v4H4ZM15 3h5v4h-5Z" },
  insight: { body: "M10 6l6.5 8L10 22l-6.5-8Z", lines: "M19 3v6M16 6h6" },
  greed: {
    body: "M4 7c0-4.5 16-4.5 16 0v10c0 4.5-16 4.5-16 0Z",
    lines: "M4 7c0 4.5 16 4.5 16 0M4 12c0 4.5 16 4.5 16 0",
  },

  catalyst: { body: "M9.5 3v6L4 19l1 2h14l1-2-5.5-10V3Z", lines: "M8 3h8", solid: star(4, 3.4, 1.1, 12, 16) },
  lingering: { body: circle(3.5), lines: arc(7, 0, 0.7) + arc(10.5, 0.4, 0.95) },
  "stasis-web": { lines: star(6, 9, 6.3) + rays(6, 0, 11.2), body: polygon(6, 4.2) },
  volatile: { body: star(7, 11, 5.5), solid: circle(2.2) },
  retaliate: {
    body: "M12 7l4.5 1.7v3.5c0 2.8-2.3 4.3-4.5 5.3-2.2-1-4.5-2.5-4.5-5.3V8.7Z",
    lines: around(6, (t) => through([8.6, t - 0.035], [11.3, t], [8.6, t + 0.035])),
  },
  executioner: { body: "M16 3C10 2 4.5 5 2.5 11 7 7.5 11 7.5 16.5 8.5Z", lines: "M16 3l3 19M15 16h5.5" },

  repair: { body: "M9 3.5h6V9h5.5v6H15v5.5H9V15H3.5V9H9Z" },
  gold: { body: circle(9.5), solid: "M12 6.5l4 5.5-4 5.5L8 12Z" },
  shield: { body: SHIELD, solid: "M12 6.5v11c-2.5-1.2-4.5-2.8-4.5-5.7V8.2Z" },
  gem: { body: "M7 4h10l5 6-10 11L2 10Z", lines: "M2 10h20M9 10l3 11 3-11" },
  bomb: { body: circle(7, 10, 14.5), lines: "M14.5 9.5 17 7", solid: star(4, 4, 1.3, 19, 5) },
  crystals: { body: "M12 2l4 5-2.5 14h-3L8 7ZM7.5 21 2.5 14l.5-4 3.5 1.5M16.5 21l5-7-.5-4-3.5 1.5", lines: "M12 2v12" },
};
