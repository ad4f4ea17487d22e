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

/** The puzzle with this key, if there is one. @param {Catalog} catalog @param {string} key */
export function puzzleAt({ settings }, key) {
  const [, variant, rules, seed] = /^(\w+)\|(\w+)\|(.+)$/s.exec(key) ?? [];
  const isReal = Object.hasOwn(settings, variant) && Object.hasOwn(settings[variant], rules);
  return isReal ? /** @type {Puzzle} */ ({ variant, rules, seed }) : null;
}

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

/** The page that it is played on. @param {Catalog} catalog @param {Puzzle} puzzle */
export const pageOf = (catalog, puzzle) => (dayOfDaily(catalog, puzzle) ? "daily" : puzzle.variant);

/** One that is easy to read aloud, such as `misty-otter-40217`. @param {Catalog} catalog */
export function randomSeed({ seed_words }) {
  const draws = crypto.getRandomValues(new Uint32Array(3));
  const words = seed_words.map((list, index) => list[draws[index] % list.length]);
  return [...words, 10_000 + (draws[2] % 90_000)].join("-");
}

/**
 * A puzzle's link, relative to the site. The rules come last, so that one which is cut short is refused.
 * @param {Puzzle} puzzle
 * @param {{claim?: number | null, is_lost?: boolean, is_hinted?: boolean}} result
 * @param {string} page
 */
export function linkOf(
  { variant, seed, rules },
  { claim, is_lost, is_hinted } = {},
  page = variant,
) {
  const fields = Object.entries({ seed, claim, lost: is_lost && 1, hinted: is_hinted && 1, rules });
  const query = new URLSearchParams(
    fields.flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])),
  );
  // A chat app would take a star for emphasis.
  return `${page}?${query}`.replaceAll("+", "%20").replaceAll("*", "%2A");
}

/** The query that opens a logic puzzle. @param {Written} puzzle */
export const logicQuery = ({ variant, rules, written }) =>
  `${new URLSearchParams({ game: variant, rows: written, rules })}`;

/** @param {string | null} [id] */
export const resultFragment = (id) => (id ? `#${new URLSearchParams({ result: id })}` : "");

/** The id in an address's fragment, if it has one. @param {string} fragment */
export const resultIn = (fragment) => new URLSearchParams(fragment.slice(1)).get("result");

/** The address of a day's daily. @param {Catalog} catalog @param {string} day @param {string} today */
export const addressOfDay = (catalog, day, today) =>
  day === today ? "daily" : linkOf(dailyOf(catalog, day), {}, "daily");
