import { detectTv } from "../../input/tv.ts";
import { remapOf } from "../../ui/kit/bound.ts";
import type { Game } from "./assemble.ts";

/** Hands the player's settings to each service, now and whenever they change. */
export function followSettings({ app, ui }: Game): void {
  const { address, storage, input, stage, audio } = app;
  const systemPrefersStill = window.matchMedia("(prefers-reduced-motion: reduce)").matches;
  const apply = (): void => {
    const { settings } = storage;
    const tv = address.tv || (settings.tvMode === "auto" ? detectTv() : settings.tvMode === "on");
    const reducedMotion = settings.reducedMotion || systemPrefersStill;
    ui.configure({ tv, reducedMotion, textScale: settings.textScale });
    input.configure({ tv, remap: remapOf(settings), rumble: settings.rumble });
    stage.configure({ ...settings, reducedMotion, effectOpacity: settings.ownEffectOpacity });
    audio.setVolumes({ master: settings.masterVolume, music: settings.musicVolume, effects: settings.effectsVolume });
  };
  storage.onChange(apply);
  apply();
}
