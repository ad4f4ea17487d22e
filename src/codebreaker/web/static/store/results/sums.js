// What finished rounds add up to: for each game, for the daily, and as streaks.
/** @import {Catalog} from "../../lib/types.js" */
/** @import {Result} from "../formats.js" */
import { DAY_MS, daysBefore } from "../../lib/calendar.js";
import { isDailyOf } from "../../lib/puzzles.js";

/**
 * `chart` has wins by guesses used. `bests` are by rule set: most points, or else fewest guesses.
 * @typedef {{rounds: number, completed: boolean, wins: number, losses: number, chart: number[],
 *   bests: Record<string, number>}} GameSums
 */

/** What a first attempt counts as. Giving up before any guess is neither. @param {Result} first */
export const outcomeOf = ({ status, guesses }) =>
  status === "won" ? "win" : guesses.length ? "loss" : null;

/** @returns {GameSums} */
const noRounds = () => ({ rounds: 0, completed: false, wins: 0, losses: 0, chart: [], bests: {} });

/** @param {GameSums} game @param {Result} first */
function score(game, first) {
  const outcome = outcomeOf(first);
  const used = first.guesses.length;
  const best = game.bests[first.rules];
  if (outcome === "loss") game.losses += 1;
  if (outcome === "win") {
    game.wins += 1;
    game.chart[used] = (game.chart[used] ?? 0) + 1;
  }
  if (outcome && first.points != null) game.bests[first.rules] = Math.max(best ?? 0, first.points);
  else if (outcome === "win") game.bests[first.rules] = Math.min(best ?? used, used);
}

export class Sums {
  #catalog;

  /** @param {Catalog} catalog */
  constructor(catalog) {
    const keys = Object.keys(catalog.variants);
    this.#catalog = catalog;
    /** @type {Record<string, GameSums>} By variant. */
    this.games = Object.fromEntries(keys.map((key) => [key, noRounds()]));
    /** @type {GameSums} Of the dailies that were begun on their own days. */
    this.daily = noRounds();
    /** @type {Record<string, boolean>} Whether each of those days was won. */
    this.days = {};
  }

  /** @param {Result} result @param {boolean} isFirst Whether it is the one of its puzzle that counts. */
  add(result, isFirst) {
    const game = this.games[result.variant];
    game.rounds += 1;
    game.completed ||= result.status !== "revealed";
    if (!isFirst) return;
    score(game, result);
    if (outcomeOf(result) && isDailyOf(this.#catalog, result, result.date)) {
      score(this.daily, result);
      this.days[result.date] = result.status === "won";
    }
  }

  /** Over all games. @param {"rounds" | "wins" | "losses"} key */
  total(key) {
    return Object.values(this.games).reduce((total, game) => total + game[key], 0);
  }

  /** `1 of 2`. */
  get completed() {
    const games = Object.values(this.games);
    return `${games.filter((game) => game.completed).length} of ${games.length}`;
  }

  /** Dailies won in a row, up to and including `day`. @param {string} day */
  winsUpTo(day) {
    let wins = 0;
    while (this.days[daysBefore(day, wins)]) wins += 1;
    return wins;
  }

  get longestStreak() {
    const won = Object.keys(this.days).filter((day) => this.days[day]);
    const times = won.sort().map(Date.parse);
    let [run, longest] = [0, 0];
    for (const [index, time] of times.entries()) {
      run = time - times[index - 1] === DAY_MS ? run + 1 : 1;
      longest = Math.max(longest, run);
    }
    return longest;
  }

  /** The run that is still alive. A traveller's latest may be dated tomorrow. @param {string} today */
  streak(today) {
    const latest = [-1, 0, 1]
      .map((back) => daysBefore(today, back))
      .find((day) => day in this.days);
    return latest ? this.winsUpTo(latest) : 0;
  }
}
