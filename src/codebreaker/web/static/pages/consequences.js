// What is lost by giving up a round, in words for the question that comes first.
/** @import {Catalog} from "../lib/types.js" */
/** @import {Standing} from "../store/attempts.js" */
/** @import {Store} from "../store/store.js" */

import { dayOfDaily } from "../lib/puzzles.js";
import { together, tr, trn } from "../lib/words.js";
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

/** @param {string} loss @param {Stakes} stakes */
function withStreak(loss, { streak }) {
  if (streak === null) return loss;
  const more = streak
    ? trn("Your {count}-day streak will end.", "Your {count}-day streak will end.", streak)
    : tr("This day will not count for your streak.");
  return together(loss, more);
}

/** @param {Stakes} stakes */
function givenUp({ isFirst, guesses }) {
  if (!isFirst) {
    return guesses
      ? trn(
          "That gives up your practice game, after {count} guess.",
          "That gives up your practice game, after {count} guesses.",
          guesses,
        )
      : tr("That gives up your practice game.");
  }
  const loss = guesses
    ? trn(
        "That gives up your first attempt, after {count} guess.",
        "That gives up your first attempt, after {count} guesses.",
        guesses,
      )
    : tr("That gives up your first attempt.");
  return together(loss, tr("This code will be practice for good."));
}

/** Of putting another round in its place. @param {Stakes} stakes */
export const lossByReplacing = (stakes) => withStreak(givenUp(stakes), stakes);

/** @param {Stakes} stakes */
export const lossByRevealing = (stakes) =>
  stakes.isFirst && stakes.guesses
    ? withStreak(tr("That counts as a loss."), stakes)
    : lossByReplacing(stakes);

/** @param {Stakes} stakes Of a first attempt. */
export function lossByHelp({ streak }) {
  // Translators: "It" is the game, if the player takes a hint.
  const loss = tr("It will not count toward your bests or a scored challenge.");
  return streak === null ? loss : together(loss, tr("It still counts for your streak."));
}
