// The settings that are a slider, a switch or a choice. Each line knows how it is drawn and what its event changes.
import { MIN_OWN_EFFECT_OPACITY, QUALITIES, type Settings } from "../../../../host/career/settings.ts";
import { TEXT_SCALES, TV_MODES } from "../../../../host/career/settings.ts";
import { findLanguage } from "../../../../host/text/languages.ts";
import { percent } from "../../../language/format.ts";
import { COMMON } from "../../../messages/common.ts";
import { offeredLanguages } from "../../../language/offered.ts";
import { SETTINGS } from "../../../messages/settings.ts";
import type { ScreenEvent } from "../../screen.ts";
import { choice, slider, toggle, type Widget } from "../../widgets.ts";

type Words = () => string;

export interface Line {
  readonly id: keyof Settings;
  readonly help: Words;
  view(settings: Settings): Widget;
  change(event: ScreenEvent): Partial<Settings> | undefined;
}

type KeysOf<Value> = { [Key in keyof Settings]: Value extends Settings[Key] ? Key : never }[keyof Settings];

const SKIP_WINDOWS_S = [null, 0.5, 1, 1.5, 2, 3, 5];

const wordFor = (value: Settings["quality" | "tvMode"]): string => SETTINGS[value]();

function share(id: Exclude<KeysOf<number>, "skipConfirmS">, label: Words, help: Words, min = 0): Line {
  return {
    id,
    help,
    view: (settings) =>
      slider({ id, label: label(), value: settings[id], min, max: 1, step: 0.1, valueText: percent(settings[id]) }),
    change: (event) => (event.type === "slide" ? { [id]: Math.round(event.value * 100) / 100 } : undefined),
  };
}

export function onOff(id: KeysOf<boolean>, label: Words, help: Words): Line {
  return {
    id,
    help,
    view: (settings) => toggle({ id, label: label(), on: settings[id] }),
    change: (event) => (event.type === "toggle" ? { [id]: event.on } : undefined),
  };
}

function oneOf<Key extends keyof Settings>(
  id: Key,
  [label, help]: [label: Words, help: Words],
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
      return choice({ id, label: label(), options, value: JSON.stringify(settings[id]) });
    },
    change: (event) => (event.type === "choose" ? { [id]: JSON.parse(event.value) as unknown } : undefined),
  };
}

const LANGUAGE: Line = {
  id: "language",
  help: SETTINGS.languageHelp,
  view({ language }) {
    const options = [
      { value: "auto", label: SETTINGS.auto() },
      ...offeredLanguages().map(({ tag, name }) => ({ value: tag, label: name })),
    ];
    return choice({
      id: "language",
      label: SETTINGS.language(),
      options,
      value: findLanguage(language, offeredLanguages())?.tag ?? "auto",
    });
  },
  change: (event) => (event.type === "choose" ? { language: event.value } : undefined),
};

export const SOUND: readonly Line[] = [
  share("masterVolume", SETTINGS.masterVolume, SETTINGS.masterVolumeHelp),
  share("musicVolume", SETTINGS.music, SETTINGS.musicHelp),
  share("effectsVolume", SETTINGS.effects, SETTINGS.effectsHelp),
];

export const DISPLAY: readonly Line[] = [
  oneOf("quality", [SETTINGS.quality, SETTINGS.qualityHelp], QUALITIES, wordFor),
  oneOf("tvMode", [SETTINGS.tvMode, SETTINGS.tvModeHelp], TV_MODES, wordFor),
  share("ownEffectOpacity", SETTINGS.ownEffects, SETTINGS.ownEffectsHelp, MIN_OWN_EFFECT_OPACITY),
  onOff("damageNumbers", SETTINGS.damageNumbers, SETTINGS.damageNumbersHelp),
  onOff("glassUi", SETTINGS.glass, SETTINGS.glassHelp),
];

export const COMFORT: readonly Line[] = [
  LANGUAGE,
  oneOf("textScale", [SETTINGS.textSize, SETTINGS.textSizeHelp], TEXT_SCALES, percent),
  share("shake", SETTINGS.shake, SETTINGS.shakeHelp),
  onOff("reducedFlashing", SETTINGS.flashing, SETTINGS.flashingHelp),
  onOff("reducedMotion", SETTINGS.motion, SETTINGS.motionHelp),
  oneOf("skipConfirmS", [SETTINGS.skipWindow, SETTINGS.skipWindowHelp], SKIP_WINDOWS_S, (seconds) =>
    seconds === null ? SETTINGS.default() : COMMON.seconds({ seconds }),
  ),
];

export const RUMBLE = onOff("rumble", SETTINGS.rumble, SETTINGS.rumbleHelp);
