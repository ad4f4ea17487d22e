// The address bar. A tab remembers only which puzzle it is on, and this is where.
/** @import {Puzzle} from "../../lib/puzzles.js" */
/** @import {View} from "../../lib/types.js" */
/** @import {Shell} from "../shell.js" */
import { today } from "../../lib/calendar.js";
import { dailyOf, isSomeDaily, puzzleOf, resultFragment } from "../../lib/puzzles.js";
import { isUnfinished } from "../../store/attempts.js";

/** Text that is equal for two entries of the history if they show the same thing. */
export const currentPlace = () => JSON.stringify([location.href, history.state]);

/** The page on which a round is played. @param {View} view */
export const pageOf = (view) => view.address.split("?")[0];

/**
 * @param {Shell} shell
 * @param {View} view
 * @param {{isNewEntry?: boolean, result?: string, address?: string}} options `result` is the id of a
 *   past one. `address` stands in for the round's, if the link said more.
 */
export function showAddress({ hrefOf }, view, options = {}) {
  const { isNewEntry = false, result, address = view.address } = options;
  // Today's daily keeps the bare path, so that a bookmark opens each day's.
  const isBare = view.daily && view.round.date === today() && view.round.claim === null;
  const shown = (isBare && address === view.address ? "daily" : address) + resultFragment(result);
  history[isNewEntry ? "pushState" : "replaceState"](puzzleOf(view.round), "", hrefOf(shown));
}

/**
 * The puzzle that the address most likely means, so that its round can go along with the call.
 * Python reads the link, and has the last word.
 * @param {Shell} shell
 * @returns {Puzzle | null}
 */
export function likelyPuzzle({ catalog, page, store: { attempts } }) {
  const query = new URLSearchParams(location.search);
  const [seed, named] = [query.get("seed"), query.get("rules") ?? ""];
  const rules = Object.hasOwn(catalog.settings[page.variant], named) ? named : page.rules;
  if (seed) return { variant: page.variant, rules, seed };
  if (/\/daily(\/|\/index.html)?$/.test(location.pathname)) {
    // A game that was in progress at midnight stays on its tab's board.
    const { attempt } = history.state ? attempts.find(history.state) : {};
    return attempt && isUnfinished(attempt) ? attempt.round : dailyOf(catalog, today());
  }
  if (query.has("new")) return null;
  const rounds = attempts.all().map(({ round }) => round);
  return (
    rounds.find((round) => round.variant === page.variant && !isSomeDaily(catalog, round)) ?? null
  );
}
