// The entry row and the palette. The draft is the board's own, and is never held up by a call.
/** @import {Size, Variant} from "../../lib/types.js" */
/** @import {Input} from "./keys.js" */
/** @import {Status} from "../status.js" */

import { Draft, EMPTY } from "../../lib/draft.js";
import { nameOf } from "../../lib/puzzles.js";
import { Signal } from "../../lib/signal.js";
import { tr } from "../../lib/words.js";
import { byId, make } from "../dom.js";
import { listenForDrags } from "./drag.js";
import { extraClueRoom, numbersOf, peg, spell } from "./peg.js";
import { listenForTyping } from "./typing.js";

/** @param {Variant} variant @param {Size} size @param {boolean} appends */
function describeKeys(variant, size, appends) {
  const [letters, digits] = [size.letters, size.digits].map((keys) => `${keys[0]}–${keys.at(-1)}`);
  return [
    variant.look === "color" && !numbersOf(variant)
      ? // Translators: Both are ranges of keys, such as A–F and 1–6.
        tr("Type {letters} or {digits}", { letters, digits })
      : tr("Type {digits}", { digits }),
    tr("← → move"),
    appends ? tr("Backspace erases") : tr("Backspace empties"),
    tr("Enter submits"),
  ].join(" · ");
}

export class Board {
  /** The player has changed the draft. */
  edited = new Signal();
  /** That change put a peg down. */
  placed = new Signal();
  submitted = new Signal();
  #element = byId("board");
  #draft;
  /** @type {HTMLInputElement[]} */
  #radios = [];
  #startsOver = false;
  /** The draft that a reused row replaced. */
  #replaced = "";
  #status;

  /** @param {Variant} variant @param {Size} size @param {Status} status */
  constructor(variant, size, status) {
    this.variant = variant;
    this.size = size;
    this.#status = status;
    this.#draft = new Draft(size, this.appends);
    this.setUp(variant, size);
    this.returnFocusFrom(byId("palette"));
    for (const listen of [listenForTyping, listenForDrags]) {
      listen(this.#element, (input) => {
        this.focus();
        this.take(input);
      });
    }
    /** @type {Record<string, Input>} */
    const buttons = {
      clear: { type: "fill", code: "" },
      erase: { type: "erase last" },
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
    return this.#draft.pegs.join("");
  }

  /** Whether the last position is the active one. */
  get isAtEnd() {
    return this.#draft.active === this.size.positions - 1;
  }

  /** Whether pegs are added in order and taken off the end, as shapes and different digits are. */
  get appends() {
    return this.variant.look !== "color" && !this.size.repeats;
  }

  /** Builds an empty board. @param {Variant} variant @param {Size} size */
  setUp(variant, size) {
    this.variant = variant;
    this.size = size;
    this.#draft = new Draft(size, this.appends);
    const { positions, colors, letters } = size;
    Object.assign(byId("table").dataset, { variant: variant.look, positions, colors });
    byId("table").style.setProperty("--longer", extraClueRoom(variant));
    byId("table").classList.toggle("unique", !size.repeats);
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
    byId("keys").textContent = describeKeys(variant, size, this.appends);
    this.#draw();
  }

  /** Replaces the draft. */
  fill(code = "") {
    this.#draft.fill(code);
    this.#startsOver = false;
    this.#replaced = "";
    this.#draw();
  }

  /** The draft stays in view, and can be edited. A new peg has no gap to go to, so it starts over. */
  startOverAtNextPeg() {
    this.#startsOver = this.appends;
  }

  /** Copies a row into the draft. A second press brings back what that replaced. @param {string} row @param {boolean} speak */
  reuse(row, speak) {
    const code = row === this.draft ? this.#replaced || row : row;
    const replaced = code === row ? this.#replaced || this.draft : "";
    this.take({ type: "fill", code, speak });
    this.#replaced = replaced;
    const isWorthSaying = /[A-J]/.test(replaced) && this.#status.tone !== "coach" && !speak;
    if (isWorthSaying) this.#status.say(tr("Press its number again to undo that."));
  }

  /** Acts on what the player did. @param {Input} input */
  take(input) {
    const [draft, { letters, digits }] = [this.#draft, this.size];
    if (input.type === "key") {
      const byLetter = numbersOf(this.variant) ? -1 : letters.indexOf(input.sign);
      input = { type: "peg", index: Math.max(byLetter, digits.indexOf(input.sign)) };
    }
    if (input.type === "submit") {
      this.submitted.emit();
      return this.keepInView();
    }
    if (input.type === "peg" && !letters[input.index]) return;
    this.#status.clearComplaint();
    if (this.#startsOver && input.type === "peg") draft.fill("");
    this.#startsOver = false;
    this.#replaced = "";
    if (input.type === "peg") this.#place(letters[input.index], input.speak);
    if (input.type === "drop") draft.put(letters[input.index], input.position);
    if (input.type === "swap") draft.swap(input.index, input.position);
    if (input.type === "fill") draft.fill(input.code);
    if (input.type === "select") draft.pick(input.index);
    if (input.type === "step") draft.pick(draft.active + input.by);
    if (input.type === "shift") draft.shift(input.by);
    if (input.type === "erase") draft.erase();
    if (input.type === "erase last") draft.eraseLast();
    if (this.#draw()) this.placed.emit();
    this.keepInView();
    if (input.speak && input.type !== "peg") {
      const pegs = spell(this.variant, this.draft.replaceAll(EMPTY, ""));
      this.#status.say(pegs ? tr("Entry row: {pegs}.", { pegs }) : tr("The entry row is empty."));
    }
    this.edited.emit();
  }

  keepInView() {
    byId("entry").parentElement?.scrollIntoView({ block: "nearest" });
  }

  focus() {
    this.#radios[this.#draft.active].focus({ preventScroll: true });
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
    const [name, { active }] = [nameOf(this.variant, letter), this.#draft];
    const obstacle = this.#draft.obstacleTo(letter);
    if (obstacle === "used") {
      // Translators: {name} is a color, a shape or a digit.
      this.#status.say(tr("{name} is already in this guess.", { name }), "bad");
    } else if (obstacle === "full") {
      this.#status.say(
        tr("The guess is full. Erase one, or choose the position to change."),
        "bad",
      );
    } else {
      if (speak)
        this.#status.say(tr("{name} in position {position}.", { name, position: active + 1 }));
      this.#draft.put(letter, active);
    }
  }

  /** Whether a peg has landed. */
  #draw() {
    const { pegs, active } = this.#draft;
    let hasLanded = false;
    for (const [index, radio] of this.#radios.entries()) {
      const letter = pegs[index];
      const drawn = /** @type {HTMLElement} */ (radio.nextElementSibling);
      if ((drawn.dataset.peg ?? EMPTY) !== letter) {
        const placed = peg(this.variant, letter);
        hasLanded = placed.classList.toggle("placed", letter !== EMPTY) || hasLanded;
        drawn.replaceWith(placed);
      }
      const position = index + 1;
      const label =
        letter === EMPTY
          ? tr("Position {position}: empty", { position })
          : tr("Position {position}: {name}", { position, name: nameOf(this.variant, letter) });
      radio.setAttribute("aria-label", label);
      radio.checked = index === active;
      radio.parentElement?.classList.toggle("active", radio.checked);
      radio.parentElement?.classList.toggle("filled", letter !== EMPTY);
    }
    for (const [index, pick] of [...byId("palette").children].entries()) {
      const isUsed = this.#draft.obstacleTo(this.size.letters[index]) === "used";
      pick.setAttribute("aria-disabled", `${isUsed}`);
    }
    if (byId("entry").contains(document.activeElement)) this.focus();
    return hasLanded;
  }
}
