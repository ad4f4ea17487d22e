// The review's dialog, over whichever page asked for it. Back closes it.
/** @import {Snapshot} from "../lib/types.js" */
/** @import {Shell} from "./shell.js" */

import { Refusal } from "../engine/engine.js";
import { together, tr } from "../lib/words.js";
import { withoutPegs } from "../ui/board/peg.js";
import { byId, make } from "../ui/dom.js";
import { drawReview } from "../ui/review/review.js";

/** @param {EventTarget} target @param {string} type */
const next = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** A new element each time, so that focusing it is announced. @param {string} text */
function headline(text) {
  const line = make("p", { id: "review-headline", class: "review-headline", tabindex: "-1" }, text);
  byId("review-headline").replaceWith(line);
  line.focus();
}

/** A reload closes the dialog but keeps its entry in the history, from which Back would do nothing. */
export function leaveReviewEntry() {
  if (history.state?.isReview) history.back();
}

/**
 * @param {Shell} shell
 * @param {Snapshot} round
 * @returns {Promise<number | null>} Once it is closed: the row to try again, if one was chosen.
 */
export async function showReview({ engine, catalog, hrefOf }, round) {
  const dialog = byId("review", HTMLDialogElement);
  const body = byId("review-body");
  if (dialog.open) return null;
  let isOpen = true;

  async function fill() {
    try {
      const review = await engine.callWhile(() => isOpen, "review", round, { waiting: headline });
      if (!review) return;
      const choose = (/** @type {number} */ row) => dialog.close(`${row}`);
      body.replaceChildren(...drawReview(catalog.variants[round.variant], review, choose, hrefOf));
      headline(withoutPegs(review.headline));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      headline(together(tr("This round cannot be reviewed."), error.message));
    }
  }

  body.replaceChildren();
  dialog.returnValue = "";
  dialog.style.setProperty("--positions", `${catalog.rules[round.rules].positions}`);
  dialog.showModal();
  headline(tr("Reviewing your game…"));
  fill();
  // The dialog has an entry of its own in the history, which goes however it is closed.
  history.pushState({ ...history.state, isReview: true }, "");
  const wentBack = next(window, "popstate");
  const { type } = await Promise.race([wentBack, next(dialog, "close")]);
  isOpen = false;
  if (type === "close") history.back();
  else dialog.close();
  await wentBack;
  return Number(dialog.returnValue) || null;
}
