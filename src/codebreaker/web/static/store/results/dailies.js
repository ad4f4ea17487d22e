// How each day's daily stands, and the one rule for the streak.
/** @import {Catalog} from "../../lib/types.js" */
/** @import {Result} from "../formats.js" */
/** @import {Store} from "../store.js" */
import { areNear, daysBefore } from "../../lib/calendar.js";
import { dailyOf } from "../../lib/puzzles.js";
import { isGivenUp, isUnfinished, isUntouched } from "../attempts.js";

/**
 * Only a day that is `won` counts for the streak. One that is `late` was played too long before or
 * after. `ending` is the result that the state comes from.
 * @typedef {{day: string, guesses: number, ending: Result | null,
 *   state: "open" | "unfinished" | "won" | "lost" | "late" | "practice"}} Day
 */

export class Dailies {
  #store;
  #catalog;

  /** @param {Pick<Store, "results" | "attempts">} store @param {Catalog} catalog */
  constructor(store, catalog) {
    this.#store = store;
    this.#catalog = catalog;
  }

  /** @param {string} day @returns {Day} */
  on(day) {
    const [puzzle, { tally }] = [dailyOf(this.#catalog, day), this.#store.results];
    const [win, earliest] = [tally.sums.days.get(day), tally.earliest(puzzle)];
    const decided = win ?? (earliest?.guesses.length ? earliest : null);
    if (decided) {
      const state = win ? "won" : areNear(decided.ended_on ?? decided.date, day) ? "lost" : "late";
      return { day, state, guesses: decided.guesses.length, ending: decided };
    }
    const attempt = this.#store.attempts.find(puzzle);
    if (isUnfinished(attempt)) {
      return { day, state: "unfinished", guesses: attempt.round.guesses.length, ending: null };
    }
    const all = tally.of(puzzle);
    const ending = all.find(({ status }) => status === "won") ?? all[0] ?? null;
    const state = isUntouched(attempt) ? "open" : "practice";
    return { day, state, guesses: ending?.guesses.length ?? 0, ending };
  }

  /** Whether solving it now would count. Hints do no harm. @param {string} day @param {string} today */
  canCount(day, today) {
    if (!areNear(day, today)) return false;
    const { status, round } = this.#store.attempts.find(dailyOf(this.#catalog, day));
    return status === "playing" && !isGivenUp(round);
  }

  /**
   * A day counts if its daily is solved between the start of the day before and the end of the day
   * after. `days` is the longest run of those that can still reach today, and it `isAtStake` if it
   * needs yesterday's for that.
   * @param {string} today
   * @param {string} [givenUp] A day to leave out, to see what giving it up would cost.
   */
  streak(today, givenUp) {
    const { days: won, longestRun: longest } = this.#store.results.tally.sums;
    let [run, days, isPastYesterday, isAtStake] = [0, 0, false, false];
    for (let back = -1; ; back += 1) {
      const day = daysBefore(today, back);
      if (won.has(day)) run += 1;
      else if (back < 0 || (day !== givenUp && this.canCount(day, today)))
        [run, isPastYesterday] = [0, back === 1];
      else return { days, longest, isAtStake };
      if (run > days) [days, isAtStake] = [run, isPastYesterday];
    }
  }
}
