// The interface's own icons: actions, places, modes and the faces of buttons.
import { arc, around, circle, type Drawing, type IconSet, polygon, rays, star, through } from "./drawing.ts";

const TWO_CURVED_ARROWS: Drawing = {
  lines: "M3.7 10A8.5 8.5 0 0 1 19.5 8M20.5 3.5v5h-5M20.3 14A8.5 8.5 0 0 1 4.5 16M3.5 20.5v-5h5",
};
const TRAY = "M4 16v4.5h16V16";
const SIDEWAYS = "M1.5 12 9 5.5v13ZM22.5 12 15 5.5v13Z";
const UPRIGHT = "M12 1.5 5.5 9h13ZM12 22.5 5.5 15h13Z";
const tooth = (t: number): string =>
  `L${through([7.5, t - 0.04], [10.3, t - 0.028], [10.3, t + 0.028], [7.5, t + 0.04]).slice(1)}`;

export const INTERFACE: IconSet = {
  back: { lines: "M15.5 4.5 8 12l7.5 7.5" },
  next: { lines: "M8.5 4.5 16 12l-7.5 7.5" },
  up: { lines: "M4.5 15.5 12 8l7.5 7.5" },
  down: { lines: "M4.5 8.5 12 16l7.5-7.5" },
  play: { body: "M7 3.5 20 12 7 20.5Z" },
  pause: { solid: "M6 4h4.2v16H6ZM13.8 4H18v16h-4.2Z" },
  check: { lines: "M4 12.5l5.5 5.5L20 6.5" },
  close: { lines: rays(4, 0, 9.5, 1 / 8) },
  plus: { lines: rays(4, 0, 8) },
  minus: { lines: "M4 12h16" },
  lock: { body: "M5 10.5h14V21H5Z", lines: "M8 10.5V7a4 4 0 0 1 8 0v3.5M12 14.5V17" },
  info: { body: circle(9.5), lines: "M12 11v6", solid: circle(1.3, 12, 7.5) },
  warning: { body: "M12 3l10 17.5H2Z", lines: "M12 9.5V14", solid: circle(1.2, 12, 17.3) },
  settings: { body: `M${around(8, tooth).slice(1)}Z`, lines: circle(3) },
  shop: { body: "M5 8h14l1.5 13h-17Z", lines: "M8.5 11V6.5a3.5 3.5 0 0 1 7 0V11" },
  codex: {
    body: "M12 6.5C9 4 5.5 4 2.5 4.5v14c3-.5 6.5-.5 9.5 2 3-2.5 6.5-2.5 9.5-2v-14C18.5 4 15 4 12 6.5Z",
    lines: "M12 6.5v14",
  },
  replay: { body: circle(9.5), solid: "M9.5 7.5 17 12l-7.5 4.5Z" },
  star: { body: star(5, 10.5, 4.8, 12, 12.8) },
  trophy: { body: "M7 3h10v7a5 5 0 0 1-10 0Z", lines: "M7 5H3c0 4 1.5 6 4 6M17 5h4c0 4-1.5 6-4 6M12 15v5M7.5 21h9" },
  skull: {
    body: "M7.5 21v-3.5C1 14 3 2.5 12 2.5S23 14 16.5 17.5V21Z",
    lines: "M12 18v3",
    solid: circle(2.1, 8.7, 11.5) + circle(2.1, 15.3, 11.5),
  },
  clock: { body: circle(9.5), lines: "M12 6.5V12l4 2.5" },
  stats: { body: "M3.5 13h4v8h-4ZM10 3h4v18h-4ZM16.5 8.5h4V21h-4Z" },
  skip: { body: "M4.5 4.5 15 12 4.5 19.5Z", lines: "M19 4.5v15" },
  reroll: TWO_CURVED_ARROWS,
  "levelup-reroll": TWO_CURVED_ARROWS,
  exit: { lines: "M11 3.5H4v17h7M9.5 12H21M16.5 7.5 21 12l-4.5 4.5" },
  restart: { lines: `${arc(8.5, -0.17, 0.68)}M3.5 3.5v5h5` },
  download: { lines: `${TRAY}M12 3v12M7 10.5l5 5 5-5` },
  upload: { lines: `${TRAY}M12 15.5v-12M7 8l5-5 5 5` },
  trash: { body: "M5.5 7h13l-1 14h-11Z", lines: "M3.5 7h17M9 7V3.5h6V7M10 11v6M14 11v6" },
  pad: {
    body: "M7 6h10c3 0 4 3 5 10 .3 3-3 4-4.5 2L15.5 15.5h-7L6.5 18C5 20 1.7 19 2 16 3 9 4 6 7 6Z",
    lines: "M6 11h3.5M7.75 9.25v3.5",
    solid: circle(1.4, 16.3, 11),
  },
  keyboard: { body: "M2 6h20v12.5H2Z", lines: "M6 10h.5M10 10h.5M13.5 10h.5M17.5 10h.5M7.5 14.5h9" },
  globe: { body: circle(9.5), lines: "M2.5 12h19M12 2.5c-6 5-6 14 0 19 6-5 6-14 0-19" },
  people: {
    body: `${circle(3.5, 9, 7.5)}M2 20.5c0-8.5 14-8.5 14 0Z`,
    lines: "M16 4.5a3.2 3.2 0 0 1 0 6M18.5 14.5c2.3 1 3.5 3 3.5 6",
  },
  sparkle: { body: star(4, 8.5, 2.8, 10, 13.5), solid: star(4, 4, 1.3, 19, 5) },
  sound: { body: "M3 9h4l5-4.5v15L7 15H3Z", lines: arc(4.8, 0.14, 0.36) + arc(9, 0.13, 0.37) },
  display: { body: "M2.5 4h19v12.5h-19Z", lines: "M12 16.5v4M7.5 20.5h9" },
  evolve: { solid: star(4, 6, 2, 12, 7), lines: "M4 16.5 12 13l8 3.5M4 21.5 12 18l8 3.5" },
  target: { lines: circle(9.5) + circle(5.2), solid: circle(1.8) },
  wrench: { body: "M17 3.3l-3.5 3.5.7 3 3 .7L20.7 7a6 6 0 0 1-7.7 7.3L6.5 21 3 17.5 9.7 11A6 6 0 0 1 17 3.3Z" },

  survival: { body: "M12 7.5l4 8.5-4-2-4 2Z", lines: around(6, (t) => arc(10, t + 0.03, t + 0.137)) },
  story: { body: "M2 21l7-11 3.5 5L15 12l7 9Z", solid: star(4, 4.2, 1.4, 15.5, 5.2) },
  tutorial: { body: "M12 4l10.5 5L12 14 1.5 9Z", lines: "M6 11.5V17c3.5 3 8.5 3 12 0v-5.5" },
  clip: { body: "M3 10h18v10.5H3ZM3 10l-.5-4L19.5 2.5l.8 4Z", solid: "M10 12.5l5 2.8-5 2.7Z" },
  daily: { body: circle(4.8), lines: rays(8, 8, 10.8) },
  swarm: { solid: polygon(4, 3) + around(8, (t) => `${through([11.3, t - 0.035], [5.5, t], [11.3, t + 0.035])}Z`) },

  horizontal: { solid: SIDEWAYS },
  vertical: { solid: UPRIGHT },
  move: { solid: around(4, (t) => `${through([12, t], [7.2, t + 0.1], [7.2, t - 0.1])}Z`) },
  "pad-cross": { lines: rays(4, 0, 10, 1 / 8) },
  "pad-circle": { lines: circle(8) },
  "pad-square": { lines: polygon(4, 9.8, 1 / 8) },
  "pad-triangle": { lines: polygon(3, 9.5) },
  "stick-ring": { lines: around(4, (t) => arc(10.5, t + 0.03, t + 0.22)) },
  "stick-knob": { body: circle(10.5) },
};
