// The form that chooses a rule set.
/** @import {Size} from "../lib/types.js" */

/** @param {HTMLFormElement} form */
export const readRules = ({ positions, colors, repeats }) =>
  `${positions.value}x${colors.value}${repeats.checked ? "r" : "u"}`;

/** @param {HTMLFormElement} form @param {Size} size */
export function showRules({ positions, colors, repeats }, size) {
  positions.value = size.positions;
  colors.value = size.colors;
  repeats.checked = size.repeats;
}
