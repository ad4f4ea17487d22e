// What is lost by giving up a round, in words for the question that comes first.
/** @import {Catalog} from "../lib/types.js" */
/** @import {Standing} from "../store/attempts.js" */
/** @import {Tally} from "../store/results/tally.js" */
import { daysBefore } from "../lib/calendar.js";
import { isDailyOf } from "../lib/puzzles.js";
import { count } from "../lib/words.js";
import { isUntouched } from "../store/attempts.js";

/**
 * `streak` is null unless this is a daily's first attempt.
 * @typedef {{isFirst: boolean, guesses: number, streak: number | null}} Stakes
 */

/**
 * Null if nothing would be lost.
 * @param {Standing} attempt
 * @param {{catalog: Catalog, tally: Tally, today: string}} context
 * @returns {Stakes | null}
 */
export function stakesOf(attempt, { catalog, tally, today }) {
  const { round, status } = attempt;
  const isFirst = !round.practice.length && !tally.of(round).length;
  if (status !== "playing" || (!isFirst && !round.guesses.length)) return null;
  const day = isUntouched(attempt) ? today : round.date;
  const isDaily = isFirst && isDailyOf(catalog, round, day);
  const streak = isDaily ? tally.sums.winsUpTo(daysBefore(day, 1)) : null;
  return { isFirst, guesses: round.guesses.length, streak };
}

/** @param {Stakes} stakes */
function toStreak({ streak }) {
  if (streak === null) return "";
  return streak ? ` Your ${streak}-day streak will end.` : " This daily will not start a streak.";
}

/** Of putting another round in its place. @param {Stakes} stakes */
export function lossByReplacing(stakes) {
  const after = stakes.guesses ? `, after ${count(stakes.guesses, "guess")}` : "";
  if (!stakes.isFirst) return `That gives up your practice game${after}.`;
  const loss = `That gives up your first attempt${after}. This code will be practice for good.`;
  return loss + toStreak(stakes);
}

/** @param {Stakes} stakes */
export const lossByRevealing = (stakes) =>
  stakes.isFirst && stakes.guesses
    ? `That counts as a loss.${toStreak(stakes)}`
    : lossByReplacing(stakes);

/** @param {Stakes} stakes Of a first attempt. */
export const lossByHelp = (stakes) =>
  `It will not count toward your bests or a scored challenge.${toStreak(stakes)}`;
