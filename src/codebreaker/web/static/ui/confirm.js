// Asking before something is lost.
import { byId, ignoreDoubleClicks } from "./dom.js";

const dialog = byId("confirm", HTMLDialogElement);
ignoreDoubleClicks(dialog);

/**
 * Focus starts on Cancel, so a doubled Enter loses nothing.
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export async function ask(question, consequence, yes) {
  if (dialog.open) return false;
  byId("confirm-title").textContent = question;
  byId("confirm-text").textContent = consequence;
  byId("confirm-yes").textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue === "yes";
}
