// What is printed on the keys. A key is bound by its place, which `KeyboardEvent.code` names after a US keyboard.

/** The keys whose print depends on the layout. The digits are left out: every layout has them there. */
const VARIES = /^(Key[A-Z]|Intl\w+|Backquote|Minus|Equal|Bracket\w+|Backslash|Semicolon|Quote|Comma|Period|Slash)$/;
/** What the typeface has. A keyboard for another script has the US letters beside its own. */
const LATIN = /^[!-~¡-ÿ]$/;

const AZERTY: Readonly<Record<string, string>> = { KeyQ: "A", KeyW: "Z", KeyA: "Q", KeyZ: "W", Semicolon: "M" };

export class KeyLabels {
  /** From the save: the keys that the player has bound, as they were then. */
  stored: Readonly<Record<string, string>> = {};
  private readonly learnt = new Map<string, string>();

  /** Nothing for a key that has only its US name. */
  of(code: string): string | undefined {
    const known = this.learnt.get(code) ?? this.stored[code];
    return known ?? (this.isAzerty ? AZERTY[code] : undefined);
  }

  /** @param typed What the key types by itself. */
  learn(code: string, typed: string): void {
    if (!VARIES.test(code) || !LATIN.test(typed)) return;
    this.learnt.set(code, LATIN.test(typed.toUpperCase()) ? typed.toUpperCase() : typed);
  }

  /** Only Chromium tells the whole layout. Elsewhere, one of these letters gives away the others. */
  private get isAzerty(): boolean {
    return ["KeyQ", "KeyW", "KeyA"].some((code) => (this.learnt.get(code) ?? this.stored[code]) === AZERTY[code]);
  }
}
