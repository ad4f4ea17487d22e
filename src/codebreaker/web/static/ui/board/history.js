// The list of guesses. Rows that have not changed stay in the page, and so does focus.
/** @import {RowEntry, Variant} from "../../lib/types.js" */
import { byId, make } from "../dom.js";
import { rowItem, spell } from "./peg.js";

export class History {
  #list = byId("history");
  #window = byId("rows");
  /** @type {string[]} What each item shows. */
  #shown = [];
  #observer = new ResizeObserver(() => this.#measure());

  /**
   * @param {(row: number) => string} nameRow What choosing a row does, as its button's name.
   * @param {(index: number, byKey: boolean) => void} choose
   * @param {(index: number) => Node[]} extras More controls for a row.
   */
  constructor(nameRow, choose, extras = () => []) {
    this.nameRow = nameRow;
    this.choose = choose;
    this.extras = extras;
    this.#observer.observe(this.#window);
  }

  /** Tells the sheets how much room the rows have, with what a hint under them leaves free. */
  #measure() {
    const [line, { style }] = [
      /** @type {HTMLElement} */ (byId("status").parentElement),
      this.#window,
    ];
    const free = byId("coaching").offsetTop - line.offsetTop - line.offsetHeight;
    const room = `${this.#window.clientHeight + free - 1}px`;
    if (room !== style.getPropertyValue("--room")) {
      // Over a hint this resizes the rows, which an observer must not do to what it observes.
      this.#observer.disconnect();
      style.setProperty("--room", room);
      requestAnimationFrame(() => this.#observer.observe(this.#window));
    }
    this.#scroll();
  }

  /** @param {Variant} variant @param {RowEntry[]} rows @param {boolean} live Whether rows can be chosen. @param {number} room For so many in all. */
  show(variant, rows, live, room = 0) {
    const wanted = rows.map((row) => `${spell(variant, row.guess)} ${row.clue}`);
    const oneMore = wanted.length === this.#shown.length + 1;
    let kept = 0;
    while (kept < wanted.length && wanted[kept] === this.#shown[kept]) kept += 1;
    for (const item of [...this.#list.children].slice(kept)) item.remove();
    for (let index = kept; index < rows.length; index += 1) {
      const name = this.nameRow(index + 1);
      const number = make("button", { type: "button", class: "number", "aria-label": name });
      number.append(`${index + 1}`);
      const item = rowItem(variant, rows[index], number);
      const extras = this.extras(index);
      item.append(...extras);
      item.classList.toggle("arrived", oneMore);
      // A row with controls of its own is there to be edited. Any other is pressed by its number alone.
      const control = /** @type {HTMLElement} */ (extras.length ? item : number);
      control.addEventListener("click", (event) => this.choose(index, event.detail === 0));
      this.#list.append(item);
    }
    this.#shown = wanted;
    // Not on the board itself, all of which would then be styled afresh at each guess.
    byId("status").style.setProperty("--rows", `${rows.length}`);
    this.#window.classList.toggle("few", rows.length < 3);
    for (const button of this.#list.querySelectorAll("button")) button.disabled = !live;
    this.#list.classList.toggle("live", live);
    const blanks = Array.from({ length: room - rows.length }, (_, index) =>
      make(
        "div",
        {},
        make("span", { class: "number", "data-number": `${rows.length + index + 1}` }),
      ),
    );
    byId("blanks").replaceChildren(...blanks);
    if (room) byId("entry-number").textContent = `${rows.length + 1}`;
    this.mark([]);
  }

  /** Highlights rows. @param {number[]} numbers Counted from 1. */
  mark(numbers) {
    this.#window.classList.toggle("marking", numbers.length > 0);
    for (const [index, item] of [...this.#list.children].entries()) {
      const isMarked = numbers.includes(index + 1);
      item.classList.toggle("marked", isMarked);
      item.setAttribute("aria-current", `${isMarked}`);
    }
    this.#scroll();
  }

  /** Shows the latest rows, unless that would hide a highlighted one. */
  #scroll() {
    const marked = this.#list.querySelector(".marked");
    this.#window.scrollTop =
      marked instanceof HTMLElement ? marked.offsetTop : this.#list.offsetHeight;
  }
}
