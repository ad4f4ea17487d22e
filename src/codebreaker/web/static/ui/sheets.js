// The cards that open on demand. The style sheet decides where: over, under or beside the board.
/** @import {Board} from "./board/board.js" */
import { isComposing } from "./board/keys.js";
import { byId } from "./dom.js";

export class Sheets {
  #panels = byId("panels");
  /** @type {HTMLElement | null} Where focus goes back to. */
  #opener = null;
  /** @type {{destroy(): void} | null} */
  #watcher = null;

  /** A button opens the sheet that its `data-opens` names, and one with `data-closes` closes any. */
  constructor() {
    addEventListener("click", ({ target, detail }) => {
      const control = /** @type {Element} */ (target).closest("[data-opens], [data-closes]");
      if (!(control instanceof HTMLElement)) return;
      const name = control.dataset.opens;
      if (name && name !== this.shown) this.open(name, control, detail > 0);
      else this.#dismiss();
    });
    addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || isComposing(event)) return;
      if (!document.querySelector("dialog[open]")) this.#dismiss();
    });
    // Focus must never be on something that a sheet hides.
    addEventListener("focusin", ({ target }) => {
      const isOutside = target instanceof Element && !target.closest("#panels, dialog");
      if (isOutside && this.#isCovering) this.close();
    });
  }

  /** The name of the open sheet. */
  get shown() {
    return document.body.dataset.sheet;
  }

  /** Whether it is the notes, or the facts behind them. */
  get hasNotes() {
    return Boolean(this.shown?.startsWith("notes"));
  }

  get #isCovering() {
    return Boolean(this.shown) && getComputedStyle(this.#panels).position === "fixed";
  }

  /** @param {string} name @param {HTMLElement} opener */
  open(name, opener, byPointer = false) {
    // One sheet can lead to another, and hide the button that did so.
    const outer = this.#isCovering ? this.#opener : null;
    this.close();
    this.#show(name);
    this.#opener = outer ?? opener;
    this.#panels.scrollTop = 0;
    const controls = this.#panels.querySelectorAll(`[data-in~=${name}] :is(button, [data-asks])`);
    // The keyboard stops at a question that has no answer yet.
    const first = /** @type {HTMLInputElement[]} */ ([...controls]).find(
      (each) => each.offsetWidth && (each.type !== "text" || !(byPointer || each.value)),
    );
    // Beside a board that is still in view, a click must not turn the next Enter into a press.
    const isBeside = byPointer && !this.#isCovering && opener.offsetWidth > 0;
    if (isBeside) first?.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | undefined} */ else first?.focus();
    if ("CloseWatcher" in window) {
      // With this, Android's Back closes the sheet rather than leaving the page.
      const watcher = new /** @type {any} */ (window).CloseWatcher();
      watcher.addEventListener("close", () => this.#dismiss());
      this.#watcher = watcher;
    }
  }

  /** The notes lie over the entry row, so they close when it is edited. @param {Board} board */
  giveWayTo(board) {
    board.edited.listen(() => {
      if (!this.hasNotes) return;
      this.close();
      board.focus();
    });
  }

  close() {
    this.#watcher?.destroy();
    this.#watcher = this.#opener = null;
    this.#show(null);
  }

  #dismiss() {
    const opener = this.#opener;
    this.close();
    opener?.focus();
  }

  /** @param {string | null} name */
  #show(name) {
    if (name) document.body.dataset.sheet = name;
    else delete document.body.dataset.sheet;
    for (const opener of document.querySelectorAll("[data-opens]")) {
      opener.setAttribute("aria-expanded", `${opener.getAttribute("data-opens") === name}`);
    }
  }
}
