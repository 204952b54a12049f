// A keyboard, and a TV remote, which arrives as one.
import { controlsOfKey } from "./bindings.ts";
import { type Control, type Device, type Direction, LOCAL_DEVICE, type Point } from "./intents.ts";
import { emitPress, REMOTE, type Sink } from "./sink.ts";
import { fromDirections } from "./steering.ts";
import { isDirection } from "./stepper.ts";

/** The fields of a `KeyboardEvent` that matter. A remote's often has no `code`. */
export interface Key {
  readonly code: string;
  readonly keyCode: number;
  readonly repeat?: boolean;
}

const BACK_CODES = [10009, 461, 4];
const PLAY_PAUSE_CODES = [10252, 415, 19, 179];
/** What a remote shares with a keyboard. */
const SHARED_CODES: Readonly<Record<number, string>> = {
  13: "Enter",
  27: "Escape",
  37: "ArrowLeft",
  38: "ArrowUp",
  39: "ArrowRight",
  40: "ArrowDown",
};

/** Some remotes repeat without saying so. After this long a silence, a key that never came up is fresh again. */
const UNMARKED_REPEAT_S = 0.7;
const MIN_REPEAT_GAP_S = 0.09;
/** Many remotes report a key up at once, however long it is held, so a tap steers for this long. */
const REMOTE_NUDGE_S = 0.3;

interface Held {
  readonly controls: readonly Control[];
  heardS: number;
  steppedS: number;
}

const nameOf = ({ code, keyCode }: Key): string => code || SHARED_CODES[keyCode] || String(keyCode);

function remoteControls({ keyCode }: Key): readonly Control[] | undefined {
  if (BACK_CODES.includes(keyCode)) return REMOTE.back;
  return PLAY_PAUSE_CODES.includes(keyCode) ? REMOTE.playPause : undefined;
}

export class Keys {
  private readonly held = new Map<string, Held>();
  /** Its time runs from the first frame that reads it, or a slow frame would lose the tap. */
  private nudge: { readonly direction: Direction; fromS?: number } | undefined;
  /** What the last telling key said. Arrows and OK tell nothing, so until then TV mode decides. */
  private known: "keyboard" | "remote" | undefined;

  constructor(private readonly sink: Sink) {}

  get device(): Device {
    return { id: LOCAL_DEVICE, kind: this.known ?? (this.sink.tv ? "remote" : "keyboard") };
  }

  steering(nowS: number): Point {
    const controls = [...this.held.values()].flatMap((key) => key.controls).filter(isDirection);
    const { nudge } = this;
    const isNudging = nudge && nowS < (nudge.fromS ??= nowS) + REMOTE_NUDGE_S;
    if (controls.length === 0 && isNudging) controls.push(nudge.direction);
    return fromDirections((direction) => controls.includes(direction));
  }

  /** Returns whether the key is the game's, so that the browser should leave it alone. */
  down(key: Key, nowS: number): boolean {
    const name = nameOf(key);
    const held = this.held.get(name);
    const controls = this.identify(key, name);
    if (key.repeat || (held && nowS - held.heardS < UNMARKED_REPEAT_S)) {
      if (held) this.repeat(held, nowS);
      else this.held.set(name, { controls, heardS: nowS, steppedS: Infinity });
      return controls.length > 0;
    }
    const captured = this.sink.captures(
      this.device.kind === "keyboard" && name !== "Escape" ? { key: name } : undefined,
    );
    this.held.set(name, { controls: captured ? [] : controls, heardS: nowS, steppedS: nowS });
    if (captured) return true;
    const { device } = this;
    for (const direction of controls.filter(isDirection)) {
      if (device.kind === "remote") this.nudge = { direction };
      this.sink.emit({ type: "navigate", device, direction, repeat: false });
    }
    emitPress(this.sink, device, controls);
    return controls.length > 0;
  }

  up(key: Key): void {
    this.held.delete(nameOf(key));
  }

  /** What is held now repeats no more, and no tap made so far steers. */
  hush(): void {
    this.nudge = undefined;
    for (const key of this.held.values()) key.steppedS = Infinity;
  }

  release(): void {
    this.hush();
    this.held.clear();
  }

  private identify(key: Key, name: string): readonly Control[] {
    const remote = remoteControls(key);
    const controls = controlsOfKey(this.sink.remap, name);
    const shared = Object.values(SHARED_CODES).includes(name);
    if (remote || (shared && key.code === "")) this.known = "remote";
    else if (!shared && controls.length > 0) this.known = "keyboard";
    return remote ?? (name === "Enter" && this.device.kind === "remote" ? REMOTE.ok : controls);
  }

  private repeat(held: Held, nowS: number): void {
    held.heardS = nowS;
    if (nowS - held.steppedS < MIN_REPEAT_GAP_S) return;
    held.steppedS = nowS;
    for (const direction of held.controls.filter(isDirection)) {
      this.sink.emit({ type: "navigate", device: this.device, direction, repeat: true });
    }
  }
}
