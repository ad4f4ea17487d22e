// All finished rounds, by puzzle and summed.
/** @import {Puzzle} from "../../lib/puzzles.js" */
/** @import {Catalog} from "../../lib/types.js" */
/** @import {Result} from "../formats.js" */
/** @import {PuzzleResults} from "./sums.js" */
import { puzzleKey } from "../../lib/puzzles.js";
import { Sums } from "./sums.js";

const LATEST = 20;
/** Accuracy is followed over so many first attempts. */
export const FOLLOWED = 100;

/** Giving up does not undo a first attempt. @param {Pick<Result, "practice" | "revealed">} result */
export const isFirstAttempt = ({ practice, revealed }) =>
  practice.every((reason) => revealed && reason === "revealed");

/** As if it had taken none, for where hints do no harm. @template {Pick<Result, "practice">} T @param {T} round */
export const withoutHints = (round) => ({
  ...round,
  practice: round.practice.filter((reason) => reason !== "hinted"),
});

/** @param {Result} result */
const endOf = ({ started, ended }) => Date.parse(ended ?? started);
/** @param {Result} result */
const startOf = ({ started }) => Date.parse(started);

/**
 * Every browser puts two results in the same order.
 * @param {Result} one
 * @param {Result | null} other
 */
function isEarlier(one, other, timeOf = endOf) {
  if (!other) return true;
  const lead = timeOf(other) - timeOf(one) || startOf(other) - startOf(one);
  return lead ? lead > 0 : one.id < other.id;
}

/** The few that ended last, found without sorting them all. @param {Iterable<Result>} results @param {number} most */
function latestOf(results, most) {
  const time = (/** @type {Result} */ result) => result.ended ?? result.started;
  /** @type {Result[]} */
  const kept = [];
  for (const result of results) {
    if (kept.length === most && time(result) <= time(kept[most - 1])) continue;
    kept.splice(kept.findLastIndex((other) => time(other) >= time(result)) + 1, 0, result);
    kept.length = Math.min(kept.length, most);
  }
  return kept;
}

/** A puzzle counts once in bests and rates: by the first attempt that ended first. */
export class Tally {
  /** @type {Map<string, Result>} By id. */
  results = new Map();
  /** @type {Map<string, PuzzleResults>} By puzzle. */
  #puzzles = new Map();
  /** @type {Sums | null} */
  #sums = null;
  #catalog;

  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.#catalog = catalog;
  }

  /** @param {Result} result */
  add(result) {
    if (this.results.has(result.id)) return;
    this.results.set(result.id, result);
    const key = puzzleKey(result);
    const puzzle = this.#puzzles.get(key) ?? { all: [], first: null, earliest: null, begun: null };
    this.#puzzles.set(key, puzzle);
    this.#sums = null;
    puzzle.all.push(result);
    if (isFirstAttempt(result) && isEarlier(result, puzzle.first)) puzzle.first = result;
    if (isFirstAttempt(result) && isEarlier(result, puzzle.begun, startOf)) puzzle.begun = result;
    if (isFirstAttempt(withoutHints(result)) && isEarlier(result, puzzle.earliest))
      puzzle.earliest = result;
  }

  get sums() {
    this.#sums ??= new Sums(this.#catalog, this.#puzzles.values());
    return this.#sums;
  }

  get latest() {
    return latestOf(this.results.values(), LATEST);
  }

  /** The ids of the latest first attempts that were played out. Giving up early would flatter, and the dodger's accuracy is another measure. */
  get followed() {
    const firsts = [...this.#puzzles.values()].flatMap(({ first }) => first ?? []);
    const playedOut = firsts.filter(({ revealed, variant }) => !revealed && variant !== "dodger");
    return latestOf(playedOut, FOLLOWED).map(({ id }) => id);
  }

  /** All the results of one puzzle. @param {Puzzle} puzzle */
  of(puzzle) {
    return this.#puzzles.get(puzzleKey(puzzle))?.all ?? [];
  }

  /** Its first attempt, if hints are allowed in one. @param {Puzzle} puzzle */
  earliest(puzzle) {
    return this.#puzzles.get(puzzleKey(puzzle))?.earliest ?? null;
  }

  /** The one result of a puzzle that counts. @param {Puzzle} puzzle */
  first(puzzle) {
    return this.#puzzles.get(puzzleKey(puzzle))?.first ?? null;
  }
}
