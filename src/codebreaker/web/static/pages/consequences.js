// What is lost by giving up a round, in words for the question that comes first.
/** @import {Catalog} from "../lib/types.js" */
/** @import {Standing} from "../store/attempts.js" */
/** @import {Store} from "../store/store.js" */
import { dayOfDaily } from "../lib/puzzles.js";
import { count } from "../lib/words.js";
import { Dailies } from "../store/results/dailies.js";

/**
 * `streak` is null unless this is a daily that could still count. It is 0 if no streak would end.
 * @typedef {{isFirst: boolean, guesses: number, streak: number | null}} Stakes
 */

/**
 * Null if nothing would be lost.
 * @param {Standing} attempt
 * @param {{catalog: Catalog, store: Pick<Store, "results" | "attempts">}} shell
 * @param {string} today
 * @returns {Stakes | null}
 */
export function stakesOf({ round, status }, { catalog, store }, today) {
  const [dailies, day] = [new Dailies(store, catalog), dayOfDaily(catalog, round)];
  const [isFirst, guesses] = [!round.practice.length, round.guesses.length];
  const canCount = day && dailies.canCount(day, today);
  if (status !== "playing" || (!isFirst && !guesses && !canCount)) return null;
  if (!canCount) return { isFirst, guesses, streak: null };
  const { days } = dailies.streak(today);
  return { isFirst, guesses, streak: dailies.streak(today, day).days < days ? days : 0 };
}

/** @param {Stakes} stakes */
function toStreak({ streak }) {
  if (streak === null) return "";
  return streak
    ? ` Your ${streak}-day streak will end.`
    : " This day will not count for your streak.";
}

/** Of putting another round in its place. @param {Stakes} stakes */
export function lossByReplacing(stakes) {
  const after = stakes.guesses ? `, after ${count(stakes.guesses, "guess")}` : "";
  if (!stakes.isFirst) return `That gives up your practice game${after}.${toStreak(stakes)}`;
  const loss = `That gives up your first attempt${after}. This code will be practice for good.`;
  return loss + toStreak(stakes);
}

/** @param {Stakes} stakes */
export const lossByRevealing = (stakes) =>
  stakes.isFirst && stakes.guesses
    ? `That counts as a loss.${toStreak(stakes)}`
    : lossByReplacing(stakes);

/** @param {Stakes} stakes Of a first attempt. */
export const lossByHelp = ({ streak }) =>
  `It will not count toward your bests or a scored challenge.${streak === null ? "" : " It still counts for your streak."}`;
