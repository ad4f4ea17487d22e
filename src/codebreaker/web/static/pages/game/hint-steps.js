// Which hint comes next, and how many presses are still owed one.
/** @import {Hint} from "../../lib/types.js" */
/** @import {Told} from "../../store/formats.js" */
import { withFactOf } from "../../store/facts.js";

export const [SURVEY, FACT, GUESS] = [0, 1, 2];

/**
 *   idle ── press ──▶ asking ── the coach is away ──▶ stalled
 *     ▲                │   ▲                            │
 *     └─ none is owed ─┘   └───── press or answer ──────┘
 *
 * A move, or another round on the table, makes it idle from any phase.
 * @typedef {"idle" | "asking" | "stalled"} Phase
 * @typedef {{owed: number, isStalled: boolean}} Run One stretch of asking.
 */

export class HintSteps {
  /** @type {Told} What is stored with the round. */
  told = { rows: 0, step: SURVEY, given: [], facts: [], checking: false };
  /** @type {Run | null} */
  #run = null;

  /** @returns {Phase} */
  get phase() {
    if (!this.#run) return "idle";
    return this.#run.isStalled ? "stalled" : "asking";
  }

  /** With no clue yet, the first step has nothing to tell, and so it costs nothing. */
  get isNextFree() {
    return !this.told.rows && this.told.step === SURVEY && this.phase !== "asking";
  }

  /** Whether the answers of this run are still wanted. @param {Run} run */
  isCurrent(run) {
    return run === this.#run;
  }

  /** @param {Partial<Told>} [told] */
  restore({ rows = 0, step = SURVEY, given = [], facts = [], checking = false } = {}) {
    this.told = { rows, step, given, facts, checking };
  }

  /** The board has changed. After a guess, the steps start again. @param {number} rows */
  moveOn(rows) {
    this.#run = null;
    if (rows !== this.told.rows) this.told = { ...this.told, rows, step: SURVEY };
  }

  /**
   * @param {number} [step] A step to go back to.
   * @returns {Run | null} A new run for the caller to serve, unless one is under way.
   */
  press(step) {
    if (step !== undefined && this.#run) return null;
    if (this.#run && !this.#run.isStalled) {
      this.#run.owed += 1;
      return null;
    }
    // A press while the coach is away asks again, rather than for the step after.
    this.told = { ...this.told, step: step ?? this.told.step };
    this.#run = { owed: 1, isStalled: false };
    return this.#run;
  }

  stall() {
    if (this.#run) this.#run.isStalled = true;
  }

  /** @param {Hint | null} hint Null if the call came to nothing. */
  answer(hint) {
    if (!this.#run) return;
    this.#run.owed -= 1;
    this.#run.isStalled = false;
    // A suggested guess is the last word, however many presses are left.
    if (!hint || hint.guess || !this.#run.owed) this.#run = null;
    if (!hint) return;
    const { rows, step } = this.told;
    const next = !rows && step === SURVEY ? GUESS : (step + 1) % 3;
    this.told = { ...this.told, ...withFactOf(hint, this.told), step: next };
  }
}
