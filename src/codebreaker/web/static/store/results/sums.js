// What finished rounds add up to: for each game, for the daily, and as streaks.
/** @import {Catalog} from "../../lib/types.js" */
/** @import {Result} from "../formats.js" */
import { areNear, DAY_MS } from "../../lib/calendar.js";
import { dayOfDaily } from "../../lib/puzzles.js";
import { tr } from "../../lib/words.js";

/**
 * `chart` has wins by guesses used. `bests` are by rule set: most points, or else fewest guesses.
 * @typedef {{rounds: number, completed: boolean, wins: number, losses: number, chart: number[],
 *   bests: Record<string, number>}} GameSums
 */

/** What a first attempt counts as. Giving up before any guess is neither. @param {Result} first */
const outcomeOf = ({ status, guesses }) =>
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

/**
 * Two devices can each make a first attempt. `first` ended first, `earliest` did if hints are allowed,
 * and `begun` started first. A win by any of them counts for the streak.
 * @typedef {{all: Result[], first: Result | null, earliest: Result | null, begun: Result | null}} PuzzleResults
 */

export class Sums {
  /** @type {GameSums} Of the dailies that ended within a day of their own. */
  daily = noRounds();
  /** @type {Map<string, Result>} The days that count for a streak, each with its win. */
  days = new Map();

  /** @param {Catalog} catalog @param {Iterable<PuzzleResults>} puzzles */
  constructor(catalog, puzzles) {
    /** @type {Record<string, GameSums>} By variant. */
    this.games = Object.fromEntries(Object.keys(catalog.variants).map((key) => [key, noRounds()]));
    for (const { all, first, earliest, begun } of puzzles) {
      const [game, day] = [this.games[all[0].variant], dayOfDaily(catalog, all[0])];
      game.rounds += all.length;
      game.completed ||= all.some(({ status }) => status !== "revealed");
      if (first) score(game, first);
      if (!day) continue;
      const timely = [earliest, first, begun].filter(
        (it) => it && areNear(it.ended_on ?? it.date, day),
      );
      if (first && timely.includes(first)) score(this.daily, first);
      const win = timely.find((it) => it?.status === "won");
      if (win) this.days.set(day, win);
    }
  }

  /** Over all games. @param {"rounds" | "wins" | "losses"} key */
  total(key) {
    return Object.values(this.games).reduce((total, game) => total + game[key], 0);
  }

  /** `1 of 3`. The dodger is an opponent at one of them. */
  get completed() {
    const { dodger: _, ...three } = this.games;
    const games = Object.values(three);
    const done = games.filter((game) => game.completed).length;
    return tr("{done} of {all}", { done, all: games.length });
  }

  get longestRun() {
    const times = [...this.days.keys()].sort().map(Date.parse);
    let [run, longest] = [0, 0];
    for (const [index, time] of times.entries()) {
      run = time - times[index - 1] === DAY_MS ? run + 1 : 1;
      longest = Math.max(longest, run);
    }
    return longest;
  }
}
