// The features that a template's markup uses.
/** @import {Use} from "./support.js" */
import { Parser } from "htmlparser2";
import { isKnown } from "./support.js";

const JINJA = /\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}/gs;

/** @param {string} tag @param {string} name @param {string} value */
function attributeFeatures(tag, name, value) {
  const own = `html.elements.${tag}.${name}`;
  const feature = isKnown(own) ? own : `html.global_attributes.${name}`;
  // The data names a value either way: link.rel.modulepreload, but input.type_color.
  const values = value.split(/\s+/).flatMap((word) => [`${feature}.${word}`, `${own}_${word}`]);
  return [feature, ...values];
}

/** Every branch of the template counts. @param {string} text */
export function templateUses(text) {
  const markup = text.replace(JINJA, (code) => code.replace(/./g, " "));
  /** @type {Use[]} */
  const uses = [];
  const parser = new Parser({
    onopentag(tag, attributes) {
      const line = markup.slice(0, parser.startIndex).split("\n").length;
      const features = Object.entries(attributes).flatMap(([name, value]) =>
        attributeFeatures(tag, name, value),
      );
      for (const feature of [`html.elements.${tag}`, ...features]) uses.push({ feature, line });
    },
  });
  parser.end(markup);
  return uses;
}
