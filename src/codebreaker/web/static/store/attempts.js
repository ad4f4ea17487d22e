// Where a round is kept while it is played, and which puzzles have been started before.
/** @import {Puzzle, Round} from "../lib/types.js" */
import { puzzleKey } from "../lib/catalog.js";
import { isTexts, ROUND } from "./formats.js";
import { tally } from "./results.js";
import { load, Slot } from "./storage.js";

/** @param {string} page color, shapes or daily @returns {Slot<Round>} */
export const activeSlot = (page) =>
  new Slot("sessionStorage", `active:${page}`, ROUND, "This tab’s stored game");

/** @type {Slot<{puzzles: string[]}>} */
const startedSlot = new Slot(
  "sessionStorage",
  "started",
  { puzzles: isTexts },
  "This tab’s list of started puzzles",
);
/** Also held here, for a browser that stores nothing. */
const started = new Set(startedSlot.read()?.puzzles);

/** @param {Puzzle} puzzle */
export function noteStarted(puzzle) {
  if (started.has(puzzleKey(puzzle))) return;
  started.add(puzzleKey(puzzle));
  startedSlot.write({ puzzles: [...started] });
}

/** @param {Puzzle} puzzle */
export function wasStarted(puzzle) {
  const key = puzzleKey(puzzle);
  // A day's attempt belongs to every tab, also once the day is over.
  const daily = load("localStorage", `daily:${puzzle.seed.slice(-10)}`, ROUND).value;
  return (
    started.has(key) ||
    tally().of(puzzle).length > 0 ||
    (isUnderWay(daily) && puzzleKey(daily) === key)
  );
}

/** Whether leaving this round would lose guesses. @param {Round | null} round */
export const isUnderWay = (round) =>
  round !== null && (round.status ?? "playing") === "playing" && round.guesses.length > 0;
