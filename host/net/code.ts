// Room codes are digits, because every device has a way to enter those and they are easy to say aloud.
export const CODE_DIGITS = 8;

/** The code in what a player typed or pasted, such as `4821 0937` or a link. */
export function readCode(text: string): string | undefined {
  const digits = (/[?&]room=([^&#]*)/.exec(text)?.[1] ?? text).replace(/[\s-]/g, "");
  return digits.length === CODE_DIGITS && /^\d+$/.test(digits) ? digits : undefined;
}

/** `4821 0937`. */
export function spokenCode(code: string): string {
  return `${code.slice(0, CODE_DIGITS / 2)} ${code.slice(CODE_DIGITS / 2)}`;
}
