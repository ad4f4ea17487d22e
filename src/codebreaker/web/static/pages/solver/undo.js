// The offer to take back the last change. It floats, so it is in view wherever that was made.
import { tr } from "../../lib/words.js";
import { button, byId, make } from "../../ui/dom.js";

export class Undo {
  #bar = byId("undo");

  /** @param {string} news @param {() => void} undo */
  offer(news, undo) {
    const dismiss = button("✕", () => this.withdraw(), { "aria-label": tr("Dismiss") });
    const parts = [make("span", {}, news), button(tr("Undo"), undo), dismiss];
    this.#bar.replaceChildren(make("p", { class: "notice" }, ...parts));
  }

  withdraw() {
    if (this.#bar.contains(document.activeElement)) byId("board").focus({ preventScroll: true });
    this.#bar.replaceChildren();
  }
}
