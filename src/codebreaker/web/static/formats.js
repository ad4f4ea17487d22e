// Whether stored data has the shape of its format. Whether a round is legal is the server's call.
import { dayOf } from "./calendar.js";
import { catalog } from "./catalog.js";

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
/** @param {unknown} value */
const isTime = (value) =>
  isText(value) && /^\d{4}-/.test(value) && Number.isFinite(Date.parse(value));
/** @param {any} value @param {number} least @param {{variant: string}} round */
const isCount = (value, least, { variant }) =>
  Number.isInteger(value) && value >= least && value <= catalog.variants[variant].max_guesses;

/** @param {unknown} value @param {string} rules */
export function isCode(value, rules) {
  const { positions, letters } = catalog.rules[rules];
  if (!isText(value) || value.length !== positions) return false;
  for (const letter of value) if (!letters.includes(letter)) return false;
  return true;
}

/** @type {Format} */
export const ROUND = {
  id: (id) => isText(id) && id.length > 0 && id.length <= 64,
  variant: isVariant,
  rules: (rules, { variant }) =>
    isRules(rules) && [null, rules].includes(catalog.variants[variant].only_rules),
  seed: (seed) => isText(seed) && seed.length > 0 && seed.length <= 128,
  guesses: (guesses, round) =>
    Array.isArray(guesses) &&
    isCount(guesses.length, 0, round) &&
    guesses.every((guess) => isCode(guess, round.rules)),
  revealed: (revealed) => typeof revealed === "boolean",
  practice: isTexts,
  started: isTime,
  date: (date) => isTime(date) && dayOf(Date.parse(date)) === date,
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
