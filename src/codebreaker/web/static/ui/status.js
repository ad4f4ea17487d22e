// The one line that tells the player what has just happened, by eye and by screen reader.
import { byId, make } from "./dom.js";

/** @typedef {"" | "bad" | "wait" | "coach" | "check" | "lesson" | "toast"} Tone */

export class Status {
  #line = byId("status");
  /** @type {Tone} */
  tone = "";
  text = "";
  #floatTimer = 0;

  /**
   * A toast, for what happens away from the board, floats over the page and then goes. Any other
   * message floats for as long if its own place is off the screen.
   * @param {string} text
   * @param {Tone} tone
   * @param {(Node | string)[]} drawn The same text, as it is to look.
   */
  say(text, tone = "", drawn = [text]) {
    this.text = text;
    this.tone = document.body.dataset.tone = tone;
    this.#stopFloating();
    this.#line.replaceChildren(...(text ? drawn : []));
    const { top, bottom } = this.#line.getBoundingClientRect();
    if (!text || (tone !== "toast" && top >= 0 && bottom <= innerHeight)) return;
    this.#float();
    const after = tone === "toast" ? () => this.say("") : () => this.#stopFloating();
    this.#floatTimer = setTimeout(after, 4000 + 60 * text.length);
  }

  /** It keeps to the half of the screen that does not have focus. */
  #float() {
    this.#line.classList.add("floating");
    const isHigh = (document.activeElement?.getBoundingClientRect().top ?? 0) > innerHeight / 2;
    this.#line.classList.toggle("high", isHigh);
  }

  #stopFloating() {
    clearTimeout(this.#floatTimer);
    this.#line.className = this.tone;
  }

  /** Says news that came by itself, unless a complaint is waiting. @param {string} text @param {Tone} tone */
  report(text, tone) {
    if (this.tone !== "bad") this.say(text, tone);
  }

  /** Adds words for a screen reader, where the page shows the same as pegs. @param {string} text */
  add(text) {
    if (this.tone !== "bad") this.#line.append(make("span", { class: "spoken" }, text));
  }

  /** Adds words that their owner may remove again. @param {HTMLElement} words */
  append(words) {
    if (!this.#line.contains(words)) this.#line.append(words);
  }

  /** Withdraws a complaint or a toast once the player has moved on. */
  clearComplaint() {
    if (["bad", "toast"].includes(this.tone)) this.say("");
  }
}
