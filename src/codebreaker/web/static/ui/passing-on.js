// Handing a link or a text to the clipboard, or to the device's own way of sharing.
/** @import {Status} from "./status.js" */
import { tr } from "../lib/words.js";

/**
 * Whether it was copied. If not, it is selected.
 * @param {Status} status
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copy(status, field, isText = false, reveal = () => {}) {
  try {
    await navigator.clipboard.writeText(field.value);
    status.say(isText ? tr("Copied. Now paste it in your chat.") : tr("Copied the link."), "toast");
    return true;
  } catch {
    if (!field.offsetParent) reveal();
    field.focus();
    field.select();
    const text = isText
      ? tr("This browser would not copy it. The text is selected for you to copy.")
      : tr("This browser would not copy it. The link is selected for you to copy.");
    status.say(text, "toast");
    return false;
  }
}

/** Whether it was shared. @param {Status} status @param {ShareData} data */
export async function share(status, data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    const isCancelled = /** @type {Error} */ (error).name === "AbortError";
    if (!isCancelled) status.say(tr("Sharing did not work here. Copy the link instead."), "toast");
    return false;
  }
}
