// A clue in the words of a lock riddle, which is how digits get theirs.
/** @import {Variant} from "../../lib/types.js" */
import { describeClue } from "../../ui/board/peg.js";

const NUMBERS = ["None", "One", "Two", "Three", "Four", "Five", "Six"];

/** @param {number[]} clue */
export function inRiddleWords([exact, misplaced]) {
  const right = NUMBERS[exact + misplaced] ?? exact + misplaced;
  if (exact + misplaced === 0) return "Nothing is right";
  if (exact === 1 && misplaced === 0) return "One is right, and in the right place";
  if (exact === 0 && misplaced === 1) return "One is right, but in the wrong place";
  if (misplaced === 0) return `${right} are right, and in the right places`;
  if (exact === 0) return `${right} are right, but in the wrong places`;
  if (exact === 1) return `${right} are right, but only one is in the right place`;
  return `${right} are right, but only ${NUMBERS[exact]?.toLowerCase()} are in the right places`;
}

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
