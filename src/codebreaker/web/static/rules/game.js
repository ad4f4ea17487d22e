// Which guesses are legal, and how a game ends. game/rules.py and game.py
// are the originals, and tests/page/test_rules.py holds this folder equal to them.
/** @import {Size, Snapshot, Variant} from "../lib/types.js" */
import { EMPTY } from "../lib/draft.js";
import { clueOf } from "./clue.js";
import { codesLeft } from "./dodger.js";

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

/** @param {Variant} variant @param {Status} status @param {number} guesses */
export function pointsOf({ has_points, max_guesses }, status, guesses) {
  if (!has_points || status === "playing") return null;
  return status === "won" ? max_guesses + 1 - guesses : 0;
}

/**
 * The rows, the status and the secret that these moves lead to, or null if one of them is illegal.
 * @param {Pick<Snapshot, "guesses" | "revealed"> & {seed?: string}} moves
 * @param {{secret: string, variant: Variant, size: Size}} puzzle
 */
export function replay({ guesses, revealed, seed = "" }, { secret, variant, size }) {
  // Until the first guess, no clue needs the list of all codes.
  if (variant.dodges && (guesses.length || revealed)) [secret] = codesLeft(size, seed, guesses);
  /** @type {Status} */
  let status = "playing";
  for (const [index, guess] of guesses.entries()) {
    if (status !== "playing" || faultOf(guess, size)) return null;
    if (guess === secret) status = "won";
    else if (index + 1 === variant.max_guesses) status = "lost";
  }
  if (revealed && (status !== "playing" || !variant.can_give_up)) return null;
  const rows = guesses.map((guess) => ({ guess, clue: clueOf(secret, guess) }));
  return { rows, secret, status: /** @type {Status} */ (revealed ? "revealed" : status) };
}
