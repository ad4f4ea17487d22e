// Handing a link or a text to the clipboard, or to the device's own way of sharing.
/** @import {Status} from "./status.js" */

/** Whether it was copied. If not, it is selected. @param {Status} status @param {HTMLInputElement | HTMLTextAreaElement} field */
export async function copy(status, field, what = "link", reveal = () => {}) {
  try {
    await navigator.clipboard.writeText(field.value);
    status.say(`Copied the ${what}.`, "toast");
    return true;
  } catch {
    if (!field.offsetParent) reveal();
    field.focus();
    field.select();
    status.say(`This browser would not copy it. The ${what} is selected for you to copy.`, "toast");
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
    if (!isCancelled) status.say("Sharing did not work here. Copy the link instead.", "toast");
    return false;
  }
}
