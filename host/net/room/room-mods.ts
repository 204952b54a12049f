/** The packed mods of a room. Its opener sends them before anyone else is let in, and then they never change. */
export class RoomMods {
  text = "";
  /** Unknown until the opener has said hello. */
  private letters: number | undefined;

  get isWhole(): boolean {
    return this.text.length === this.letters;
  }

  /** Also when the opener comes back halfway, and starts again. */
  expect(letters: number): void {
    this.letters = letters;
    this.text = "";
  }

  /** False for more than was announced. */
  add(piece: string): boolean {
    if (this.text.length + piece.length > (this.letters ?? 0)) return false;
    this.text += piece;
    return true;
  }
}
