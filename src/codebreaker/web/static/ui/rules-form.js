// The form that chooses a rule set.
import { catalog } from "../lib/catalog.js";

/** @param {HTMLFormElement} form */
export const readRules = ({ positions, colors, repeats }) =>
  `${positions.value}x${colors.value}${repeats.checked ? "r" : "u"}`;

/** @param {HTMLFormElement} form @param {string} key */
export function showRules({ positions, colors, repeats }, key) {
  const rules = catalog.rules[key];
  positions.value = rules.positions;
  colors.value = rules.colors;
  repeats.checked = rules.repeats;
}
