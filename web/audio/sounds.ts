// Every effect. What is heard many times a second is short and soft; tunes are in A minor, like the music.
import { arpeggio, noise, saw, sine, square, triangle, type Sound } from "./tone.ts";

export type UiSound = "ui_nav" | "ui_confirm" | "ui_back" | "ui_deny" | "ui_pick" | "ui_buy" | "ui_win" | "ui_lose";

export const UI_SOUNDS: Readonly<Record<UiSound, Sound>> = {
  ui_nav: [triangle(880, 990, 0.07, 0.2)],
  ui_confirm: arpeggio(triangle, [7, 12], 0.055, 0.16, 0.24),
  ui_back: arpeggio(triangle, [3, -2], 0.055, 0.13, 0.22),
  ui_deny: arpeggio(square, [-17, -18], 0.09, 0.11, 0.1),
  ui_pick: [...arpeggio(triangle, [0, 7, 15], 0.045, 0.35, 0.22), noise(2500, 8000, 0.22, 0.1)],
  ui_buy: arpeggio(sine, [19, 24, 31], 0.06, 0.35, 0.2),
  ui_win: [
    ...arpeggio(triangle, [0, 4, 7, 12, 16, 19], 0.12, 1.3, 0.2),
    saw(110, 110, 2.2, 0.18, { cutoffHz: [1800, 200] }),
  ],
  ui_lose: [...arpeggio(triangle, [0, -4, -9, -12], 0.24, 1.1, 0.22), saw(110, 52, 2, 0.18, { cutoffHz: [900, 90] })],
};

export type WeaponSounds = readonly [plain: Sound, evolved: Sound];

export const FALLBACK_WEAPON: WeaponSounds = [
  [triangle(700, 260, 0.12, 0.14)],
  [triangle(520, 190, 0.18, 0.14), sine(1560, 780, 0.14, 0.06)],
];

/** By the weapon's `icon`. */
export const WEAPON_SOUNDS: Readonly<Record<string, WeaponSounds>> = {
  blaster: [
    [square(1250, 320, 0.1, 0.07, { cutoffHz: [4500, 900] })],
    [triangle(1760, 660, 0.16, 0.11), sine(2637, 3520, 0.14, 0.04, { delayS: 0.03 })],
  ],
  orbit: [
    [noise(900, 4200, 0.35, 0.16, { attackS: 0.12 }), sine(1319, 1319, 0.4, 0.05)],
    [noise(4200, 500, 0.55, 0.16, { attackS: 0.06 }), triangle(330, 660, 0.5, 0.1)],
  ],
  nova: [
    [sine(170, 50, 0.35, 0.34), noise(1400, 300, 0.3, 0.2)],
    [sine(130, 36, 0.6, 0.4), noise(500, 2600, 0.7, 0.24, { attackS: 0.1 })],
  ],
  tesla: [
    [saw(95, 140, 0.15, 0.1), noise(5200, 3000, 0.11, 0.2)],
    [saw(62, 210, 0.26, 0.13), noise(6000, 600, 0.28, 0.26)],
  ],
  lance: [
    [saw(440, 415, 0.42, 0.09, { cutoffHz: [6000, 700] }), sine(1760, 880, 0.2, 0.08)],
    [saw(220, 330, 0.9, 0.09, { attackS: 0.15, cutoffHz: [600, 5000] }), sine(1319, 1319, 0.9, 0.06, { attackS: 0.2 })],
  ],
  seeker: [
    [noise(500, 2600, 0.3, 0.2, { attackS: 0.04 })],
    [noise(380, 3400, 0.36, 0.2, { attackS: 0.03 }), saw(180, 720, 0.26, 0.07, { cutoffHz: [700, 2600] })],
  ],
  glaive: [
    [triangle(280, 760, 0.26, 0.15, { attackS: 0.05 }), noise(1800, 3600, 0.16, 0.08)],
    [saw(150, 390, 0.45, 0.1, { attackS: 0.05, cutoffHz: [2600, 600] }), triangle(780, 196, 0.4, 0.1)],
  ],
  well: [
    [sine(260, 55, 0.7, 0.28, { attackS: 0.12 })],
    [sine(200, 33, 1.1, 0.32, { attackS: 0.2 }), noise(2600, 160, 0.9, 0.14, { attackS: 0.3 })],
  ],
  wake: [
    [noise(700, 420, 0.25, 0.08, { attackS: 0.06 })],
    [noise(480, 900, 0.3, 0.08, { attackS: 0.08 }), sine(150, 330, 0.1, 0.07)],
  ],
  mines: [
    [square(330, 330, 0.05, 0.05), sine(990, 990, 0.07, 0.07, { delayS: 0.07 })],
    [sine(240, 620, 0.08, 0.14), sine(360, 930, 0.08, 0.11, { delayS: 0.08 })],
  ],
  comet: [
    [sine(2400, 700, 0.55, 0.07, { attackS: 0.15 })],
    [sine(3300, 900, 0.6, 0.06, { attackS: 0.1 }), noise(7500, 2400, 0.6, 0.12, { attackS: 0.25 })],
  ],
  sentry: [
    [square(620, 930, 0.06, 0.05, { cutoffHz: [3000, 2000] })],
    [square(930, 1400, 0.07, 0.05, { cutoffHz: [4000, 2500] }), saw(117, 117, 0.09, 0.06)],
  ],
};

export const FALLBACK_ELEMENT: Sound = [triangle(660, 990, 0.2, 0.1)];

/** By the element's id. A reaction sounds as its two elements together. */
export const ELEMENT_SOUNDS: Readonly<Record<string, Sound>> = {
  fire: [noise(900, 260, 0.3, 0.22)],
  cold: [sine(2637, 2637, 0.32, 0.07)],
  lightning: [saw(1500, 190, 0.13, 0.07)],
  void: [sine(90, 330, 0.28, 0.2, { attackS: 0.1 })],
  light: [triangle(1319, 1760, 0.24, 0.08)],
  toxic: [sine(620, 170, 0.14, 0.14)],
};

export const GEM_SOUND: Sound = [sine(880, 892, 0.11, 0.1)];

/** By the pickup's id; the others sound like a gem. */
export const PICKUP_SOUNDS: Readonly<Record<string, Sound>> = {
  gold: arpeggio(square, [19, 24], 0.05, 0.14, 0.05),
  repair: arpeggio(sine, [3, 7, 10], 0.07, 0.35, 0.18),
  magnet: [triangle(220, 1760, 0.55, 0.18, { attackS: 0.15 })],
};

export const SOUNDS = {
  hit: [noise(3200, 1800, 0.035, 0.09)],
  critical: [triangle(2100, 1400, 0.06, 0.08)],
  kill: [noise(1700, 380, 0.13, 0.22), triangle(330, 82, 0.11, 0.16)],
  eliteKill: [noise(1600, 120, 0.6, 0.5), sine(150, 40, 0.5, 0.42)],
  bossKill: [
    noise(2400, 60, 2.2, 0.7),
    sine(120, 27, 1.8, 0.55),
    ...arpeggio(triangle, [0, 7, 12, 19], 0.13, 1.2, 0.16, 0.5),
  ],
  burst: [noise(620, 130, 0.24, 0.26)],
  arc: [noise(6500, 4200, 0.05, 0.1)],
  hurt: [saw(190, 58, 0.26, 0.34, { cutoffHz: [2400, 300] }), noise(1100, 300, 0.18, 0.42)],
  absorbed: [triangle(1175, 587, 0.22, 0.22), noise(5000, 2500, 0.1, 0.14)],
  down: [saw(330, 33, 1.3, 0.32, { cutoffHz: [3000, 120] }), noise(1800, 80, 1.2, 0.6)],
  revived: arpeggio(triangle, [-5, 0, 7, 12], 0.08, 0.5, 0.2),
  levelUp: arpeggio(triangle, [0, 7, 12, 19], 0.06, 0.45, 0.2),
  evolve: [
    noise(400, 7000, 0.42, 0.34, { attackS: 0.33 }),
    sine(140, 40, 0.9, 0.5, { delayS: 0.35 }),
    saw(220, 220, 1.6, 0.14, { delayS: 0.35, cutoffHz: [5000, 400] }),
    ...arpeggio(triangle, [0, 7, 12, 16, 24], 0.07, 1.2, 0.16, 0.35),
  ],
  enemyAttack: [saw(250, 470, 0.12, 0.08, { cutoffHz: [1800, 900] })],
  bossAttack: [saw(82, 165, 0.4, 0.24, { cutoffHz: [1600, 300] }), noise(400, 1400, 0.3, 0.2)],
  enemyBlast: [noise(480, 90, 0.4, 0.4), sine(110, 44, 0.3, 0.26)],
  enemyAid: [sine(494, 740, 0.3, 0.06, { attackS: 0.1 })],
  bossArrives: [0, 0.7].flatMap((delayS) =>
    [55, 82.4].map((hz) => saw(hz * 1.06, hz, 1, 0.28, { delayS, attackS: 0.12, cutoffHz: [1900, 240] })),
  ),
  bossPhase: [saw(58, 117, 0.9, 0.3, { cutoffHz: [300, 2600] }), noise(300, 2400, 0.8, 0.3, { attackS: 0.3 })],
  surge: [0, 0.24].map((delayS) => square(330, 440, 0.22, 0.1, { delayS, attackS: 0.03, cutoffHz: [1800, 1200] })),
  stageBegins: [noise(300, 5000, 0.9, 0.2, { attackS: 0.45 }), sine(110, 440, 0.9, 0.14, { attackS: 0.4 })],
  bomb: [noise(3000, 60, 1.3, 0.7), sine(140, 30, 1, 0.55)],
  ready: arpeggio(sine, [12, 19], 0.09, 0.16, 0.14),
} satisfies Record<string, Sound>;
