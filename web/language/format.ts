// Numbers, times and lists that stand alone, written as the page's language writes them.
import { currentLanguage } from "./current.ts";

/** Making an `Intl` formatter costs far more than using one, and the HUD uses several on every frame. */
export function perLanguage<Formatter>(make: (tag: string) => Formatter): () => Formatter {
  let made: { tag: string; formatter: Formatter } | undefined;
  return () => {
    const { tag } = currentLanguage();
    if (made?.tag !== tag) made = { tag, formatter: make(tag) };
    return made.formatter;
  };
}

function numberFormat(options: Intl.NumberFormatOptions): (value: number) => string {
  const formatter = perLanguage((tag) => new Intl.NumberFormat(tag, options));
  // Adding zero turns -0 into 0, which has no sign to show.
  return (value) => formatter().format(value + 0);
}

/** `12,345`. */
export const count = numberFormat({ maximumFractionDigits: 0 });
/** `1.25`. */
export const decimal = numberFormat({ maximumFractionDigits: 2 });
/** `80%`, from 0.8. */
export const percent = numberFormat({ style: "percent" });

const FIXED = [0, 1, 2].map((digits) => numberFormat({ minimumFractionDigits: digits, maximumFractionDigits: digits }));

/** `0.30`, with none, one or two decimals. */
export const fixed = (value: number, decimals: number): string => (FIXED[decimals] ?? decimal)(value);

const finePercent = numberFormat({ style: "percent", maximumFractionDigits: 1 });

/** A stat's value, in the `format` that the bible gives the stat. */
export function statValue(value: number, format: string | undefined): string {
  return format === "percent" ? finePercent(value) : decimal(value);
}

const twoDigits = numberFormat({ minimumIntegerDigits: 2 });

/** `7:05`. */
export function clock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${count(Math.floor(whole / 60))}:${twoDigits(whole % 60)}`;
}

const dateTimeFormat = perLanguage(
  (tag) => new Intl.DateTimeFormat(tag, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" }),
);

/** `Mar 7, 9:05 PM`, in local time. The typeface lacks the narrow space that some browsers put in it. */
export function dateTime(timeMs: number): string {
  return dateTimeFormat()
    .format(timeMs)
    .replace(/\u202f/g, "\u00a0");
}

const listFormat = perLanguage((tag) => new Intl.ListFormat(tag, { type: "unit", style: "short" }));

/** `Fire, Cold, Void`. */
export const list = (items: readonly string[]): string => listFormat().format(items);

/** For a name from the bible that is shown as a heading. */
export const upper = (name: string): string => name.toLocaleUpperCase(currentLanguage().tag);
