// The one round that a browser keeps in play for each puzzle. Every tab shows and continues it.
/** @import {Puzzle} from "../lib/puzzles.js" */
/** @import {Catalog, Snapshot} from "../lib/types.js" */
/** @import {Attempt, Formats, Result, Save} from "./formats.js" */
/** @import {Results} from "./results/results.js" */
/** @import {StorageArea} from "./area.js" */
import { clock } from "../lib/calendar.js";
import { isSamePuzzle, pageOf, puzzleAt, puzzleKey, puzzleOf } from "../lib/puzzles.js";
import { together, tr } from "../lib/words.js";
import { pointsOf } from "../rules/game.js";
import { unsaved } from "./area.js";
import { roundOf } from "./formats.js";
import { writeRecord } from "./records.js";
import { isFirstAttempt } from "./results/tally.js";
import { Slot, Slots } from "./slot.js";

const START = "round:";
const DROPPED = "dropped:";
const MADE = "made:";

/** @typedef {Pick<Attempt, "round" | "status" | "sent">} Standing */

/** Whether it is a first attempt that has only been looked at. @param {Standing} attempt */
export const isUntouched = ({ round }) => !round.guesses.length && !round.practice.length;

/** Whether it is practice for more than a hint, which gives a daily's day up. @param {Snapshot} round */
export const isGivenUp = ({ practice }) => practice.some((reason) => reason !== "hinted");

/** Whether it holds work that is not finished. @param {Standing} attempt */
export const isUnfinished = ({ round, status, sent = [] }) =>
  status === "playing" &&
  (round.guesses.length + sent.length > 0 || round.practice.includes("hinted"));

/** @param {Puzzle} puzzle @param {Partial<Snapshot>} fields @returns {Snapshot} */
export function newRound(puzzle, fields = {}) {
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");
  const moves = { guesses: [], revealed: false, practice: [] };
  return { version: 1, id, ...puzzleOf(puzzle), ...moves, ...clock(), claim: null, ...fields };
}

/** Of a new round, or of a result. @param {Snapshot & {status?: Attempt["status"]}} round @returns {Attempt} */
export const attemptOf = (round) => ({
  round: roundOf(round),
  status: round.status ?? "playing",
  seen: 0,
});

export class Attempts {
  /** @type {Slots<Attempt>} */
  #slots;
  /** @type {Slot<{spent: string[]}>} What version 1 may have played in this tab. */
  #started;
  #parts;

  /** @param {{catalog: Catalog, local: StorageArea, session: StorageArea, formats: Formats,
   *   results: Results, saves: Record<string, Slot<Save>>, protect: () => void}} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#slots = new Slots(parts.local, START, parts.formats.attempt, "game");
    this.#started = new Slot(parts.session, "started", parts.formats.started);
  }

  /** @param {Puzzle} puzzle */
  slot(puzzle) {
    return this.#slots.at(puzzleKey(puzzle));
  }

  /**
   * A puzzle's round in play, or else its ending, or else the `blank` one. A round is practice if
   * the player set its code, or if another round has spent the first attempt.
   * @param {Puzzle} puzzle
   * @returns {Attempt}
   */
  find(puzzle, blank = newRound(puzzle)) {
    const { tally } = this.#parts.results;
    const [stored, results] = [this.slot(puzzle).read(), tally.of(puzzle)];
    const attempt = stored ?? attemptOf(blank);
    const [{ id, practice, claim }, first] = [attempt.round, tally.first(puzzle)];
    if (attempt.status !== "playing") {
      // A backup may have brought an earlier first attempt.
      const isReplaced = first && isFirstAttempt(attempt.round);
      return isReplaced ? attemptOf({ ...first, claim: claim ?? first.claim }) : attempt;
    }
    const ending = isUntouched(attempt)
      ? (first ?? results[0])
      : results.find((it) => it.id === id);
    if (ending) return this.ofResult(ending);
    const reasons = new Set(practice);
    if (this.isMade(puzzle)) reasons.add("made");
    if (!reasons.size && (stored ? results.length : this.#wasPlayed(puzzle)))
      reasons.add("repeated");
    return { ...attempt, round: { ...attempt.round, practice: [...reasons] } };
  }

  /** A second first attempt, made on another device or after an erasure, is practice. @param {Result} result */
  ofResult(result) {
    const isSecond =
      isFirstAttempt(result) && this.#parts.results.tally.first(result)?.id !== result.id;
    return attemptOf(isSecond ? { ...result, practice: ["repeated", ...result.practice] } : result);
  }

  /** The latest unfinished round on a game's page. @param {string} page */
  inProgress(page) {
    const isIt = (/** @type {Attempt} */ it) =>
      isUnfinished(it) && pageOf(this.#parts.catalog, it.round) === page;
    return this.all().find(isIt)?.round;
  }

  /** The player chose this puzzle's code, so for them it is practice. @param {Puzzle} puzzle */
  noteMade(puzzle) {
    return this.#parts.local.put(
      MADE + puzzleKey(puzzle),
      writeRecord({}, this.#parts.formats.mark),
    );
  }

  /** @param {Puzzle} puzzle */
  isMade(puzzle) {
    return this.#parts.local.get(MADE + puzzleKey(puzzle)) !== null;
  }

  /** The puzzles whose codes the player chose. */
  made() {
    const { local, catalog } = this.#parts;
    return local
      .names(MADE)
      .sort()
      .flatMap((name) => puzzleAt(catalog, name.slice(MADE.length)) ?? []);
  }

  /** Whether there are traces of a round that an earlier release dropped, or that was saved. @param {Puzzle} puzzle */
  #wasPlayed(puzzle) {
    const saved = this.#parts.saves[puzzle.variant]?.read();
    return (
      this.#parts.local.get(DROPPED + puzzleKey(puzzle)) !== null ||
      Boolean(this.#started.read()?.spent.includes(puzzleKey(puzzle))) ||
      Boolean(saved?.guesses.length && isSamePuzzle(saved, puzzle))
    );
  }

  /**
   * Makes it its puzzle's round, and says whether that was stored. The move that ends a round
   * stores its result too.
   * @param {Attempt} attempt
   * @param {Attempt} [beforeMove]
   */
  keep(attempt, beforeMove) {
    const seen = beforeMove || !attempt.seen ? Date.now() : attempt.seen;
    const isStored = this.slot(attempt.round).write({ ...attempt, seen });
    if (beforeMove?.status === "playing" && attempt.status !== "playing") this.#record(attempt);
    return isStored;
  }

  /** @param {Attempt} ended */
  #record({ round, status, ended_on }) {
    const { catalog, local, results, protect } = this.#parts;
    const points = pointsOf(catalog.variants[round.variant], status, round.guesses.length);
    if (results.record([{ ...round, status, points, ended: new Date().toISOString(), ended_on }])) {
      this.#removeCopiesOfResults(round.id);
      return protect();
    }
    local.warnings.withdraw("unsaved");
    local.warnings.notify(
      "unsaved",
      together(unsaved(), tr("This round is not in your progress.")),
    );
  }

  /** The latest first. */
  all() {
    const attempts = this.#parts.local
      .names(START)
      .map((name) => this.#slots.at(name.slice(START.length)).read());
    return attempts.filter((attempt) => attempt !== null).sort((a, b) => b.seen - a.seen);
  }

  /** Other ended rounds that say no more than their results, and would double the room that those take. @param {string} latest */
  #removeCopiesOfResults(latest) {
    for (const { round, status } of this.all()) {
      const first =
        status !== "playing" && round.id !== latest && this.#parts.results.tally.first(round);
      if (first && first.id === round.id && first.claim === round.claim) this.slot(round).remove();
    }
  }

  /** Hears of other tabs' changes. @param {() => void} listener */
  watch(listener) {
    this.#parts.local.watch(START, listener);
  }
}
