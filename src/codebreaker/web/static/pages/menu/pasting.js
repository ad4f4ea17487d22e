// "Paste a link": an installed app has no address bar, and iOS opens links outside it.
import { findLink, findPuzzleLinks } from "../../lib/pasted.js";
import { tr, trn } from "../../lib/words.js";
import { unsaved } from "../../store/area.js";
import { openPastedLinks } from "../../store/pasted-links.js";
import { isComposing } from "../../ui/board/keys.js";
import { byId, showText } from "../../ui/dom.js";
import { closeMenu } from "./links.js";

const MAX_LINKS = 1000;

/** Goes where the text leads, or says why not. Several links wait in the tab for Friends. @param {string} text @param {string} pattern */
function open(text, pattern) {
  const links = findPuzzleLinks(text);
  const address = links.length > 1 ? "friends" : findLink(text);
  if (links.length > MAX_LINKS)
    return trn(
      "That is over {count} link. Paste it in parts.",
      "That is over {count} links. Paste it in parts.",
      MAX_LINKS,
    );
  if (links.length > 1 && !openPastedLinks(window).write(links)) return unsaved();
  if (address === null)
    return tr("There is no Codebreaker link in that. Copy the whole link, and paste it again.");
  location.assign(address ? address.replace(/^[a-z]+/, pattern) : pattern.split("$&")[0] || ".");
  return "";
}

export function setUpPasting() {
  const [dialog, field] = [byId("paste", HTMLDialogElement), byId("pasted", HTMLTextAreaElement)];

  for (const opener of document.querySelectorAll("[data-pastes]")) {
    opener.addEventListener("click", () => {
      if (opener.closest("#menu")) closeMenu();
      field.value = "";
      showText("paste-error", null);
      dialog.showModal();
    });
  }
  byId("open-pasted").addEventListener("click", (event) => {
    const problem = open(field.value, dialog.dataset.address ?? "");
    if (!problem) return;
    event.preventDefault();
    showText("paste-error", problem);
    field.focus();
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    byId("open-pasted").click();
  });
}
