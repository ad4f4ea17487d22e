// The row that a player is putting together, and the position that the next peg goes to.

export const EMPTY = "_";

export class Draft {
  /** @type {string[]} */
  pegs = [];
  active = 0;
  /** @type {string[]} The pegs of a draft that appends, in the order that they were added. */
  #added = [];
  /** Whether the player picked the active position, so that its peg is theirs to change. */
  #isPicked = false;

  /**
   * A draft that `appends` takes a peg once, into a gap, and gives the latest
   * back. Any other is typed over from left to right.
   * @param {{positions: number, letters: string}} size
   * @param {boolean} appends
   */
  constructor(size, appends) {
    this.size = size;
    this.appends = appends;
    this.fill("");
  }

  /** Replaces it all. The first gap, or else the first position, becomes active. @param {string} code */
  fill(code) {
    const { positions, letters } = this.size;
    this.pegs = Array.from({ length: positions }, (_, index) =>
      code[index] && letters.includes(code[index]) ? code[index] : EMPTY,
    );
    this.#added = this.pegs.filter((letter) => letter !== EMPTY);
    this.#moveTo(this.#gapFrom(0) ?? (this.appends ? positions : 0));
  }

  /** @param {number} position */
  pick(position) {
    this.#moveTo(position);
    this.#isPicked = true;
  }

  /** Why the active position cannot take this peg, if it cannot. @param {string} letter */
  obstacleTo(letter) {
    if (!this.appends) return null;
    if (this.pegs.includes(letter)) return "used";
    return this.pegs[this.active] === EMPTY || this.#isPicked ? null : "full";
  }

  /** A peg that may be used once leaves its old position. @param {string} letter @param {number} position */
  put(letter, position) {
    if (this.appends && this.pegs.includes(letter)) {
      return this.swap(this.pegs.indexOf(letter), position);
    }
    this.#empty(position);
    this.pegs[position] = letter;
    if (this.appends) this.#added.push(letter);
    const isEnd = position === this.pegs.length - 1;
    this.#moveTo(this.appends || isEnd ? (this.#gapFrom(position) ?? position) : position + 1);
  }

  /** @param {number} one @param {number} other */
  swap(one, other) {
    [this.pegs[one], this.pegs[other]] = [this.pegs[other], this.pegs[one]];
    this.#moveTo(this.#gapFrom(0) ?? other);
  }

  /** Takes the active peg one place to the left or right. @param {number} by */
  shift(by) {
    const position = this.active + by;
    if (!this.pegs[position]) return;
    this.swap(this.active, position);
    this.pick(position);
  }

  /** What Backspace does. */
  erase() {
    const isEmpty = this.pegs[this.active] === EMPTY;
    if (this.appends && (isEmpty || !this.#isPicked)) return this.eraseLast();
    this.#moveTo(isEmpty ? this.active - 1 : this.active);
    this.#empty(this.active);
  }

  eraseLast() {
    const position = this.pegs.indexOf(this.#added.at(-1) ?? "");
    if (position < 0) return;
    this.#moveTo(position);
    this.#empty(position);
  }

  /** @param {number} position */
  #empty(position) {
    this.#added = this.#added.filter((letter) => letter !== this.pegs[position]);
    this.pegs[position] = EMPTY;
  }

  /** The next gap to the right, or else the first of all. @param {number} position */
  #gapFrom(position) {
    return [position, 0].map((start) => this.pegs.indexOf(EMPTY, start)).find((gap) => gap >= 0);
  }

  /** @param {number} position */
  #moveTo(position) {
    this.active = Math.max(0, Math.min(this.pegs.length - 1, position));
    this.#isPicked = false;
  }
}
