// Naming puzzles and pegs, from the catalog that Python hands every page.
/** @import {Catalog, Snapshot, Variant, Written} from "./types.js" */
import { dayOf } from "./calendar.js";

/** @typedef {Pick<Snapshot, "variant" | "rules" | "seed">} Puzzle */

/** @param {Variant} variant @param {string} letter */
export const nameOf = (variant, letter) => variant.names[letter.charCodeAt(0) - 65];

/** The puzzle alone, of a round or a result. @param {Puzzle} puzzle @returns {Puzzle} */
export const puzzleOf = ({ variant, rules, seed }) => ({ variant, rules, seed });

/** Text that is equal for equal puzzles. @param {Puzzle} puzzle */
export const puzzleKey = ({ variant, rules, seed }) => `${variant}|${rules}|${seed}`;

/** @param {Puzzle} one @param {Puzzle} other */
export const isSamePuzzle = (one, other) => puzzleKey(one) === puzzleKey(other);

/** @param {Catalog} catalog @param {string} day */
export const dailyOf = ({ daily }, day) =>
  /** @type {Puzzle} */ ({ ...daily, seed: daily.seed.replace("{date}", day) });

/** @param {Catalog} catalog @param {Puzzle} puzzle @param {string} day */
export const isDailyOf = (catalog, puzzle, day) =>
  puzzle.seed.includes(day) && isSamePuzzle(puzzle, dailyOf(catalog, day));

/** The day whose daily it is, if it is one. @param {Catalog} catalog @param {Puzzle} puzzle */
export function dayOfDaily(catalog, puzzle) {
  const day = /\d{4}-\d\d-\d\d/.exec(puzzle.seed)?.[0] ?? "";
  const isReal = dayOf(Date.parse(day) || 0) === day;
  return isReal && isDailyOf(catalog, puzzle, day) ? day : null;
}

/** @param {Catalog} catalog @param {Puzzle} puzzle */
export const isSomeDaily = (catalog, puzzle) => dayOfDaily(catalog, puzzle) !== null;

/**
 * An address that opens a puzzle, or one result of it.
 * @param {Puzzle} puzzle
 * @param {string} [id]
 * @param {string} page
 */
export const addressOf = (puzzle, id, page = puzzle.variant) =>
  `${page}?${new URLSearchParams({ seed: puzzle.seed, rules: puzzle.rules })}${resultFragment(id)}`;

/** The query that opens a logic puzzle. @param {Written} puzzle */
export const logicQuery = ({ variant, rules, written }) =>
  `${new URLSearchParams({ game: variant, rows: written, rules })}`;

/** @param {string | null} [id] */
export const resultFragment = (id) => (id ? `#${new URLSearchParams({ result: id })}` : "");

/** The id in an address's fragment, if it has one. @param {string} fragment */
export const resultIn = (fragment) => new URLSearchParams(fragment.slice(1)).get("result");

/** The address of a day's daily. @param {Catalog} catalog @param {string} day @param {string} today */
export const addressOfDay = (catalog, day, today) =>
  day === today ? "daily" : addressOf(dailyOf(catalog, day), "", "daily");
