// The settings that are a slider, a switch or a choice. Each line knows how it is drawn and what its event changes.
import { MIN_OWN_EFFECT_OPACITY, QUALITIES, type Settings } from "../../../../host/career/settings.ts";
import { TEXT_SCALES, TV_MODES } from "../../../../host/career/settings.ts";
import type { ScreenEvent } from "../../screen.ts";
import { choice, slider, toggle, type Widget } from "../../widgets.ts";

export interface Line {
  readonly id: keyof Settings;
  readonly help: string;
  view(settings: Settings): Widget;
  change(event: ScreenEvent): Partial<Settings> | undefined;
}

type KeysOf<Value> = { [Key in keyof Settings]: Value extends Settings[Key] ? Key : never }[keyof Settings];

const SKIP_WINDOWS_S = [null, 0.5, 1, 1.5, 2, 3, 5];

const percent = (value: number): string => `${Math.round(value * 100)}%`;
const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function share(id: Exclude<KeysOf<number>, "skipConfirmS">, label: string, help: string, min = 0): Line {
  return {
    id,
    help,
    view: (settings) =>
      slider({ id, label, value: settings[id], min, max: 1, step: 0.1, valueText: percent(settings[id]) }),
    change: (event) => (event.type === "slide" ? { [id]: Math.round(event.value * 100) / 100 } : undefined),
  };
}

export function onOff(id: KeysOf<boolean>, label: string, help: string): Line {
  return {
    id,
    help,
    view: (settings) => toggle({ id, label, on: settings[id] }),
    change: (event) => (event.type === "toggle" ? { [id]: event.on } : undefined),
  };
}

function oneOf<Key extends keyof Settings>(
  id: Key,
  [label, help]: [label: string, help: string],
  values: readonly Settings[Key][],
  word: (value: Settings[Key]) => string,
): Line {
  return {
    id,
    help,
    view(settings) {
      // A hand-edited save may hold a value between the usual ones.
      const shown = values.includes(settings[id]) ? values : [...values, settings[id]];
      const options = shown.map((value) => ({ value: JSON.stringify(value), label: word(value) }));
      return choice({ id, label, options, value: JSON.stringify(settings[id]) });
    },
    change: (event) => (event.type === "choose" ? { [id]: JSON.parse(event.value) as unknown } : undefined),
  };
}

export const SOUND: readonly Line[] = [
  share("masterVolume", "Master volume", "Everything that you hear."),
  share("musicVolume", "Music", "It builds as the horde presses."),
  share("effectsVolume", "Effects", "Weapons, hits, pickups and menus."),
];

export const DISPLAY: readonly Line[] = [
  oneOf(
    "quality",
    ["Quality", "Auto lowers the detail when frames are slow. The game plays the same."],
    QUALITIES,
    capitalised,
  ),
  oneOf("tvMode", ["TV mode", "Larger text and wider margins, to be read from a sofa."], TV_MODES, capitalised),
  share("ownEffectOpacity", "Own effects", "Fade your own shots to see the enemy's.", MIN_OWN_EFFECT_OPACITY),
  onOff("damageNumbers", "Damage numbers", "Figures that rise from the enemies you hit."),
  onOff("glassUi", "Glass panels", "Off gives a plain level-up panel, without reroll or skip."),
];

export const COMFORT: readonly Line[] = [
  oneOf("textScale", ["Text size", "For every screen."], TEXT_SCALES, percent),
  share("shake", "Screen shake", "When you are hit, and for bosses."),
  onOff("reducedFlashing", "Reduce flashing", "Softens hit flashes and blasts."),
  onOff("reducedMotion", "Reduce motion", "Stills the menus and the background."),
  oneOf(
    "skipConfirmS",
    ["Skip window", "How long you have for the second press of a skip."],
    SKIP_WINDOWS_S,
    (seconds) => (seconds === null ? "Default" : `${seconds} s`),
  ),
];

export const RUMBLE = onOff("rumble", "Rumble", "Felt in pads that have motors.");
