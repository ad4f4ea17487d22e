// A fact, which opens to show its reason.
/** @import {Hint, Sentence, Variant} from "../lib/types.js" */
import { withPegs } from "./board/peg.js";
import { make } from "./dom.js";

/** What is only supposed is set in. @param {Variant} variant @param {Sentence[]} steps */
export const stepList = (variant, steps) =>
  make(
    "ol",
    { class: "steps" },
    ...steps.map(({ text, depth }) =>
      make("li", { "data-depth": `${depth}` }, ...withPegs(variant, text)),
    ),
  );

/** @param {Variant} variant @param {Hint} hint @param {() => void} opened */
export function reasonItem(variant, { fact, groundwork, steps }, opened) {
  const summary = make("summary", {}, ...withPegs(variant, fact ?? ""));
  const details = make("details", {}, summary, stepList(variant, [...groundwork, ...steps]));
  details.addEventListener("toggle", () => details.open && opened());
  return make("li", {}, details);
}
