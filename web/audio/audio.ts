import type { Bible } from "../../host/content/schema.ts";
import type { WorldEvent } from "../render/draw-context.ts";
import { Cues } from "./cues.ts";
import { Mixer, type Volumes } from "./mixer.ts";
import { Conductor } from "./music/conductor.ts";
import type { Mood } from "./music/mood.ts";
import type { UiSound } from "./sounds.ts";
import { Rank } from "./voices.ts";

/** "locked" until the browser lets sound start, which may take a key, click or tap. */
export type AudioState = "unavailable" | "locked" | "running" | "suspended";

/** Every member is safe in every state; what cannot be heard is dropped. */
export interface AudioService {
  readonly state: AudioState;
  /** Call it for each run. The same bible again changes nothing. */
  setContent(bible: Bible): void;
  /** Tries to start sound. Call it on every press of any device; it costs nothing once sound runs. */
  unlock(): void;
  setVolumes(volumes: Volumes): void;
  playUi(sound: UiSound): void;
  /** @param listenerX The camera's x, which places each sound between the speakers. */
  playEvents(events: readonly WorldEvent[], listenerX: number): void;
  /** Keeps the music going. Call it once a frame. */
  update(mood: Mood): void;
  /** For a hidden tab or a suspended shell. */
  suspend(): void;
  resume(): void;
  dispose(): void;
}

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
  private readonly conductor = new Conductor({});

  constructor(private readonly open: () => AudioContext) {}

  get state(): AudioState {
    if (this.unavailable) return "unavailable";
    if (this.suspended) return "suspended";
    return this.output?.context.state === "running" ? "running" : "locked";
  }

  setContent(bible: Bible): void {
    if (bible !== this.cues?.bible) this.cues = new Cues(bible);
    this.conductor.setContent(bible);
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
    if (this.cues) this.audible("effects")?.mixer.play({ sound: this.cues.sounds.ui(sound), rank: Rank.Vital });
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
    this.conductor.advance(context.currentTime, mood, mixer);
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
