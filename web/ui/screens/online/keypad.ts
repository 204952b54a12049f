import { CODE_DIGITS } from "../../../../host/net/code.ts";
import { page, wantsBack } from "../../kit/index.ts";
import { ONLINE_MENU } from "../../../messages/online-menu.ts";
import type { Environment, Screen, ScreenEvent } from "../../screen.ts";
import { button, column, grid, pressable, row, scroll, text, type Widget } from "../../widgets.ts";

const DIGIT_PREFIX = "digit:";

export type KeypadOutcome = { readonly code: string } | "back";

/** Takes a room's code, and gives it as soon as it is whole. */
export class KeypadScreen implements Screen<KeypadOutcome> {
  readonly name = ONLINE_MENU.keypadName();
  private digits = "";
  private given = false;

  /** Also for digits from a keyboard, a remote's number keys or the clipboard. After a whole code they start afresh. */
  type(digits: string): void {
    const kept = this.given || digits.length === CODE_DIGITS ? "" : this.digits;
    this.digits = (kept + digits).slice(0, CODE_DIGITS);
    this.given = false;
  }

  erase(): void {
    this.digits = this.digits.slice(0, -1);
    this.given = false;
  }

  view(env: Environment): Widget {
    const flat = env.size === "short";
    const key = (digit: string): Widget =>
      pressable(
        DIGIT_PREFIX + digit,
        { justify: "center", autofocus: digit === "5", pad: [flat ? 6 : 10, 0] },
        text(digit, { style: "heading" }),
      );
    const clear = button("clear", "", { icon: "close", name: ONLINE_MENU.clear() });
    const erase = button("erase", "", { icon: "back", name: ONLINE_MENU.erase() });
    const keys = [...[..."123456789"].map(key), clear, key("0"), erase];
    return page(
      env,
      { title: ONLINE_MENU.keypadTitle(), maxWidth: 860 },
      scroll(
        { id: "entry", grow: 1, gap: flat ? 10 : 18, justify: "center", align: "center" },
        !flat && text(ONLINE_MENU.joinAbout(), { align: "center", tone: "muted" }),
        this.display(env),
        grid({ columns: flat ? 6 : 3, gap: 8, width: flat ? 520 : 300 }, ...keys),
      ),
    );
  }

  handle(event: ScreenEvent): KeypadOutcome | undefined {
    if (wantsBack(event)) return "back";
    if (event.type === "activate") this.press(event.id);
    if (this.given || this.digits.length < CODE_DIGITS) return undefined;
    this.given = true;
    return { code: this.digits };
  }

  private press(id: string): void {
    if (id.startsWith(DIGIT_PREFIX)) return this.type(id.slice(DIGIT_PREFIX.length));
    if (id === "clear") this.digits = "";
    this.erase();
  }

  private display({ size }: Environment): Widget {
    const { digits } = this;
    const cell = (place: number): Widget =>
      column(
        { surface: place === digits.length ? "highlight" : "inset", width: size === "narrow" ? 38 : 52, pad: [8, 0] },
        text(digits[place] ?? "·", { style: "title", align: "center", tone: digits[place] ? "accent" : "muted" }),
      );
    const half = (first: number): Widget =>
      row({ gap: 5 }, ...Array.from({ length: CODE_DIGITS / 2 }, (_, at) => cell(first + at)));
    const name = digits ? ONLINE_MENU.digits({ digits: [...digits].join(" ") }) : ONLINE_MENU.noDigits();
    return row({ gap: 20, role: "status", name, island: true }, half(0), half(CODE_DIGITS / 2));
  }
}
