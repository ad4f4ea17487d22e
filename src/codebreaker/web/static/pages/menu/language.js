// The menu's choice of language. language.js, which runs before the first paint, acts on it.
import { byId } from "../../ui/dom.js";

export function setUpLanguage() {
  const choice = byId("language", HTMLSelectElement);
  for (const option of choice.options) {
    const [first, ...rest] =
      new Intl.DisplayNames(option.value, { type: "language" }).of(option.value) ?? "";
    option.text = first.toLocaleUpperCase(option.value) + rest.join("");
  }
  choice.addEventListener("change", () => {
    dispatchEvent(new CustomEvent("languagechosen", { detail: choice.value }));
  });
}
