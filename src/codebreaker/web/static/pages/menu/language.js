// The menu's choice of language. language.js, which runs before the first paint, acts on it.
import { tr } from "../../lib/words.js";
import { byId } from "../../ui/dom.js";
import { tellOfOffline } from "../offline.js";
import { closeMenu } from "./links.js";

/** Offline, an export has only the languages that this device has used. @param {string} code */
async function isAtHand(code) {
  const file = JSON.parse(document.documentElement.dataset.languages ?? "")[code];
  return !file || !location.host || fetch(file).catch(() => false);
}

export function setUpLanguage() {
  const choice = byId("language", HTMLSelectElement);
  choice.addEventListener("change", async () => {
    const code = choice.value;
    if (await isAtHand(code))
      return void dispatchEvent(new CustomEvent("languagechosen", { detail: code }));
    choice.value = document.documentElement.lang;
    closeMenu();
    tellOfOffline(byId("offline"), tr("That language needs a connection."));
  });
}
