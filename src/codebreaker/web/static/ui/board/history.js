// The list of guesses. Rows that have not changed stay in the page, and so does focus.
/** @import {RowEntry, Variant} from "../../lib/types.js" */
import { byId, make } from "../dom.js";
import { code, rowItem, spell } from "./peg.js";

export class History {
  #list = byId("history");
  #window = byId("rows");
  /** @type {string[]} What each item shows. */
  #shown = [];

  /**
   * @param {string} verb What choosing a row does, for its button's name.
   * @param {(index: number, byKey: boolean) => void} choose
   * @param {(index: number) => Node[]} extras More controls for a row.
   */
  constructor(verb, choose, extras = () => []) {
    this.verb = verb;
    this.choose = choose;
    this.extras = extras;
    new ResizeObserver(() => {
      this.#window.style.setProperty("--room", `${this.#window.clientHeight - 1}px`);
      this.#scroll();
    }).observe(this.#window);
  }

  /** @param {Variant} variant @param {RowEntry[]} rows @param {boolean} live Whether rows can be chosen. */
  show(variant, rows, live) {
    const wanted = rows.map((row) => `${spell(variant, row.guess)} ${row.clue}`);
    const oneMore = wanted.length === this.#shown.length + 1;
    let kept = 0;
    while (kept < wanted.length && wanted[kept] === this.#shown[kept]) kept += 1;
    for (const item of [...this.#list.children].slice(kept)) item.remove();
    for (let index = kept; index < rows.length; index += 1) {
      const name = `${this.verb} ${index + 1}`;
      const number = make("button", { type: "button", class: "number", "aria-label": name });
      number.append(`${index + 1}`);
      const item = rowItem(variant, rows[index], number);
      item.append(...this.extras(index));
      item.classList.toggle("arrived", oneMore);
      item.addEventListener("click", (event) => this.choose(index, event.detail === 0));
      this.#list.append(item);
    }
    this.#shown = wanted;
    for (const button of this.#list.querySelectorAll("button")) button.disabled = !live;
    this.#list.classList.toggle("live", live);
    this.mark([]);
  }

  /** Draws the guesses that await their clues, and the room for more. @param {Variant} variant @param {string[]} sent */
  showRest(variant, sent) {
    let number = this.#shown.length + 1;
    const items = sent.map((guess) => {
      const lead = make("span", { class: "number" }, `${number++}`);
      return make(
        "li",
        {},
        lead,
        code(variant, guess),
        make("span", { class: "clue" }, "Checking…"),
      );
    });
    byId("sent").replaceChildren(...items);
    byId("entry-number").textContent = `${number}`;
    const blanks = [];
    for (; number <= variant.max_guesses; number += 1) {
      blanks.push(make("div", {}, make("span", { class: "number", "data-number": `${number}` })));
    }
    byId("blanks").replaceChildren(...blanks);
    this.#scroll();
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
    const height = this.#list.offsetHeight + byId("sent").offsetHeight;
    const marked = this.#list.querySelector(".marked");
    this.#window.scrollTop = marked instanceof HTMLElement ? marked.offsetTop : height;
  }
}
