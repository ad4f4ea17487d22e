// "Paste a link": an installed app has no address bar, and iOS opens links outside it.
import { findLink } from "../../lib/pasted.js";
import { tr } from "../../lib/words.js";
import { byId, showText } from "../../ui/dom.js";

export function setUpPasting() {
  const [dialog, field] = [byId("paste", HTMLDialogElement), byId("pasted", HTMLTextAreaElement)];

  for (const opener of document.querySelectorAll("[data-pastes]")) {
    opener.addEventListener("click", () => {
      // A narrow screen's menu closes, so focus comes back to its button.
      if (opener.closest("#menu"))
        /** @type {HTMLElement} */ (document.querySelector(".menu")).focus();
      field.value = "";
      showText("paste-error", null);
      dialog.showModal();
    });
  }
  byId("open-pasted").addEventListener("click", (event) => {
    const address = findLink(field.value);
    const pattern = dialog.dataset.address ?? "";
    if (address) return location.assign(address.replace(/^[a-z]+/, pattern));
    if (address === "") return location.assign(pattern.split("$&")[0] || ".");
    event.preventDefault();
    showText(
      "paste-error",
      tr("There is no Codebreaker link in that. Copy the whole link, and paste it again."),
    );
    field.focus();
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    byId("open-pasted").click();
  });
}
