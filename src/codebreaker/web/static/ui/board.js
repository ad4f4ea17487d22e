// The entry row and the palette. The board reports each input, and edits the draft when told to.
/** @import {Input} from "./keys.js" */
/** @import {Rules, Variant} from "../lib/types.js" */
import { nameOf } from "../lib/catalog.js";
import { byId, make } from "./dom.js";
import { readKey } from "./keys.js";
import { EMPTY, peg, spell } from "./peg.js";
import { forgive, say } from "./status.js";

export class Board {
  #element = byId("board");
  /** @type {string[]} */
  #pegs = [];
  #active = 0;
  /** @type {HTMLInputElement[]} */
  #radios = [];

  /** @param {Variant} variant @param {Rules} rules @param {(input: Input) => void} report */
  constructor(variant, rules, report) {
    this.variant = variant;
    this.rules = rules;
    this.report = report;
    this.setUp(variant, rules);
    this.returnFocusFrom(byId("palette"));
    this.#element.addEventListener("keydown", (event) => this.#onKey(event));
    /** @type {Record<string, Input>} */
    const buttons = {
      clear: { type: "fill", code: "" },
      erase: { type: "erase" },
      submit: { type: "submit" },
    };
    for (const [id, input] of Object.entries(buttons)) {
      const control = document.getElementById(id);
      if (control) this.returnFocusFrom(control);
      control?.addEventListener("click", (event) => {
        if (input.type !== "submit" || event.detail < 2)
          report({ ...input, speak: event.detail === 0 });
      });
    }
  }

  /** The draft, with `_` for an empty position. */
  get draft() {
    return this.#pegs.join("");
  }

  /** Whether the last position is the active one. */
  get isAtEnd() {
    return this.#active === this.#pegs.length - 1;
  }

  /** Whether pegs are added in order and taken off the end, as in Code Breaker. */
  get appends() {
    return this.variant.key === "shapes";
  }

  /** Builds an empty board. @param {Variant} variant @param {Rules} rules */
  setUp(variant, rules) {
    this.variant = variant;
    this.rules = rules;
    const { positions, colors, letters } = rules;
    Object.assign(this.#element.dataset, { variant: variant.key, positions, colors });
    this.#radios = Array.from({ length: positions }, (_, index) => {
      const radio = make("input", { type: "radio", name: "position" });
      radio.addEventListener("click", () => this.report({ type: "select", index }));
      return radio;
    });
    const slots = this.#radios.map((radio) =>
      make("span", { class: "slot" }, radio, peg(variant, EMPTY)),
    );
    byId("entry").replaceChildren(...slots);
    const picks = [...letters].map((letter, index) => {
      const pick = make(
        "button",
        { type: "button" },
        peg(variant, letter),
        nameOf(variant, letter),
      );
      pick.addEventListener("click", (event) =>
        this.report({ type: "peg", index, speak: event.detail === 0 }),
      );
      return pick;
    });
    byId("palette").replaceChildren(...picks);
    byId("keys").textContent = this.appends
      ? `Type 1–${colors} · Backspace erases · Enter submits`
      : `Type A–${letters.at(-1)} or 1–${colors} · ← → move · Backspace empties · Enter submits`;
    this.fill("");
  }

  /** Replaces the draft. Its first gap, or else its first position, becomes active. */
  fill(code = "") {
    const { positions, letters } = this.rules;
    this.#pegs = Array.from({ length: positions }, (_, index) =>
      code[index] && letters.includes(code[index]) ? code[index] : EMPTY,
    );
    this.#active = Math.max(0, this.#pegs.indexOf(EMPTY));
    this.#draw();
  }

  /** @param {Input} input */
  edit(input) {
    if (input.type === "peg" && input.index >= this.rules.colors) return;
    forgive();
    if (input.type === "peg") this.#place(this.rules.letters[input.index], input.speak);
    if (input.type === "fill") this.fill(input.code);
    if (input.type === "select") this.#active = input.index;
    if (input.type === "step") this.#active += input.by;
    if (input.type === "erase") {
      if (this.#pegs[this.#active] === EMPTY) this.#active = Math.max(0, this.#active - 1);
      this.#pegs[this.#active] = EMPTY;
    }
    this.#draw();
    if (input.speak && input.type !== "peg") {
      const held = this.#pegs.filter((letter) => letter !== EMPTY).join("");
      say(held ? `Entry row: ${spell(this.variant, held)}.` : "The entry row is empty.");
    }
  }

  focus() {
    this.#radios[this.#active].focus({ preventScroll: true });
  }

  /**
   * After a pointer's click the entry row takes focus, so that typing goes on and Enter submits.
   * A control that was pressed by key keeps it.
   * @param {HTMLElement} control
   */
  returnFocusFrom(control) {
    control.addEventListener("click", (event) => event.detail > 0 && this.focus());
  }

  /** @param {string} letter @param {boolean} [speak] */
  #place(letter, speak) {
    const name = nameOf(this.variant, letter);
    if (this.appends && this.#pegs.includes(letter)) {
      say(`${name} is already in this guess.`, "bad");
    } else if (this.appends && !this.#pegs.includes(EMPTY)) {
      say("The guess is full. Erase one to change it.", "bad");
    } else {
      if (speak) say(`${name} in position ${this.#active + 1}.`);
      this.#pegs[this.#active] = letter;
      this.#active += 1;
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const input = target.closest("form") ? null : readKey(event);
    if (!input) return;
    // On a button, Enter presses it. In the history, arrows scroll.
    if (input.type === "submit" && target.closest("button")) return;
    if (input.type === "step" && target.closest("#rows")) return;
    event.preventDefault();
    this.focus();
    this.report(input);
  }

  #draw() {
    const last = this.#pegs.length - 1;
    const gap = this.#pegs.indexOf(EMPTY);
    if (this.appends) this.#active = gap < 0 ? last : gap;
    this.#active = Math.max(0, Math.min(last, this.#active));
    for (const [index, radio] of this.#radios.entries()) {
      const letter = this.#pegs[index];
      const drawn = /** @type {HTMLElement} */ (radio.nextElementSibling);
      if ((drawn.dataset.peg ?? EMPTY) !== letter) {
        const placed = peg(this.variant, letter);
        placed.classList.toggle("placed", letter !== EMPTY);
        drawn.replaceWith(placed);
      }
      const held = letter === EMPTY ? "empty" : nameOf(this.variant, letter);
      radio.setAttribute("aria-label", `Position ${index + 1}: ${held}`);
      radio.setAttribute("aria-disabled", `${this.appends && index !== this.#active}`);
      radio.checked = index === this.#active;
    }
    for (const [index, pick] of [...byId("palette").children].entries()) {
      const used = this.appends && this.#pegs.includes(this.rules.letters[index]);
      pick.setAttribute("aria-disabled", `${used}`);
    }
    if (byId("entry").contains(document.activeElement)) this.focus();
  }
}
