// The player's own grid of no and yes. It is one stop for Tab, and arrows move within it.
/** @import {Marks} from "../../lib/types.js" */
/** @import {Notes} from "../../store/formats.js" */
/** @import {Board} from "./board.js" */
/** @import {Status} from "../status.js" */

import { nameOf } from "../../lib/puzzles.js";
import { Signal } from "../../lib/signal.js";
import { tr } from "../../lib/words.js";
import { byId, make } from "../dom.js";
import { peg } from "./peg.js";

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {"no" | "yes" | undefined} mark @param {{name: string, position: number}} cell */
function describeCell(mark, cell) {
  if (mark === "no") return tr("{name} at position {position}: no", cell);
  if (mark === "yes") return tr("{name} at position {position}: yes", cell);
  // Translators: A cell of the player's notes. {name} is a color, a shape or a digit.
  return tr("{name} at position {position}: unmarked", cell);
}

export class NotesGrid {
  edited = new Signal();
  /** @type {Map<string, "no" | "yes">} By cell, such as A2. */
  #marks = new Map();
  /** @type {Set<string>} */
  #out = new Set();
  /** @type {HTMLButtonElement[][]} A row for each color: its own button, then its cells. */
  #buttons = [];
  #letters = "";
  /** @type {string[]} The marks that go against a fact: a cell, or a letter that is crossed out. */
  #wrong = [];
  /** The letters that facts put in the code. */
  #present = "";

  /** @param {Board} board @param {Status} status */
  constructor(board, status) {
    this.variant = board.variant;
    this.status = status;
    this.setUp(board);
    for (const id of ["history", "notes"]) board.returnFocusFrom(byId(id));
  }

  /** @returns {Notes} */
  get value() {
    /** @param {string} mark */
    const cells = (mark) => [...this.#marks.keys()].filter((c) => this.#marks.get(c) === mark);
    return { no: cells("no"), yes: cells("yes"), out: [...this.#out] };
  }

  /** Ten digits go across, or they would leave no room for the board. */
  get #isTurned() {
    return this.variant.key === "digits";
  }

  /** @param {Board} board @param {Notes} [notes] */
  setUp({ variant, size: { letters, positions } }, notes) {
    this.variant = variant;
    this.#letters = letters;
    const places = Array.from({ length: positions }, (_, index) => index + 1);
    this.#buttons = [...letters].map((_, row) =>
      [0, ...places].map((place) => this.#makeButton(row, place)),
    );
    this.#buttons[0][0].tabIndex = 0;
    const lines = [[null, ...places.map(String)], ...this.#buttons];
    const grid = this.#isTurned ? lines[0].map((_, at) => lines.map((line) => line[at])) : lines;
    const [head, ...rows] = grid.map((line, row) => {
      const cells = line.map((content, column) => {
        if (content === null || (row && column)) return make("td", {}, content ?? "");
        return make("th", { scope: row ? "row" : "col" }, content);
      });
      return make("tr", {}, ...cells);
    });
    document.body.classList.toggle("notes-turned", this.#isTurned);
    byId("notes").replaceChildren(make("thead", {}, head), make("tbody", {}, ...rows));
    this.#take(notes ?? {});
  }

  /** As an edit by the player. @param {Marks} notes */
  replace(notes) {
    this.#take(notes);
    this.edited.emit();
  }

  /** Whether any mark is wrong. @param {Marks} wrong */
  flag(wrong = {}, present = "") {
    this.#wrong = Object.values(wrong).flat();
    this.#present = present;
    this.#draw();
    return this.#wrong.length > 0;
  }

  /** Only marks that are on this grid. @param {Marks} notes */
  #take({ no = [], yes = [], out = [] }) {
    this.#out = new Set([...this.#letters].filter((letter) => out.includes(letter)));
    this.#marks = new Map();
    for (const [row, buttons] of this.#buttons.entries()) {
      for (let place = 1; place < buttons.length; place += 1) {
        const cell = this.#letters[row] + place;
        if (no.includes(cell)) this.#marks.set(cell, "no");
        if (yes.includes(cell)) this.#marks.set(cell, "yes");
      }
    }
    this.flag();
  }

  /** @param {number} row @param {number} place 0 for the color's own button. */
  #makeButton(row, place) {
    const letter = this.#letters[row];
    const button = make("button", { type: "button", tabindex: "-1" });
    if (!place) button.append(peg(this.variant, letter));
    button.addEventListener("click", () => this.#press(letter, place));
    button.addEventListener("focus", () => {
      for (const other of this.#buttons.flat()) other.tabIndex = other === button ? 0 : -1;
    });
    button.addEventListener("keydown", (event) => {
      const step = event.altKey || event.metaKey ? null : STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const [pegs, places] = this.#isTurned ? [step[1], step[0]] : step;
      this.#buttons[row + pegs]?.[place + places]?.focus();
    });
    return button;
  }

  /** Crossing out a color covers its marks, and keeps them for when it is restored. */
  #press(letter = "", place = 0) {
    const cell = letter + place;
    if (this.#out.has(letter) && place) {
      const name = nameOf(this.variant, letter);
      // Translators: {name} is a color, a shape or a digit, in the player's notes.
      const text = tr("{name} is crossed out. Press it to restore it.", { name });
      return this.status.say(text, "toast");
    }
    if (this.#out.has(letter)) this.#out.delete(letter);
    else if (!place) this.#out.add(letter);
    else if (this.#marks.get(cell) === "yes") this.#marks.delete(cell);
    else this.#marks.set(cell, this.#marks.has(cell) ? "yes" : "no");
    this.#draw();
    this.edited.emit();
  }

  #draw() {
    for (const [row, [color, ...cells]] of this.#buttons.entries()) {
      const letter = this.#letters[row];
      const name = nameOf(this.variant, letter);
      color.setAttribute("aria-label", tr("Cross out {name}", { name }));
      color.setAttribute("aria-pressed", `${this.#out.has(letter)}`);
      color.classList.toggle("present", this.#present.includes(letter));
      this.#flagIfWrong(color, letter, this.#present.includes(letter) ? tr("In the code") : "");
      for (const [index, cell] of cells.entries()) {
        const mark = this.#out.has(letter) ? "no" : this.#marks.get(letter + (index + 1));
        cell.dataset.mark = mark ?? "";
        cell.setAttribute("aria-label", describeCell(mark, { name, position: index + 1 }));
        this.#flagIfWrong(cell, letter + (index + 1));
      }
    }
  }

  /** @param {HTMLElement} button @param {string} mark */
  #flagIfWrong(button, mark, otherwise = "") {
    const isWrong = button.classList.toggle("wrong", this.#wrong.includes(mark));
    button.title = isWrong ? tr("This goes against a fact") : otherwise;
  }
}
