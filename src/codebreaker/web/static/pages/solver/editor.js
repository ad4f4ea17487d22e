// The entry row with its two counts: one row of another board, as it is typed.
/** @import {RowEntry} from "../../lib/types.js" */
/** @import {Typed} from "../../store/formats.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {Status} from "../../ui/status.js" */

import { EMPTY } from "../../lib/draft.js";
import { Signal } from "../../lib/signal.js";
import { readDigit } from "../../ui/board/keys.js";
import { byId } from "../../ui/dom.js";

const COUNTS = /** @type {const} */ (["exact", "misplaced"]);

/** @param {RowEntry} row @returns {Typed} */
export const typedOf = ({ guess, clue }) => ({
  draft: guess,
  exact: `${clue[0]}`,
  misplaced: `${clue[1]}`,
});

export class Editor {
  /** @type {Signal<Typed>} */
  edited = new Signal();
  submitted = new Signal();
  #form = byId("clue", HTMLFormElement);

  /** @param {Board} board @param {Status} status */
  constructor(board, status) {
    this.board = board;
    this.status = status;
    board.edited.listen(() => this.edited.emit(this.typed));
    board.submitted.listen(() => this.submitted.emit());
    this.#form.addEventListener("change", () => this.edited.emit(this.typed));
    this.#form.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @returns {Typed} */
  get typed() {
    const { exact, misplaced } = this.#form;
    return { draft: this.board.draft, exact: exact.value, misplaced: misplaced.value };
  }

  /** @param {Typed} typed */
  show(typed) {
    for (const radio of this.#form.querySelectorAll("input")) {
      radio.checked = typed[/** @type {keyof Typed} */ (radio.name)] === radio.value;
      radio.parentElement?.toggleAttribute(
        "hidden",
        Number(radio.value) > this.board.size.positions,
      );
    }
    this.board.fill(typed.draft);
  }

  /** The row, if it is whole. If not, this says what is missing and goes there. @returns {RowEntry | null} */
  takeRow() {
    const { typed } = this;
    const missing = COUNTS.find((name) => typed[name] === "");
    if (typed.draft.includes(EMPTY)) {
      this.status.say("Fill every position of the guess first.", "bad");
      this.board.focus();
    } else if (missing) {
      this.status.say(`Choose the clue’s ${missing} count.`);
      this.focusCount(missing);
    } else {
      return { guess: typed.draft, clue: COUNTS.map((name) => Number(typed[name])) };
    }
    return null;
  }

  /** @param {typeof COUNTS[number]} name */
  focusCount(name) {
    this.#form[name][Number(this.#form[name].value)].focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { name } = /** @type {HTMLInputElement} */ (event.target);
    const digit = readDigit(event);
    if (event.key === "Enter") this.submitted.emit();
    else if (digit === null || digit > this.board.size.positions) return;
    else {
      this.#form[name].value = digit;
      this.edited.emit(this.typed);
      this.focusCount("misplaced");
    }
    event.preventDefault();
  }
}
