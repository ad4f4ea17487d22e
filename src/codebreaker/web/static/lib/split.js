// A won game's guesses as a sum, to a tenth of a guess.
import { language } from "./words.js";

/** `+0.8`, `−0.1`, `0.0`. @param {number} figure */
export const signed = (figure) =>
  figure
    .toLocaleString(language.locale, { signDisplay: "exceptZero", minimumFractionDigits: 1 })
    .replace("-", "−");

/**
 * Luck is what the other two leave once they are rounded, so that the figures shown add up.
 * @param {{par: number, choices: number}} review
 * @param {number} guesses
 */
export function split(review, guesses) {
  const [par, choices] = [review.par, review.choices].map((value) => Math.round(10 * value));
  const luck = 10 * guesses - par - choices;
  return { par: par / 10, choices: choices / 10, luck: luck / 10 };
}
