// A clue in the words of a lock riddle, which is how digits get theirs.
/** @import {Variant} from "../../lib/types.js" */
import { tr } from "../../lib/words.js";
import { describeClue } from "../../ui/board/peg.js";

/**
 * By exact and misplaced. Each is written out: beside a row of digits, "1 is right" would mislead.
 * @returns {Record<string, string>}
 */
const riddleWords = () => ({
  // Translators: This and the like are a lock riddle's clues. They count digits, in words.
  "0,0": tr("Nothing is right"),
  "1,0": tr("One is right, and in the right place"),
  "0,1": tr("One is right, but in the wrong place"),
  "2,0": tr("Two are right, and in the right places"),
  "1,1": tr("Two are right, but only one is in the right place"),
  "0,2": tr("Two are right, but in the wrong places"),
  "3,0": tr("Three are right, and in the right places"),
  "2,1": tr("Three are right, but only two are in the right places"),
  "1,2": tr("Three are right, but only one is in the right place"),
  "0,3": tr("Three are right, but in the wrong places"),
  "4,0": tr("Four are right, and in the right places"),
  "3,1": tr("Four are right, but only three are in the right places"),
  "2,2": tr("Four are right, but only two are in the right places"),
  "1,3": tr("Four are right, but only one is in the right place"),
  "0,4": tr("Four are right, but in the wrong places"),
  "5,0": tr("Five are right, and in the right places"),
  "4,1": tr("Five are right, but only four are in the right places"),
  "3,2": tr("Five are right, but only three are in the right places"),
  "2,3": tr("Five are right, but only two are in the right places"),
  "1,4": tr("Five are right, but only one is in the right place"),
  "0,5": tr("Five are right, but in the wrong places"),
  "6,0": tr("Six are right, and in the right places"),
  "4,2": tr("Six are right, but only four are in the right places"),
  "3,3": tr("Six are right, but only three are in the right places"),
  "2,4": tr("Six are right, but only two are in the right places"),
  "1,5": tr("Six are right, but only one is in the right place"),
  "0,6": tr("Six are right, but in the wrong places"),
});

/** One that no row can get is left as its two counts. @param {number[]} clue */
export const inRiddleWords = (clue) => riddleWords()[`${clue}`] ?? describeClue(clue);

/** A clue as a player of these pegs knows it. @param {Variant} variant @param {number[]} clue */
export const sayClue = (variant, clue) =>
  variant.key === "digits" ? inRiddleWords(clue) : describeClue(clue);

/** The clues that a row can get, from the fewest right to the most. @param {number} positions */
export function possibleClues(positions) {
  const clues = [];
  for (let right = 0; right <= positions; right += 1) {
    for (let exact = right; exact >= 0; exact -= 1) {
      // With all the others in place, the last one has no wrong place to be in.
      if (right < positions || exact !== positions - 1) clues.push([exact, right - exact]);
    }
  }
  return clues;
}
