// The sums over finished rounds. Adding one takes the same time however many there are.
/** @import {Puzzle, Result} from "../lib/types.js" */
import { daysBefore, today } from "../lib/calendar.js";
import { catalog, dailyKey, puzzleKey } from "../lib/catalog.js";

/**
 * How a round counts toward win rates, charts, bests and streaks.
 * @param {Result} result
 * @returns {"win" | "loss" | null}
 */
export function scored({ status, practice, guesses }) {
  if (practice.some((reason) => reason !== "revealed")) return null;
  if (status === "revealed") return guesses.length ? "loss" : null;
  return practice.length ? null : status === "won" ? "win" : "loss";
}

class GameTally {
  rounds = 0;
  wins = 0;
  losses = 0;
  completed = false;
  /** @type {number[]} Wins, by guesses used. */
  chart = [];
  /** @type {Map<string, number>} By rule set: most points, or else fewest guesses. */
  bests = new Map();

  /** @param {Result} result */
  add(result) {
    const outcome = scored(result);
    const used = result.guesses.length;
    const best = this.bests.get(result.rules);
    this.rounds += 1;
    this.completed ||= result.status !== "revealed";
    if (outcome === "loss") this.losses += 1;
    if (outcome === "win") {
      this.wins += 1;
      this.chart[used] = (this.chart[used] ?? 0) + 1;
    }
    if (outcome && result.points != null) {
      this.bests.set(result.rules, Math.max(best ?? 0, result.points));
    } else if (outcome === "win") {
      this.bests.set(result.rules, Math.min(best ?? used, used));
    }
  }
}

export class Tally {
  /** @type {Map<string, Result>} By id. */
  results = new Map();

  games = Object.fromEntries(Object.keys(catalog.variants).map((key) => [key, new GameTally()]));
  /** @type {Map<string, boolean>} By date: whether the daily was won. */
  #dailies = new Map();

  /** @param {Result} result */
  add(result) {
    if (this.results.has(result.id)) return;
    const outcome = scored(result);

    this.results.set(result.id, result);

    this.games[result.variant].add(result);
    if (
      outcome &&
      result.seed.endsWith(result.date) &&
      puzzleKey(result) === dailyKey(result.date)
    ) {
      this.#dailies.set(result.date, outcome === "win" && (this.#dailies.get(result.date) ?? true));
    }
  }

  /** The results of one puzzle. @param {Puzzle} puzzle */
  of(puzzle) {
    return [...this.results.values()].filter(
      (result) => result.seed === puzzle.seed && puzzleKey(result) === puzzleKey(puzzle),
    );
  }

  /** `1 of 2`. */
  get completed() {
    const games = Object.values(this.games);
    return `${games.filter((game) => game.completed).length} of ${games.length}`;
  }

  /** Dailies won in a row, up to the latest. A traveller's latest may be dated tomorrow. */
  get streak() {
    let day = [-1, 0, 1].map((days) => daysBefore(today(), days)).find((d) => this.#dailies.has(d));
    let streak = 0;
    while (day && this.#dailies.get(day)) {
      streak += 1;
      day = daysBefore(day, 1);
    }
    return streak;
  }
}
