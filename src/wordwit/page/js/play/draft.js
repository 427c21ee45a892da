// The guess that is being typed: its letters, any blanks among them, and the tile to type on.

export const BLANK = "_";

/** It never changes: each key gives another. */
export class Draft {
  /** `at` is a tile that the player chose. Without one, typing goes on at the end. */
  constructor(text, length, at = null) {
    Object.assign(this, { text, length, at, letters: [...text] });
  }

  /** The tile that the next letter goes to, or -1. A full row has only its blanks left to fill. */
  get next() {
    const { letters, length } = this;
    return this.at ?? (letters.length < length ? letters.length : letters.indexOf(BLANK));
  }

  get hasBlanks() {
    return this.letters.includes(BLANK);
  }

  get isWhole() {
    return this.letters.length === this.length && !this.hasBlanks;
  }

  /** `key` is a letter of the game, or else a key that edits. Null for any other. */
  after(key, letter) {
    if (letter) return this.#typed(letter);
    if (key === " " || key === BLANK) return this.#typed(BLANK);
    if (key === "Backspace") return this.#erased();
    const here = this.next < 0 ? this.length : this.next;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    return step ? this.on(Math.min(Math.max(here + step, 0), this.length - 1)) : null;
  }

  on(tile) {
    return new Draft(this.text, this.length, tile === this.letters.length ? null : tile);
  }

  #typed(letter) {
    if (this.next < 0) return this;
    const letters = [...this.letters];
    while (letters.length < this.next) letters.push(BLANK);
    letters[this.next] = letter;
    // From a chosen tile it goes on to the blanks that follow.
    const blank = this.at === null ? -1 : letters.indexOf(BLANK, this.at + 1);
    return new Draft(letters.join(""), this.length, blank < 0 ? null : blank);
  }

  #erased() {
    const { letters, at, length } = this;
    if (at === null) return new Draft(letters.slice(0, -1).join(""), length);
    if (at >= letters.length) return this.on(at - 1);
    const tile = letters[at] === BLANK ? Math.max(at - 1, 0) : at;
    return new Draft(letters.with(tile, BLANK).join(""), length, tile);
  }
}
