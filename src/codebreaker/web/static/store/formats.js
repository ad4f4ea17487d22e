// Whether stored data has the shape of its format. Whether a round is legal is the server's call.
import { dayOf } from "../lib/calendar.js";
import { catalog } from "../lib/catalog.js";

export const VERSION = 1;
export const NEWER = "from a newer version of the game";

/** @typedef {Record<string, (value: any, whole: any) => boolean>} Format A test for each field. */

/** @param {unknown} value */
export const isText = (value) => typeof value === "string";
/** @param {unknown} value */
export const isTexts = (value) => Array.isArray(value) && value.every(isText);
/** @param {unknown} value */
export const isRules = (value) => isText(value) && Object.hasOwn(catalog.rules, value);
/** @param {unknown} value */
export const isVariant = (value) => isText(value) && Object.hasOwn(catalog.variants, value);

// Progress checks every stored result as it opens, so these avoid making a Date for each.
const TIME =
  /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,9})?(Z|\+00:00)$/;
/** @param {unknown} value */
const isTime = (value) => isText(value) && TIME.test(value);
/** @param {unknown} value */
const isDay = (value) =>
  isText(value) &&
  isTime(`${value}T00:00:00Z`) &&
  (value.slice(8) < "29" || dayOf(Date.parse(value)) === value);
const CODES = Object.fromEntries(
  Object.entries(catalog.rules).map(([key, { letters, positions }]) => [
    key,
    new RegExp(`^[${letters}]{${positions}}$`),
  ]),
);

/** @param {any} value @param {number} least @param {{variant: string}} round */
const isCount = (value, least, { variant }) =>
  Number.isInteger(value) && value >= least && value <= catalog.variants[variant].max_guesses;

/** @param {unknown} value @param {string} rules */
export const isCode = (value, rules) => isText(value) && CODES[rules].test(value);

/** @type {Format} */
export const ROUND = {
  id: (id) => isText(id) && id.length > 0 && id.length <= 64,
  variant: isVariant,
  rules: (rules, { variant }) =>
    isRules(rules) && (catalog.variants[variant].only_rules ?? rules) === rules,
  seed: (seed) => isText(seed) && seed.length > 0 && seed.length <= 128,
  guesses: (guesses, round) =>
    Array.isArray(guesses) &&
    isCount(guesses.length, 0, round) &&
    guesses.every((guess) => isCode(guess, round.rules)),
  revealed: (revealed) => typeof revealed === "boolean",
  practice: isTexts,
  started: isTime,
  date: isDay,
  claim: (claim, round) => claim == null || isCount(claim, 1, round),
  draft: (draft) => draft == null || isText(draft),
  notes: (notes) => notes == null || [notes.no, notes.yes, notes.out].every(isTexts),
};

/** @type {Format} */
export const RESULT = {
  ...ROUND,
  status: (status, { revealed, guesses, variant }) => {
    if (revealed) return status === "revealed";
    const isFull = guesses.length === catalog.variants[variant].max_guesses;
    return status === "lost" ? isFull : status === "won" && guesses.length > 0;
  },
  points: (points, round) =>
    catalog.variants[round.variant].has_points
      ? isCount(points, 0, round) && points > 0 === (round.status === "won")
      : points == null,
  ended: (ended) => ended == null || isTime(ended),
};

/**
 * What is wrong with a value, as words that follow "is"; null if nothing.
 * @param {any} value
 * @param {Format} format
 */
export function faultIn(value, format) {
  if (Number.isInteger(value?.version) && value.version > VERSION) return NEWER;
  if (value?.version !== VERSION) return "damaged (it has no known version)";
  for (const field in format) {
    if (!format[field](value[field], value)) return `damaged (check its “${field}”)`;
  }
  return null;
}
