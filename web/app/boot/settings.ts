import { remapOf } from "../../ui/game/bindings.ts";
import { detectTv, wantsStill } from "../platform/system.ts";
import type { Game } from "./assemble.ts";

/** Hands the player's settings to each service, now and whenever they change. */
export function followSettings({ app, ui }: Game): void {
  const { address, storage, input, stage, audio, currentRun } = app;
  let inDemo = false;
  const apply = (): void => {
    const { settings } = storage;
    const tv = address.tv || (settings.tvMode === "auto" ? detectTv() : settings.tvMode === "on");
    const reducedMotion = wantsStill(settings);
    ui.configure({ tv, reducedMotion, textScale: settings.textScale });
    const { rumble, keyLabels, padLayouts } = settings;
    input.configure({ tv, remap: remapOf(settings), rumble, keyLabels, padLayouts });
    const calm = inDemo && { damageNumbers: false, shake: 0 };
    stage.configure({ ...settings, ...calm, reducedMotion, effectOpacity: settings.ownEffectOpacity });
    audio.setVolumes({ master: settings.masterVolume, music: settings.musicVolume, effects: settings.effectsVolume });
  };
  storage.onChange(apply);
  // Behind the title's words, numbers and shake would only be noise.
  currentRun.onState(({ source }) => {
    if (inDemo === (source.kind === "demo")) return;
    inDemo = !inDemo;
    apply();
  });
  apply();
}
