// A player's guesses, in a link's fragment. They are masked against a glance, not encrypted.
// This is read here and not in Python, so that a fragment never has to be sent to a server.
/** @import {Size} from "./types.js" */
import { checkOf, digit, SIGNS } from "./signs.js";

/** `#moves=1…`, where 1 is the version. @param {string} key Names the puzzle. @param {string[]} guesses */
export function writeMoves(key, guesses) {
  const pegs = guesses.join("");
  const check = checkOf(pegs + key);
  const signs = [...pegs].map(
    (peg, index) => SIGNS[(peg.charCodeAt(0) - 65 + digit(index, check + key)) % 32],
  );
  return `#moves=1${signs.join("")}${check}`;
}

/**
 * Null if the fragment has no moves, and none if they are damaged or are another puzzle's.
 * @param {string} key
 * @param {Size} size
 * @param {string} fragment
 * @returns {string[] | null}
 */
export function readMoves(key, { positions, letters }, fragment) {
  const written = /^#mo(?:ves(?:=|%3d))?(.*)/s.exec(fragment.toLowerCase())?.[1];
  if (written === undefined) return null;
  // Whatever a sentence or a chat app has put after it is left off.
  const [, signs = "", check] = /^1([a-z2-7]{1,400})([a-z2-7]{4})(?![a-z\d])/.exec(written) ?? [];
  const unmask = (/** @type {string} */ sign, /** @type {number} */ index) =>
    letters[(SIGNS.indexOf(sign) + 32 - digit(index, check + key)) % 32] ?? "?";
  const pegs = [...signs].map(unmask).join("");
  if (pegs.length % positions || check !== checkOf(pegs + key)) return [];
  return pegs.match(new RegExp(`.{${positions}}`, "g")) ?? [];
}
