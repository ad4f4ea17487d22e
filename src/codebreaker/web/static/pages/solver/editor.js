// The entry row with its clue: one row of another board, as it is typed.
/** @import {RowEntry} from "../../lib/types.js" */
/** @import {Typed} from "../../store/formats.js" */
/** @import {Board} from "../../ui/board/board.js" */
/** @import {Status} from "../../ui/status.js" */

import { EMPTY } from "../../lib/draft.js";
import { Signal } from "../../lib/signal.js";
import { tr } from "../../lib/words.js";
import { readDigit } from "../../ui/board/keys.js";
import { byId, make } from "../../ui/dom.js";
import { inRiddleWords, possibleClues } from "./riddle.js";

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
  /** With digits, the two counts in words. Setting either sets the other. */
  #words = byId("clue-words", HTMLSelectElement);

  /** @param {Board} board @param {Status} status */
  constructor(board, status) {
    this.board = board;
    this.status = status;
    board.edited.listen(() => this.edited.emit(this.typed));
    board.submitted.listen(() => this.submitted.emit());
    this.#words.addEventListener("change", () => {
      [this.#form.exact.value, this.#form.misplaced.value] = this.#words.value.split(",");
    });
    this.#form.addEventListener("change", () => this.#onClueChanged());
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
    const { variant, size } = this.board;
    const prompt = make("option", { value: "", disabled: "" }, tr("Choose the clue…"));
    const clues = possibleClues(size.positions).map((clue) =>
      make("option", { value: `${clue}` }, inRiddleWords(clue)),
    );
    this.#words.replaceChildren(prompt, ...clues);
    this.#words.hidden = variant.key !== "digits";
    this.#showWords();
    this.board.fill(typed.draft);
  }

  /** The row, if it is whole. If not, this says what is missing and goes there. @returns {RowEntry | null} */
  takeRow() {
    const { typed } = this;
    const missing = COUNTS.find((name) => typed[name] === "");
    if (typed.draft.includes(EMPTY)) {
      this.status.say(tr("Fill every position of the guess first."), "bad");
      this.board.focus();
    } else if (missing === "exact" && !this.#words.hidden) {
      this.status.say(tr("Choose the clue that it got."));
      this.focusClue();
    } else if (missing) {
      this.status.say(
        missing === "exact"
          ? tr("Choose the clue’s exact count.")
          : tr("Choose the clue’s misplaced count."),
      );
      this.#focusCount(missing);
    } else {
      return { guess: typed.draft, clue: COUNTS.map((name) => Number(typed[name])) };
    }
    return null;
  }

  focusClue() {
    if (this.#words.hidden) this.#focusCount("exact");
    else this.#words.focus();
  }

  #onClueChanged() {
    this.#showWords();
    this.edited.emit(this.typed);
  }

  #showWords() {
    const { exact, misplaced } = this.typed;
    this.#words.value = `${exact},${misplaced}`;
    if (this.#words.selectedIndex < 0) this.#words.value = "";
  }

  /** @param {typeof COUNTS[number]} name */
  #focusCount(name) {
    this.#form[name][Number(this.#form[name].value)].focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // A digit that is typed on the list of clues is the first count.
    const name = /** @type {HTMLInputElement} */ (event.target).name || "exact";
    const digit = readDigit(event);
    if (event.key === "Enter") this.submitted.emit();
    else if (digit === null || digit > this.board.size.positions) return;
    else {
      this.#form[name].value = digit;
      this.#onClueChanged();
      this.#focusCount("misplaced");
    }
    event.preventDefault();
  }
}
