// The features that a style sheet uses.
/** @import {AtRule, Container, Declaration} from "postcss" */
/** @import {Use} from "./support.js" */
import { parse } from "postcss";
import parseValue from "postcss-value-parser";
import { isKnown, parts } from "./support.js";

// The data files a function under its type: css.types.round, but css.types.color.color-mix.
const TYPES = ["css.types", ...parts("css.types")];

/** Pseudo-classes and pseudo-elements. @param {string} selector */
export function selectorFeatures(selector) {
  const pseudos = selector.replace(/\[.*?\]/g, "").match(/(?<=:)[\w-]+/g) ?? [];
  return pseudos.map((name) => `css.selectors.${name}`);
}

/** @param {string} value @param {string} owner The property or at-rule that has this value. */
function valueFeatures(value, owner) {
  /** @type {string[]} */
  const features = [];
  parseValue(value).walk((node) => {
    if (node.type !== "word" && node.type !== "function") return;
    const amount = parseValue.unit(node.value);
    features.push(amount ? `css.types.length.${amount.unit}` : `${owner}.${node.value}`);
    if (node.type !== "function") return;
    const type = TYPES.find((each) => isKnown(`${each}.${node.value}`));
    if (type) features.push(`${type}.${node.value}`);
    if (node.nodes[0]?.value === "from") features.push(`${type}.${node.value}.relative_syntax`);
  });
  return features;
}

/** @param {AtRule} rule */
function atRuleFeatures({ name, params }) {
  const feature = `css.at-rules.${name}`;
  const features = [feature, ...valueFeatures(params, feature)];
  if (name === "media" && /[<>=]/.test(params)) features.push(`${feature}.range_syntax`);
  if (name === "container" && params.includes("style(")) {
    features.push(`${feature}.style_queries_for_custom_properties`);
  }
  return features;
}

/** The prefixes that the same rule also sets this property with. @param {Declaration} declaration */
const prefixesOf = ({ parent, prop }) =>
  ["-webkit-", "-moz-"].filter((prefix) =>
    parent?.some((other) => other.type === "decl" && other.prop === prefix + prop),
  );

/** @param {Container} block @returns {Generator<Use>} */
function* blockUses(block) {
  for (const node of block.nodes ?? []) {
    const line = node.source?.start?.line ?? 1;
    /** @param {string[]} features */
    const here = (features) => features.map((feature) => ({ feature, line }));
    if (node.type === "decl") {
      const feature = `css.properties.${node.prop}`;
      // A prefixed property is meant for some browsers only.
      if (!/^-\w/.test(node.prop)) yield { feature, line, prefixes: prefixesOf(node) };
      yield* here(valueFeatures(node.value, feature));
    } else if (node.type === "rule" || (node.type === "atrule" && node.name !== "supports")) {
      if (block.type === "rule") yield { feature: "css.selectors.nesting", line };
      yield* here(node.type === "rule" ? selectorFeatures(node.selector) : atRuleFeatures(node));
      yield* blockUses(node);
    }
  }
}

/** What is inside `@supports` does not count. @param {string} text */
export const styleUses = (text) => [...blockUses(parse(text))];
