// What the server tells every page about the games, so that no rule is written here.
/** @import {Page, Puzzle, Rules, Variant} from "./types.js" */
import { byId } from "../ui/dom.js";

/**
 * @type {{variants: Record<string, Variant>, rules: Record<string, Rules>, public_url: string,
 *   page: Page}}
 */
export const catalog = JSON.parse(byId("catalog").textContent);

/** @param {Variant} variant @param {string} letter */
export const nameOf = (variant, letter) => variant.names[letter.charCodeAt(0) - 65];

/** Text that is equal for equal puzzles. @param {Puzzle} puzzle */
export const puzzleKey = ({ variant, rules, seed }) => `${variant}|${rules}|${seed}`;

/** The key of a day's daily puzzle. @param {string} day */
export const dailyKey = (day) => `color|4x6r|daily-${day}`;

/** @param {string} key A rule set, such as 4x6r. */
export function describeRules(key, noun = "color") {
  const { positions, colors, repeats } = catalog.rules[key];
  return `${positions} positions · ${colors} ${noun}s · ${repeats ? "repeats allowed" : "no repeats"}`;
}

/** `1,296`. A page's first use of a locale would take some 20 ms. @param {number} number */
export const digits = (number) => `${number}`.replace(/\B(?=(\d{3})+$)/g, ",");

/** `1 guess`, `2 guesses`. @param {number} number @param {string} noun */
export function count(number, noun) {
  const ending = number === 1 ? "" : noun.endsWith("s") ? "es" : "s";
  return `${digits(number)} ${noun}${ending}`;
}
