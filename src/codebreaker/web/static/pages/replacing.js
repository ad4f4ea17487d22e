// A puzzle has one round in play, so a restart, a resumed save or a retried move takes its place.
/** @import {Puzzle} from "../lib/puzzles.js" */
/** @import {Snapshot, View} from "../lib/types.js" */
/** @import {Standing} from "../store/attempts.js" */
/** @import {Shell} from "./shell.js" */
import { clock, today } from "../lib/calendar.js";
import { priceOfReplacing, stakesOf } from "./prices.js";

/** @param {Shell} shell @param {Standing} attempt */
export const stakesNow = ({ catalog, store }, attempt) =>
  stakesOf(attempt, { catalog, tally: store.results.tally, today: today() });

/**
 * Asks first, if that costs anything. A practice round costs nothing if `keeps` has its guesses.
 * @param {Shell} shell
 * @param {Puzzle} puzzle
 * @param {{question: string, action: string, make: () => Promise<View>, keeps?: string[]}} offer
 * @returns {Promise<View | null>} The round to put in play, unless the old one stays.
 */
export async function replaceRound(shell, puzzle, { question, action, make, keeps = [] }) {
  const { attempts } = shell.store;
  const [before, { attempt }] = [attempts.stamp(puzzle), attempts.find(puzzle)];
  const stakes = attempt && stakesNow(shell, attempt);
  const isKept = attempt?.round.guesses.every((guess, index) => guess === keeps[index]);
  if (stakes && (stakes.isFirst || !isKept)) {
    if (!(await shell.ask(question, priceOfReplacing(stakes), action))) return null;
  }
  const view = await make();
  if (attempts.stamp(puzzle) === before) return view;
  shell.status.say("This game went on in another tab, so nothing was changed.", "toast");
  return null;
}

/**
 * Goes back to before a row, and notes that the next guess is to be graded.
 * @param {Shell} shell
 * @param {Snapshot} ended
 * @param {number} row
 * @param {string[]} keeps Practice guesses that the player is giving up knowingly.
 */
export async function retryMove(shell, ended, row, keeps = ended.guesses.slice(0, row - 1)) {
  const view = await replaceRound(shell, ended, {
    question: "Try this move again?",
    action: "Try it again",
    make: () => shell.engine.play(ended, { type: "retry", row, now: clock() }),
    keeps,
  });
  if (view) shell.store.retry.write({ id: view.round.id, ended, row });
  return view;
}
