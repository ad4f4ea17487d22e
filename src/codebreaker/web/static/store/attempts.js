// The one round that a browser keeps in play for each puzzle. Every tab shows and continues it.
/** @import {Puzzle} from "../lib/puzzles.js" */
/** @import {Known} from "../lib/types.js" */
/** @import {Attempt, Formats, Save} from "./formats.js" */
/** @import {Results} from "./results/results.js" */
/** @import {Shelf} from "./shelf.js" */
import { isSamePuzzle, puzzleKey, puzzleOf } from "../lib/puzzles.js";
import { roundOf } from "./formats.js";
import { writeRecord } from "./records.js";
import { Slot } from "./slot.js";

/** So many unfinished rounds are kept, and as many others, so that looking cannot push a game out. */
export const MOST_KEPT = 50;
const START = "round:";
const DROPPED = "dropped:";
const MADE = "made:";

/** @typedef {Pick<Attempt, "round" | "status" | "sent">} Standing */

/** Whether it is a first attempt that has only been looked at. @param {Standing} attempt */
export const isUntouched = ({ round }) => !round.guesses.length && !round.practice.length;

/** Whether it holds work that is not finished. @param {Standing} attempt */
export const isUnfinished = ({ round, status, sent = [] }) =>
  status === "playing" &&
  (round.guesses.length + sent.length > 0 || round.practice.includes("hinted"));

/** Text that changes whenever a board would have to. @param {Partial<Known>} known */
export const stampOf = ({ round, spent, made = false }) =>
  JSON.stringify([
    round && [round.id, round.guesses, round.practice, round.claim ?? null],
    spent,
    made,
  ]);

export class Attempts {
  /** @type {Map<string, Slot<Attempt>>} They remember what could not be stored. */
  #slots = new Map();
  /** @type {Slot<{puzzles: string[], spent: string[]}>} */
  #started;
  #parts;

  /** @param {{local: Shelf, session: Shelf, formats: Formats, results: Results, saves: Record<string, Slot<Save>>}} parts */
  constructor(parts) {
    this.#parts = parts;
    const label = "This tab’s list of started puzzles";
    this.#started = new Slot(parts.session, "started", parts.formats.started, label);
  }

  /** @param {string} name */
  #slotAt(name) {
    const { local, formats } = this.#parts;
    const slot = this.#slots.get(name) ?? new Slot(local, name, formats.attempt, "A stored game");
    this.#slots.set(name, slot);
    return slot;
  }

  /** @param {Puzzle} puzzle */
  slot(puzzle) {
    return this.#slotAt(START + puzzleKey(puzzle));
  }

  /**
   * All that the browser holds of a puzzle: its round in play or else its ending, and whether
   * another round has spent the first attempt.
   * @param {Puzzle} puzzle
   * @returns {{known: Required<Known>, attempt: Attempt | null}}
   */
  find(puzzle) {
    const { summary } = this.#parts.results;
    const results = summary.of(puzzle);
    const attempt = this.slot(puzzle).read();
    const isIdle = !attempt || isUntouched(attempt);
    const ending = isIdle
      ? (summary.first(puzzle) ?? results[0])
      : attempt.status === "playing" && results.find(({ id }) => id === attempt.round.id);
    const name = { ...puzzleOf(puzzle), made: this.#isMade(puzzle) };
    if (ending) return { known: { ...name, round: roundOf(ending), spent: true }, attempt: null };
    const spent = attempt
      ? results.some(({ id }) => id !== attempt.round.id)
      : this.#wasPlayed(puzzle);
    return { known: { ...name, round: attempt?.round ?? null, spent }, attempt };
  }

  /** @param {Puzzle} puzzle */
  stamp(puzzle) {
    return stampOf(this.find(puzzle).known);
  }

  /** @param {Puzzle} puzzle */
  #isMade(puzzle) {
    return this.#parts.local.get(MADE + puzzleKey(puzzle)) !== null;
  }

  /** The player chose this puzzle's code, so for them it is practice. @param {Puzzle} puzzle */
  noteMade(puzzle) {
    return this.#parts.local.put(
      MADE + puzzleKey(puzzle),
      writeRecord({}, this.#parts.formats.mark),
    );
  }

  /** Whether there are traces of a round that is no longer kept. @param {Puzzle} puzzle */
  #wasPlayed(puzzle) {
    const saved = this.#parts.saves[puzzle.variant]?.read();
    return (
      this.#parts.local.get(DROPPED + puzzleKey(puzzle)) !== null ||
      Boolean(this.#started.read()?.spent.includes(puzzleKey(puzzle))) ||
      Boolean(saved?.guesses.length && isSamePuzzle(saved, puzzle))
    );
  }

  /** Makes it its puzzle's round, and says whether that was stored. @param {Attempt} attempt */
  keep(attempt) {
    const slot = this.slot(attempt.round);
    const before = slot.read();
    const isStored = slot.write(attempt);
    if (!before || isUnfinished(before) !== isUnfinished(attempt)) this.#dropOldest();
    return isStored;
  }

  /** The latest first. */
  all() {
    const attempts = this.#parts.local.names(START).map((name) => this.#slotAt(name).read());
    return attempts.filter((attempt) => attempt !== null).sort((a, b) => b.seen - a.seen);
  }

  #dropOldest() {
    const { local, formats } = this.#parts;
    const all = this.all();
    const pools = [all.filter(isUnfinished), all.filter((attempt) => !isUnfinished(attempt))];
    for (const attempt of pools.flatMap((pool) => pool.slice(MOST_KEPT))) {
      this.slot(attempt.round).remove();
      if (attempt.status === "playing" && !isUntouched(attempt)) {
        local.put(DROPPED + puzzleKey(attempt.round), writeRecord({}, formats.mark));
      }
    }
  }

  /** Hears of other tabs' changes. @param {() => void} listener */
  watch(listener) {
    this.#parts.local.watch(START, listener);
  }

  /** @param {Puzzle} puzzle */
  noteStartedHere(puzzle) {
    const { puzzles = [], spent = [] } = this.#started.read() ?? {};
    if (!puzzles.includes(puzzleKey(puzzle))) {
      this.#started.write({ puzzles: [...puzzles, puzzleKey(puzzle)], spent });
    }
  }

  /** Whether it has been on this tab's board. @param {Puzzle} puzzle */
  wasStartedHere(puzzle) {
    return Boolean(this.#started.read()?.puzzles.includes(puzzleKey(puzzle)));
  }
}
