// The sums over finished rounds. Adding one takes the same time however many there are.
/** @import {Puzzle} from "../lib/puzzles.js" */
/** @import {Catalog} from "../lib/types.js" */
/** @import {Result} from "./formats.js" */
import { daysBefore } from "../lib/calendar.js";
import { isDailyOf, puzzleKey } from "../lib/puzzles.js";

/** Giving up does not undo a first attempt. @param {Result} result */
const isFirstAttempt = ({ practice, revealed }) =>
  practice.every((reason) => revealed && reason === "revealed");

/** Every browser puts two results in the same order. @param {Result} one @param {Result} other */
function isEarlier(one, other) {
  const lead =
    Date.parse(other.started) - Date.parse(one.started) ||
    Date.parse(other.ended ?? other.started) - Date.parse(one.ended ?? one.started);
  return lead ? lead > 0 : one.id < other.id;
}

/** What a first attempt counts as. Giving up before any guess is neither. @param {Result} first */
export const outcomeOf = ({ status, guesses }) =>
  status === "won" ? "win" : guesses.length ? "loss" : null;

class GameTally {
  rounds = 0;
  completed = false;
  wins = 0;
  losses = 0;
  /** @type {number[]} Wins, by guesses used. */
  chart = [];
  /** @type {Map<string, number>} By rule set: most points, or else fewest guesses. */
  bests = new Map();

  /** @param {Result} first */
  score(first) {
    const outcome = outcomeOf(first);
    const used = first.guesses.length;
    const best = this.bests.get(first.rules);
    if (outcome === "loss") this.losses += 1;
    if (outcome === "win") {
      this.wins += 1;
      this.chart[used] = (this.chart[used] ?? 0) + 1;
    }
    if (outcome && first.points != null) {
      this.bests.set(first.rules, Math.max(best ?? 0, first.points));
    } else if (outcome === "win") {
      this.bests.set(first.rules, Math.min(best ?? used, used));
    }
  }
}

/** A puzzle counts once in bests, rates and streaks: by its earliest first attempt. */
export class Tally {
  /** @type {Map<string, Result>} By id. */
  results = new Map();
  /** @type {Map<string, {all: Result[], first: Result | null}>} By puzzle. */
  #puzzles = new Map();
  /** @type {{games: Record<string, GameTally>, dailies: Map<string, boolean>} | null} */
  #sums = null;
  #catalog;

  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.#catalog = catalog;
  }

  /** @param {Result} result */
  add(result) {
    if (this.results.has(result.id)) return;
    this.results.set(result.id, result);
    const key = puzzleKey(result);
    const puzzle = this.#puzzles.get(key) ?? { all: [], first: null };
    this.#puzzles.set(key, puzzle);
    puzzle.all.push(result);
    if (isFirstAttempt(result) && (!puzzle.first || isEarlier(result, puzzle.first))) {
      // A best cannot be taken back out, so an import that displaces a result has all summed again.
      if (puzzle.first) this.#sums = null;
      puzzle.first = result;
    }
    this.#sum(result, puzzle.first === result);
  }

  /** @param {Result} result @param {boolean} isFirst */
  #sum(result, isFirst) {
    if (!this.#sums) return;
    const game = this.#sums.games[result.variant];
    game.rounds += 1;
    game.completed ||= result.status !== "revealed";
    if (!isFirst) return;
    game.score(result);
    if (outcomeOf(result) && isDailyOf(this.#catalog, result, result.date)) {
      this.#sums.dailies.set(result.date, result.status === "won");
    }
  }

  #summed() {
    if (this.#sums) return this.#sums;
    const keys = Object.keys(this.#catalog.variants);
    const games = Object.fromEntries(keys.map((key) => [key, new GameTally()]));
    this.#sums = { games, dailies: new Map() };
    for (const { all, first } of this.#puzzles.values()) {
      for (const result of all) this.#sum(result, result === first);
    }
    return this.#sums;
  }

  /** By variant. */
  get games() {
    return this.#summed().games;
  }

  /** All the results of one puzzle. @param {Puzzle} puzzle */
  of(puzzle) {
    return this.#puzzles.get(puzzleKey(puzzle))?.all ?? [];
  }

  /** The one result of a puzzle that counts. @param {Puzzle} puzzle */
  first(puzzle) {
    return this.#puzzles.get(puzzleKey(puzzle))?.first ?? null;
  }

  /** `1 of 2`. */
  get completed() {
    const games = Object.values(this.games);
    return `${games.filter((game) => game.completed).length} of ${games.length}`;
  }

  /** Dailies won in a row, up to and including `day`. @param {string} day */
  winsUpTo(day) {
    const { dailies } = this.#summed();
    let wins = 0;
    while (dailies.get(daysBefore(day, wins))) wins += 1;
    return wins;
  }

  /** The run that is still alive. A traveller's latest may be dated tomorrow. @param {string} today */
  streak(today) {
    const days = [-1, 0, 1].map((back) => daysBefore(today, back));
    const latest = days.find((day) => this.#summed().dailies.has(day));
    return latest ? this.winsUpTo(latest) : 0;
  }
}
