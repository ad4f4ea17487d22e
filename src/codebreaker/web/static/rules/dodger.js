// The dodger's clues. game/dodger.py is the original.
/** @import {Size} from "../lib/types.js" */
import { hash } from "../lib/hash.js";
import { clueOf } from "./clue.js";

/** @type {Record<string, string[]>} A round is replayed at every key, and a board may have 262,144 codes. */
const known = {};

/** In alphabetical order. @param {Size} size */
function allCodes({ positions, letters, repeats }) {
  let codes = [""];
  for (let filled = 0; filled < positions; filled += 1) {
    const free = (/** @type {string} */ code) =>
      [...letters].filter((peg) => repeats || !code.includes(peg));
    codes = codes.flatMap((code) => free(code).map((peg) => code + peg));
  }
  return codes;
}

/** The codes that fit all of its clues. @param {Size} size @param {string} seed @param {string[]} guesses @returns {string[]} */
export function codesLeft(size, seed, guesses) {
  const [guess, name] = [guesses.at(-1), `${guesses.join("")}|${seed}`];
  const key = JSON.stringify([size, guess && name]);
  let codes = known[key];
  if (codes) return codes;
  codes = guess ? codesLeft(size, seed, guesses.slice(0, -1)) : allCodes(size);
  if (guess && codes.length > 1) {
    /** @type {string[][]} */
    const parts = [];
    for (const code of codes) {
      const [exact, misplaced] = clueOf(code, guess);
      parts[8 * exact + misplaced] ??= [];
      if (code !== guess) parts[8 * exact + misplaced].push(code);
    }
    const largest = parts.reduce((most, part) => Math.max(most, part.length), 0);
    const large = parts.filter((part) => 4 * part.length >= 3 * largest);
    codes = large[(hash(name) >>> 16) % large.length];
  }
  known[key] = codes;
  return codes;
}
