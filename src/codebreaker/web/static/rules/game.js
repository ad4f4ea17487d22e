// Which guesses are legal, their clues, and how a game ends. game/rules.py, clue.py and game.py
// are the originals, and tests/page/test_rules.py holds this folder equal to them.
/** @import {Size, Snapshot, Variant} from "../lib/types.js" */
import { EMPTY } from "../lib/draft.js";

/** @typedef {"playing" | "won" | "lost" | "revealed"} Status */

/** @param {string} code @param {string} letter */
const timesIn = (code, letter) => code.split(letter).length - 1;

/**
 * Why a draft is no guess, if it is not: its `empty` positions, or else a `repeated` peg.
 * @param {string} draft
 * @param {Size} size
 */
export function faultOf(draft, { repeats }) {
  const empty = [...draft].flatMap((peg, index) => (peg === EMPTY ? index + 1 : []));
  const repeated = repeats ? undefined : [...draft].find((peg) => timesIn(draft, peg) > 1);
  if (empty.length) return { empty };
  return repeated ? { repeated, times: timesIn(draft, repeated) } : null;
}

/** Exact and misplaced. @param {string} secret @param {string} guess */
export function clueOf(secret, guess) {
  const exact = [...guess].filter((peg, index) => peg === secret[index]).length;
  let shared = 0;
  for (const peg of new Set(guess)) shared += Math.min(timesIn(secret, peg), timesIn(guess, peg));
  return [exact, shared - exact];
}

/** @param {Variant} variant @param {Status} status @param {number} guesses */
export function pointsOf({ has_points, max_guesses }, status, guesses) {
  if (!has_points || status === "playing") return null;
  return status === "won" ? max_guesses + 1 - guesses : 0;
}

/**
 * The rows and the status that these moves lead to, or null if one of them is illegal.
 * @param {Pick<Snapshot, "guesses" | "revealed">} moves
 * @param {{secret: string, variant: Variant, size: Size}} puzzle
 */
export function replay({ guesses, revealed }, { secret, variant, size }) {
  /** @type {Status} */
  let status = "playing";
  for (const [index, guess] of guesses.entries()) {
    if (status !== "playing" || faultOf(guess, size)) return null;
    if (guess === secret) status = "won";
    else if (index + 1 === variant.max_guesses) status = "lost";
  }
  if (revealed && (status !== "playing" || !variant.can_give_up)) return null;
  const rows = guesses.map((guess) => ({ guess, clue: clueOf(secret, guess) }));
  return { rows, status: /** @type {Status} */ (revealed ? "revealed" : status) };
}
