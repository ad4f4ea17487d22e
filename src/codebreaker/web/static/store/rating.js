// The puzzle rating. It is never stored: every device works it out from the same results.
/** @import {Logic} from "./formats.js" */
import { logicKey } from "./logic.js";

/** By level, for a result that was stored with no difficulty. As in Python's `difficulty.py`. */
const TYPICAL = [700, 1000, 1300, 1600, 2000];
export const FIRST_RATING = TYPICAL[0];
/** The range of the puzzles' difficulties, beyond which none could tell players apart. */
const [FLOOR, CEILING] = [500, 2400];

/** Each hint or wrong answer leaves 40% of the score. @param {Logic} result */
const scoreOf = ({ status, hints, slips }) => (status === "solved" ? 0.4 ** (hints + slips) : 0);

/**
 * Elo's curve, with odds of two to one at the player's own rating, so that most puzzles go well.
 * @param {number} rating
 * @param {Logic} result
 */
const expectedScore = (rating, { level, difficulty = TYPICAL[level - 1] }) =>
  1 / (1 + 10 ** ((difficulty - rating) / 400) / 2);

/** Large at first, to find the player's place soon. @param {number} earlier How many results. */
const stepAfter = (earlier) => 40 + 600 * 0.9 ** earlier;

/** Two that ended in the same second go by their keys. @param {Logic} one @param {Logic} other */
const byEnding = (one, other) =>
  Date.parse(one.ended ?? "") - Date.parse(other.ended ?? "") ||
  (logicKey(one) < logicKey(other) ? -1 : 1);

/** Each ended puzzle, the earliest first, with what it did to the rating. @param {Logic[]} records */
export function ratingHistory(records) {
  let rating = FIRST_RATING;
  return records
    .filter(({ ended }) => ended)
    .sort(byEnding)
    .map((result, earlier) => {
      const before = rating;
      const surprise = scoreOf(result) - expectedScore(before, result);
      const moved = before + Math.round(stepAfter(earlier) * surprise);
      rating = Math.min(Math.max(moved, FLOOR), CEILING);
      return { result, rating, change: rating - before };
    });
}

/** @param {Logic[]} records In any order, ended or not. */
export const ratingOf = (records) => ratingHistory(records).at(-1)?.rating ?? FIRST_RATING;
