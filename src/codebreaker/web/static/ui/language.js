// Taking the page's language from its document. Each entry point does that first.
import { language } from "../lib/words.js";
import { byId } from "./dom.js";

export const readLanguage = () => Object.assign(language, JSON.parse(byId("words").textContent));
