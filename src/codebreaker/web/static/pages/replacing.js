// A puzzle has one round in play, so a restart, a resumed save or a retried move takes its place.
/** @import {Snapshot} from "../lib/types.js" */
/** @import {Standing} from "../store/attempts.js" */
/** @import {Attempt} from "../store/formats.js" */
/** @import {Shell} from "./shell.js" */

import { today } from "../lib/calendar.js";
import { tr } from "../lib/words.js";
import { attemptOf, newRound } from "../store/attempts.js";
import { lossByReplacing, stakesOf } from "./consequences.js";

/** @param {Shell} shell @param {Standing} attempt */
export const stakesNow = (shell, attempt) => stakesOf(attempt, shell, today());

/**
 * Whether it is in play now. The player is asked first, if anything would be lost: a practice round
 * is no loss if the new one `keeps` its guesses.
 * @param {Shell} shell
 * @param {Partial<Attempt> & {round: Snapshot}} next
 * @param {{question: string, action: string, keeps?: string[]}} offer
 */
export async function replaceRound(shell, next, { question, action, keeps = [] }) {
  const { attempts } = shell.store;
  const old = attempts.find(next.round);
  const stakes = stakesNow(shell, old);
  const isKept = old.round.guesses.every((guess, index) => guess === keeps[index]);
  if (stakes && (stakes.isFirst || stakes.streak !== null || !isKept)) {
    if (!(await shell.ask(question, lossByReplacing(stakes), action))) return false;
  }
  const isSame = `${attempts.find(next.round).round.guesses}` === `${old.round.guesses}`;
  if (isSame) attempts.keep({ ...attemptOf(next.round), ...next });
  else shell.status.say(tr("This game went on in another tab, so nothing was changed."), "toast");
  return isSame;
}

/**
 * Goes back to before a row, and notes that the next guess is to be graded.
 * @param {Shell} shell
 * @param {Snapshot} ended
 * @param {number} row
 * @param {string[]} [keeps] Practice guesses that the player is giving up knowingly.
 */
export async function retryMove(shell, ended, row, keeps) {
  const round = newRound(ended, {
    guesses: ended.guesses.slice(0, row - 1),
    practice: ["retried"],
  });
  const offer = {
    question: tr("Try this move again?"),
    action: tr("Try it again"),
    keeps: keeps ?? round.guesses,
  };
  const isInPlay = await replaceRound(shell, { round }, offer);
  if (isInPlay) shell.store.retry.write({ id: round.id, ended, row });
  return isInPlay;
}
