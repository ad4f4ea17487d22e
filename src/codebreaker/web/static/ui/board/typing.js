// Where on the page a key is meant for the board.
/** @import {Input} from "./keys.js" */
import { readKey } from "./keys.js";

/**
 * Keys work in the board, and wherever focus was left by a pointer, a dialog or a sheet. A control
 * that the player went to by key takes no pegs, so that a screen reader's single-key commands
 * stay its own.
 * @param {HTMLElement} board
 * @param {(input: Input) => void} report
 */
export function listenForTyping(board, report) {
  /** @type {EventTarget | null} */
  let leftAt = null;
  addEventListener("click", (event) => {
    if (event.detail > 0) leftAt = document.activeElement;
  });
  addEventListener("focusin", ({ target, relatedTarget }) => {
    const from = relatedTarget instanceof HTMLElement ? relatedTarget : null;
    const isClosed = from?.closest("dialog") || (from?.closest("#panels") && !from.offsetWidth);
    leftAt = isClosed ? target : null;
  });

  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const input = readKey(event);
    if (!input || target.closest("form, textarea, [type=text]")) return;
    if (
      document.querySelector("dialog[open]") ||
      !board.querySelector(".controls:not([hidden], [inert])")
    ) {
      return;
    }
    const isInside = board.contains(target);
    if (!isInside && target !== document.body && target !== leftAt) return;
    // On a control, Enter presses it. In the history and on the page, arrows scroll.
    if (input.type === "submit" && target.closest("button, a, summary")) return;
    if ("by" in input && (!isInside || target.closest("#rows"))) return;
    event.preventDefault();
    report(input);
  });
}
