// A sign that shows once a wait is long enough to notice.
import { tr } from "../lib/words.js";
import { byId, make } from "./dom.js";

const AFTER_MS = 400;

export class WaitingSign {
  #sign = byId("waiting");
  // Its words change many times a second, so a screen reader is told only that there is a wait.
  #words = make("span", { "aria-hidden": "true" });
  #timer = 0;

  /** @param {boolean} isWaiting */
  show(isWaiting) {
    clearTimeout(this.#timer);
    this.#sign.replaceChildren();
    this.describe(tr("Working…"));
    const parts = [this.#words, make("span", { class: "spoken" }, tr("Please wait."))];
    if (isWaiting) this.#timer = setTimeout(() => this.#sign.replaceChildren(...parts), AFTER_MS);
  }

  /** @param {string} progress */
  describe(progress) {
    this.#words.textContent = progress;
  }
}
