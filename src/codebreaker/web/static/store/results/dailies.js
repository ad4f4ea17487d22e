// How each day's daily stands, from its results and its round in play.
/** @import {Catalog} from "../../lib/types.js" */
/** @import {Result} from "../formats.js" */
/** @import {Store} from "../store.js" */
import { daysBefore } from "../../lib/calendar.js";
import { dailyOf } from "../../lib/puzzles.js";
import { isUnfinished, isUntouched } from "../attempts.js";
import { outcomeOf } from "./sums.js";

/**
 * `won` and `lost` are first attempts begun on the day itself, which alone bear on the streak.
 * `late` is one begun on another day. `ending` is the result that the state comes from.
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
    const puzzle = dailyOf(this.#catalog, day);
    const { tally } = this.#store.results;
    const [first, all] = [tally.first(puzzle), tally.of(puzzle)];
    if (first && outcomeOf(first)) {
      const onTheDay = first.status === "won" ? "won" : "lost";
      const state = first.date === day ? onTheDay : "late";
      return { day, state, guesses: first.guesses.length, ending: first };
    }
    const attempt = this.#store.attempts.find(puzzle);
    if (isUnfinished(attempt)) {
      return { day, state: "unfinished", guesses: attempt.round.guesses.length, ending: null };
    }
    const ending = all.find(({ status }) => status === "won") ?? all[0] ?? null;
    return {
      day,
      state: ending ? "practice" : "open",
      guesses: ending?.guesses.length ?? 0,
      ending,
    };
  }

  /** Whether its first attempt, begun on the day, is still under way. @param {string} day */
  #isUnderWay(day) {
    const attempt = this.#store.attempts.find(dailyOf(this.#catalog, day));
    return isUnfinished(attempt) && attempt.round.date === day && !attempt.round.practice.length;
  }

  /** Whether it is neither won nor still to be won, as after a hint. @param {string} day */
  #isForfeit(day) {
    if (this.on(day).state === "won" || this.#isUnderWay(day)) return false;
    return !isUntouched(this.#store.attempts.find(dailyOf(this.#catalog, day)));
  }

  /**
   * The run of wins that is still alive. `isAtStake` if it lives only by yesterday's unfinished game.
   * @param {string} today
   */
  streak(today) {
    const { sums } = this.#store.results.tally;
    // Only a traveller, who has won tomorrow's already, has a run after a day that is lost.
    if (this.#isForfeit(today)) {
      return { days: sums.winsUpTo(daysBefore(today, -1)), isAtStake: false };
    }
    const pending = this.#isUnderWay(daysBefore(today, 1))
      ? sums.winsUpTo(daysBefore(today, 2))
      : 0;
    return { days: sums.streak(today) + pending, isAtStake: pending > 0 };
  }
}
