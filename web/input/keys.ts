// A keyboard, and a TV remote, which arrives as one.
import { controlsOfKey } from "./bindings.ts";
import { type Control, type Device, type Direction, isDirection, LOCAL_DEVICE, type Point } from "./intents.ts";
import { KeyLabels } from "./key-labels.ts";
import { emitPress, REMOTE, type Sink } from "./sink.ts";
import { fromDirections } from "./steering.ts";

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

/** A TV that sends Back as a key may go back through history too, within this long. */
const BACK_ECHO_S = 0.3;
/** Some remotes repeat without saying so. After this long a silence, a key that never came up is fresh again. */
const UNMARKED_REPEAT_S = 0.7;
const MIN_REPEAT_GAP_S = 0.09;
/** Many remotes report a key up at once, however long it is held, so a tap steers for this long. */
const REMOTE_NUDGE_S = 0.3;

interface Held {
  readonly controls: readonly Control[];
  /** Whether the browser is kept from acting on it. */
  readonly kept: boolean;
  heardS: number;
  steppedS: number;
}

const nameOf = ({ code, keyCode }: Key): string => code || SHARED_CODES[keyCode] || String(keyCode);

const isShared = (name: string): boolean => Object.values(SHARED_CODES).includes(name);

function remoteControls({ keyCode }: Key): readonly Control[] | undefined {
  if (BACK_CODES.includes(keyCode)) return REMOTE.back;
  return PLAY_PAUSE_CODES.includes(keyCode) ? REMOTE.playPause : undefined;
}

export class Keys {
  readonly labels = new KeyLabels();
  private readonly held = new Map<string, Held>();
  /** Its time runs from the first frame that reads it, or a slow frame would lose the tap. */
  private nudge: { readonly direction: Direction; fromS?: number } | undefined;
  private backS = -Infinity;
  /** What the last telling key said. Until there is one, TV mode decides. */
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
      else this.held.set(name, { controls, kept: controls.length > 0, heardS: nowS, steppedS: Infinity });
      return held?.kept ?? controls.length > 0;
    }
    if (controls === REMOTE.back) this.backS = nowS;
    const backsOut = name === "Escape" || controls === REMOTE.ok || remoteControls(key) !== undefined;
    const captured = this.sink.captures(backsOut ? undefined : { key: name });
    const meant = !captured && this.press(controls);
    // Where they mean nothing, Tab moves on out of the page and Back leaves it.
    const kept = captured || (name === "Tab" || controls === REMOTE.back ? meant : controls.length > 0);
    this.held.set(name, { controls: captured ? [] : controls, kept, heardS: nowS, steppedS: nowS });
    return kept;
  }

  wentBackJustNow(nowS: number): boolean {
    return nowS - this.backS < BACK_ECHO_S;
  }

  up(key: Key): void {
    this.held.delete(nameOf(key));
  }

  /** What is held now repeats no more, and no tap made so far steers. */
  stopRepeating(): void {
    this.nudge = undefined;
    for (const key of this.held.values()) key.steppedS = Infinity;
  }

  release(): void {
    this.stopRepeating();
    this.held.clear();
  }

  private identify(key: Key, name: string): readonly Control[] {
    const remote = remoteControls(key);
    const controls = controlsOfKey(this.sink.remap, name);
    // On a TV, arrows and OK may be all that the player has, whatever was pressed before.
    if (isShared(name) && this.sink.tv) this.known = undefined;
    else if (remote || (isShared(name) && key.code === "")) this.known = "remote";
    else if (!isShared(name) && key.code !== "" && controls.length > 0) this.known = "keyboard";
    return remote ?? (name === "Enter" && this.device.kind === "remote" ? REMOTE.ok : controls);
  }

  private press(controls: readonly Control[]): boolean {
    const { device } = this;
    const directions = controls.filter(isDirection);
    for (const direction of directions) {
      if (device.kind === "remote") this.nudge = { direction };
      this.sink.emit({ type: "navigate", device, direction, repeat: false });
    }
    return emitPress(this.sink, device, controls) || directions.length > 0;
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
