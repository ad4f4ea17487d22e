// Asking before something is lost.
import { byId } from "./dom.js";

/** @typedef {typeof ask} Ask */

/**
 * Focus starts on Cancel, so a doubled Enter loses nothing.
 * @param {string} question
 * @param {string} loss What it costs, in a sentence or two.
 * @param {string} action The name of the button that agrees.
 * @returns {Promise<boolean>}
 */
export async function ask(question, loss, action) {
  const dialog = byId("confirm", HTMLDialogElement);
  if (dialog.open) return false;
  byId("confirm-title").textContent = question;
  byId("confirm-text").textContent = loss;
  byId("confirm-yes").textContent = action;
  dialog.returnValue = "";
  dialog.showModal();
  const cancel = () => dialog.close();
  addEventListener("popstate", cancel); // After Back, the question is about another page.
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  removeEventListener("popstate", cancel);
  return dialog.returnValue === "yes";
}
