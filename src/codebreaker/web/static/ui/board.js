// The entry row and the palette. The draft is the board's own, and is never held up by a call.
/** @import {Size, Variant} from "../lib/types.js" */
/** @import {Input} from "./keys.js" */
/** @import {Status} from "./status.js" */
import { nameOf } from "../lib/puzzles.js";
import { Signal } from "../lib/signal.js";
import { byId, make } from "./dom.js";
import { EMPTY, peg, spell } from "./peg.js";
import { listenForTyping } from "./typing.js";

export class Board {
  /** The player has changed the draft. */
  edited = new Signal();
  submitted = new Signal();
  #element = byId("board");
  /** @type {string[]} */
  #pegs = [];
  #active = 0;
  /** @type {HTMLInputElement[]} */
  #radios = [];
  #status;

  /** @param {Variant} variant @param {Size} size @param {Status} status */
  constructor(variant, size, status) {
    this.variant = variant;
    this.size = size;
    this.#status = status;
    this.setUp(variant, size);
    this.returnFocusFrom(byId("palette"));
    listenForTyping(this.#element, (input) => {
      this.focus();
      this.take(input);
    });
    /** @type {Record<string, Input>} */
    const buttons = {
      clear: { type: "fill", code: "" },
      erase: { type: "erase" },
      submit: { type: "submit" },
    };
    for (const [id, input] of Object.entries(buttons)) {
      const control = document.getElementById(id);
      if (control) this.returnFocusFrom(control);
      control?.addEventListener("click", (event) =>
        this.take({ ...input, speak: event.detail === 0 }),
      );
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

  /** Builds an empty board. @param {Variant} variant @param {Size} size */
  setUp(variant, size) {
    this.variant = variant;
    this.size = size;
    const { positions, colors, letters } = size;
    Object.assign(byId("table").dataset, { variant: variant.key, positions, colors });
    this.#radios = Array.from({ length: positions }, (_, index) => {
      const radio = make("input", { type: "radio", name: "position" });
      radio.addEventListener("click", () => this.take({ type: "select", index }));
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
        this.take({ type: "peg", index, speak: event.detail === 0 }),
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
    const { positions, letters } = this.size;
    this.#pegs = Array.from({ length: positions }, (_, index) =>
      code[index] && letters.includes(code[index]) ? code[index] : EMPTY,
    );
    this.#active = Math.max(0, this.#pegs.indexOf(EMPTY));
    this.#draw();
  }

  /** Acts on what the player did. @param {Input} input */
  take(input) {
    if (input.type === "submit") return this.submitted.emit();
    if (input.type === "peg" && input.index >= this.size.colors) return;
    this.#status.forgive();
    if (input.type === "peg") this.#place(this.size.letters[input.index], input.speak);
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
      this.#status.say(
        held ? `Entry row: ${spell(this.variant, held)}.` : "The entry row is empty.",
      );
    }
    this.edited.emit();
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
      this.#status.say(`${name} is already in this guess.`, "bad");
    } else if (this.appends && !this.#pegs.includes(EMPTY)) {
      this.#status.say("The guess is full. Erase one to change it.", "bad");
    } else {
      if (speak) this.#status.say(`${name} in position ${this.#active + 1}.`);
      this.#pegs[this.#active] = letter;
      this.#active += 1;
    }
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
      radio.parentElement?.classList.toggle("active", radio.checked);
      radio.parentElement?.classList.toggle("filled", letter !== EMPTY);
    }
    for (const [index, pick] of [...byId("palette").children].entries()) {
      const used = this.appends && this.#pegs.includes(this.size.letters[index]);
      pick.setAttribute("aria-disabled", `${used}`);
    }
    if (byId("entry").contains(document.activeElement)) this.focus();
  }
}
