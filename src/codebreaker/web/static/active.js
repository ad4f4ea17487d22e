// Where a round is kept while it is played, and which puzzles have been started before.
/** @import {Puzzle, Round} from "./types.js" */
import { puzzleKey } from "./catalog.js";
import { isTexts, ROUND } from "./formats.js";
import { tally } from "./results.js";
import { Slot } from "./storage.js";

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
export const wasStarted = (puzzle) =>
  started.has(puzzleKey(puzzle)) || tally().puzzles.has(puzzleKey(puzzle));

/** Whether leaving this round would lose guesses. @param {Round | null} round */
export const isUnderWay = (round) =>
  round !== null && (round.status ?? "playing") === "playing" && round.guesses.length > 0;
