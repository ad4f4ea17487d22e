// The menu's choice of language. language.js, which runs before the first paint, acts on it.
import { byId } from "../../ui/dom.js";

export function setUpLanguage() {
  const choice = byId("language", HTMLSelectElement);
  choice.addEventListener("change", () => {
    dispatchEvent(new CustomEvent("languagechosen", { detail: choice.value }));
  });
}
