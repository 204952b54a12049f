// Elements, weapons and aim modes.
import { arc, around, circle, type IconSet, polygon, rays, star, through } from "./drawing.ts";

const SIGHT = circle(7.5) + rays(4, 7.5, 11);

export const ARSENAL: IconSet = {
  fire: {
    body: "M12 2c1 4.5 7 7 7 13a7 7 0 0 1-14 0c0-2.5 1.2-4.2 2.6-5.6.4 1.5 1 2.3 1.9 2.6C9 8 10 4.5 12 2Z",
    solid: "M12 13.5c3.5 3 2.8 6 0 6s-3.5-3 0-6Z",
  },
  cold: { lines: rays(6, 0, 10.5) + around(6, (t) => through([9, t - 0.055], [6, t], [9, t + 0.055])) },
  lightning: { body: "M14 2 5 13.5h6L9.5 22 19 10h-6Z" },
  void: { lines: arc(9.5, 0.06, 0.44) + arc(9.5, 0.56, 0.94) + circle(5.5), solid: polygon(4, 2.6) },
  light: { body: star(4, 10.5, 3.6), lines: rays(4, 7, 9.5, 1 / 8) },
  toxic: {
    body: "M12 2.5c3 4.5 7 8 7 12.5a7 7 0 0 1-14 0c0-4.5 4-8 7-12.5Z",
    solid: circle(1.7, 9.8, 16) + circle(1.2, 14.3, 17.3) + circle(1.2, 13.2, 12.5),
  },

  blaster: { body: "M21 3l-2 7-7 5-3-3 5-7Z", lines: "M8 16l-5 5M5.5 12.5 3 15M11.5 18.5 9 21" },
  orbit: {
    lines: around(3, (t) => arc(8, t + 0.09, t + 0.24)),
    body: around(3, (t) => `${through([11.5, t], [8.4, t + 0.06], [5, t], [8.4, t - 0.05])}Z`),
    solid: circle(2),
  },
  nova: { body: star(8, 7, 4), lines: around(8, (t) => arc(10.5, t + 0.03, t + 0.095)) },
  tesla: {
    lines: "M6 16.5l2-7 4.5 4.5L16 7M12.5 14l2 3.5 3-1",
    body: circle(2.7, 5, 19) + circle(2.7, 17.8, 4.8),
    solid: circle(2, 20, 17.5),
  },
  lance: { body: "M7.5 13.5 22 2 10.5 16.5Z" + circle(3.2, 6, 18), lines: "M9 6.5l2 1.5M17.5 15 16 13" },
  seeker: {
    body: "M21 3c0 4-1 6.5-7 11.5L9.5 10C14.5 4 17 3 21 3ZM9.5 10 6 9.5 9 6.5h3.5M14 14.5l.5 3.5 3-3v-3.5",
    lines: "M9.5 14.5C6 18 9 20 3 21",
  },
  glaive: {
    body: `M${around(3, (t) => `L${through([4.2, t - 0.1], [9, t - 0.04], [11.2, t + 0.1], [6.2, t + 0.07]).slice(1)}`).slice(1)}Z`,
    solid: circle(1.7),
  },
  well: {
    lines: "M12 12a1.7 1.7 0 0 1 3.4 0 4 4 0 0 1-8 0 6.2 6.2 0 0 1 12.4 0 8.4 8.4 0 0 1-16.8 0A9.5 9.5 0 0 1 9 3",
  },
  wake: {
    body: circle(4.3, 6.8, 17.2) + circle(2.5, 13, 11.5),
    solid: "M22 2l-2.5 8-1.8-3.7L14 4.5Z" + circle(1.2, 14, 19) + circle(1.2, 5.5, 9),
  },
  mines: { body: circle(6.3), lines: rays(8, 6.3, 10.3), solid: circle(2.2) },
  comet: { body: circle(5, 8, 16), lines: "M5 12 15 3M12 19l9-10M12.5 11.5 21 3" },
  sentry: { body: "M4 21l3-5h10l3 5ZM7.5 16v-2a4.5 4.5 0 0 1 9 0v2", lines: "M13 9.5l5-6 2.5 2-4.5 6" },

  nearest: { lines: SIGHT, solid: circle(2.5) },
  strongest: { lines: SIGHT, solid: "M8 15.5v-6l2.2 2.2L12 8l1.8 3.7L16 9.5v6Z" },
  crowd: { lines: SIGHT, solid: circle(1.8, 12, 9) + circle(1.8, 9.3, 13.8) + circle(1.8, 14.7, 13.8) },
  forward: { lines: "M5 5l7 7-7 7M13 5l7 7-7 7" },
};
