import type { WorldContent, WorldEvent } from "../render/types.ts";
import { Conductor } from "./conductor.ts";
import { Cues } from "./cues.ts";
import { Mixer } from "./mixer.ts";
import { UI_SOUNDS } from "./sounds.ts";
import type { AudioService, AudioState, Mood, UiSound, Volumes } from "./types.ts";
import { Rank } from "./voices.ts";

function openContext(): AudioContext {
  const { AudioContext: Standard, webkitAudioContext: Prefixed } = globalThis as Partial<
    Record<"AudioContext" | "webkitAudioContext", typeof AudioContext>
  >;
  const Context = Standard ?? Prefixed;
  if (!Context) throw new Error("This browser has no Web Audio.");
  return new Context();
}

/** A browser refuses these while it keeps sound locked, and the next press tries again. */
const ignoreRefusal = (): void => undefined;

class WebAudio implements AudioService {
  /** Opened on the first press, because browsers complain about a context made before one. */
  private output: { readonly context: AudioContext; readonly mixer: Mixer } | undefined;
  private unavailable = false;
  private suspended = false;
  private volumes: Volumes = { master: 1, effects: 1, music: 1 };
  private cues: Cues | undefined;
  private readonly conductor = new Conductor();

  constructor(private readonly open: () => AudioContext) {}

  get state(): AudioState {
    if (this.unavailable) return "unavailable";
    if (this.suspended) return "suspended";
    return this.output?.context.state === "running" ? "running" : "locked";
  }

  setContent(content: WorldContent): void {
    this.cues = new Cues(content);
  }

  unlock(): void {
    if (this.state !== "locked") return;
    try {
      const context = this.output?.context ?? this.open();
      this.output ??= { context, mixer: new Mixer(context) };
    } catch {
      // The game is whole without sound, and `state` tells the page.
      this.unavailable = true;
      return;
    }
    this.output.mixer.setVolumes(this.volumes);
    this.output.context.resume().catch(ignoreRefusal);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.output?.mixer.setVolumes(volumes);
  }

  playUi(sound: UiSound): void {
    this.audible("effects")?.mixer.play({ sound: UI_SOUNDS[sound], rank: Rank.Vital });
  }

  playEvents(events: readonly WorldEvent[], listenerX: number): void {
    const output = this.audible("effects");
    if (!output || !this.cues) return;
    for (const cue of this.cues.from(events, listenerX, output.context.currentTime)) output.mixer.play(cue);
  }

  update(mood: Mood): void {
    const output = this.audible("music");
    if (!output) return;
    const { context, mixer } = output;
    mixer.muffle(mood.scene === "held");
    this.conductor.advance(context.currentTime, mood, (sound, atS) => mixer.play({ sound, rank: Rank.Music }, atS));
  }

  suspend(): void {
    this.suspended = true;
    this.output?.context.suspend().catch(ignoreRefusal);
  }

  resume(): void {
    this.suspended = false;
    this.output?.context.resume().catch(ignoreRefusal);
  }

  dispose(): void {
    this.output?.context.close().catch(ignoreRefusal);
    this.output = undefined;
    this.unavailable = true;
  }

  /** Nothing is synthesised for a bus that no one can hear. */
  private audible(bus: "effects" | "music"): WebAudio["output"] {
    return this.state === "running" && this.volumes.master * this.volumes[bus] > 0 ? this.output : undefined;
  }
}

export function createAudio(open: () => AudioContext = openContext): AudioService {
  return new WebAudio(open);
}
