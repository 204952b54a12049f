// `shardwake/element`. It imports only types, so that it also works as one file with no bundler.
import type { Setup } from "../../host/run/api.ts";
import type { EndDetail, ErrorDetail, GameMessage, LevelUpDetail, Request } from "./messages.ts";

export type { EndDetail, ErrorDetail, GameMessage, LevelUpDetail, PageMessage } from "./messages.ts";

const TAG = "shardwake-game";
/** Each becomes the parameter of the same name in the game's address. */
const PRESETS = ["seed", "mode", "ruleset", "map", "depth", "lang"];
const STYLE = `
  :host { display: block; position: relative; aspect-ratio: 16 / 9; background: #04050d; }
  :host([hidden]) { display: none; }
  iframe { position: absolute; top: 0; left: 0; width: 100%; height: 100%; border: 0; }`;

/** A server that renders the page imports this too, and has no elements. */
const hasDom = typeof HTMLElement !== "undefined";
const Base = hasDom ? HTMLElement : (Object as unknown as typeof HTMLElement);
/** As a site's `element.js`, it holds that site's game unless it is told of another. */
const ownAddress = hasDom ? (document.currentScript as HTMLScriptElement | null)?.src : undefined;

export interface ShardwakeGameEventMap extends Omit<HTMLElementEventMap, "error"> {
  ready: CustomEvent<object>;
  levelup: CustomEvent<LevelUpDetail>;
  end: CustomEvent<EndDetail>;
  error: CustomEvent<ErrorDetail>;
}

type Listen = (<Type extends keyof ShardwakeGameEventMap>(
  type: Type,
  listener: (event: ShardwakeGameEventMap[Type]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement["addEventListener"];

interface Call {
  readonly request: Request;
  sent: boolean;
  resolve(): void;
  reject(error: Error): void;
}

const errorOf = ({ code, message }: ErrorDetail): Error => Object.assign(new Error(message), { code });

const RELOADED: ErrorDetail = { code: "CANCELLED", message: "The game was removed or reloaded before it answered." };
const NO_SOURCE: ErrorDetail = {
  code: "BAD_ARGUMENT",
  message: `<${TAG}> needs a src: the http or https address of the game.`,
};

/** The game in a frame that fills the element's box. A call waits until the game is ready. */
export class ShardwakeGame extends Base {
  static readonly observedAttributes = ["src", "mod", ...PRESETS];

  declare addEventListener: Listen;
  declare removeEventListener: Listen;

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #calls = new Map<unknown, Call>();
  #lastId = 0;
  #game: { readonly frame: HTMLIFrameElement; readonly address: URL } | undefined;
  #ready = false;
  #failure: ErrorDetail | undefined;

  constructor() {
    super();
    this.#root.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
  }

  /** Flies exactly this setup, in place of whatever is on screen. The attributes fill in what it leaves out. */
  start(setup?: Partial<Setup>): Promise<void> {
    return this.#call({ type: "start", setup });
  }

  pause(): Promise<void> {
    return this.#call({ type: "pause" });
  }

  resume(): Promise<void> {
    return this.#call({ type: "resume" });
  }

  /** Gives the game the keys and the pads. */
  override focus(options?: FocusOptions): void {
    this.#game?.frame.focus(options);
  }

  connectedCallback(): void {
    window.addEventListener("message", this.#hear);
    this.#load();
  }

  disconnectedCallback(): void {
    window.removeEventListener("message", this.#hear);
    this.#unload();
    this.#refuseCalls(RELOADED, () => true);
  }

  /** Several changes in a row load the game once. */
  attributeChangedCallback(): void {
    this.#failure = undefined;
    queueMicrotask(() => this.isConnected && this.#load());
  }

  #address(): URL | undefined {
    const resolve = (path: string): URL => new URL(path, document.baseURI);
    const [src, mod] = [this.getAttribute("src"), this.getAttribute("mod")];
    try {
      const address = src ? resolve(src) : new URL(".", ownAddress);
      for (const name of PRESETS) {
        const value = this.getAttribute(name);
        if (value) address.searchParams.set(name, value);
      }
      if (mod) address.searchParams.set("mod", resolve(mod).href);
      address.searchParams.set("embed", window.origin);
      return /^https?:$/.test(address.protocol) ? address : undefined;
    } catch {
      return undefined;
    }
  }

  /** A new frame each time, because a frame that changes its address adds to the page's history. */
  #load(): void {
    const address = this.#address();
    if (address && address.href === this.#game?.address.href) return this.#sendCalls();
    this.#unload();
    this.#refuseCalls(RELOADED, ({ sent }) => sent);
    // The attribute may be set just after the element is added.
    if (!address) return queueMicrotask(() => void (this.#game || this.#failure || this.#fail(NO_SOURCE)));
    const frame = document.createElement("iframe");
    Object.assign(frame, { title: "Shardwake", allow: "autoplay; fullscreen; gamepad; screen-wake-lock" });
    frame.src = address.href;
    this.#game = { frame: this.#root.appendChild(frame), address };
  }

  #unload(): void {
    if (this.#game) this.#failure = undefined;
    this.#game?.frame.remove();
    this.#game = undefined;
    this.#ready = false;
  }

  #call(request: Request): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(errorOf(this.#failure));
      this.#calls.set(++this.#lastId, { request, resolve, reject, sent: false });
      // After any change of attributes that has just been made, so that it reaches the game that they name.
      queueMicrotask(() => this.#sendCalls());
    });
  }

  #sendCalls(): void {
    for (const [id, call] of this.#calls) {
      if (call.sent || !this.#ready || !this.#game) continue;
      call.sent = true;
      try {
        this.#game.frame.contentWindow?.postMessage({ ...call.request, id }, this.#game.address.origin);
      } catch {
        this.#refuseCalls({ code: "BAD_SETUP", message: "A setup must be plain data." }, (other) => other === call);
      }
    }
  }

  #refuseCalls(error: ErrorDetail, isMeant: (call: Call) => boolean): void {
    for (const [id, call] of this.#calls) {
      if (!isMeant(call)) continue;
      this.#calls.delete(id);
      call.reject(errorOf(error));
    }
  }

  #fail(error: ErrorDetail): void {
    this.#failure = error;
    this.#refuseCalls(error, () => true);
    this.#fire("error", error);
  }

  #fire(type: keyof ShardwakeGameEventMap, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  readonly #hear = ({ source, origin, data }: MessageEvent<GameMessage | null>): void => {
    if (!this.#game || source !== this.#game.frame.contentWindow || origin !== this.#game.address.origin) return;
    if (data?.type === "ready") {
      // A second time, the game has reloaded itself.
      this.#refuseCalls(RELOADED, ({ sent }) => sent);
      this.#ready = true;
      this.#failure = undefined;
      this.#sendCalls();
      this.#fire("ready", {});
    } else if (data?.type === "levelup" || data?.type === "end") {
      const { type, ...detail } = data;
      this.#fire(type, detail);
    } else if (data?.type === "done") {
      this.#calls.get(data.id)?.resolve();
      this.#calls.delete(data.id);
    } else if (data?.type === "error") {
      const [error, call] = [{ code: data.code, message: data.message }, this.#calls.get(data.id)];
      if (call) this.#refuseCalls(error, (other) => other === call);
      else if (error.code === "STOPPED") this.#fail(error);
      else this.#fire("error", error);
    }
  };
}

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: ShardwakeGame;
  }
}

if (hasDom && !customElements.get(TAG)) customElements.define(TAG, ShardwakeGame);
