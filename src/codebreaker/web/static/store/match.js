// The one match that a browser keeps. It is no result, and counts for nothing else.
/** @import {MatchEntry, MatchView} from "../lib/types.js" */
/** @import {Notes} from "./formats.js" */
import { tr } from "../lib/words.js";

/**
 * `scores` and `isOver` are for pages that make no call. The draft and notes are the breaker's.
 * @typedef {{match: MatchEntry, scores: number[], isOver: boolean, draft?: string,
 *   notes?: Notes}} MatchRecord
 */

/** @param {MatchView} view @returns {MatchRecord} */
export const recordOf = ({ match, scores, stage }) => ({ match, scores, isOver: stage === "over" });

/** @param {MatchEntry | undefined} one @param {MatchEntry | undefined} other */
export const isSameMatch = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {MatchEntry} match */
export const nameRound = ({ rounds, length }) =>
  tr("Round {round} of {rounds}", { round: rounds.length, rounds: length });

/** What to call each player, as in game/matches/names.py. @param {MatchEntry} match */
export const namesOf = ({ names: [one, other], coach }) =>
  coach ? [one || tr("Player"), tr("Coach")] : [one || tr("Player 1"), other || tr("Player 2")];

/** `Ana 5, Ben 3`. @param {MatchRecord} record */
export function scoreLine({ match, scores: [score1, score2] }) {
  const [name1, name2] = namesOf(match);
  // Translators: A match's score, such as "Ana 5, Ben 3".
  return tr("{name1} {score1}, {name2} {score2}", { name1, score1, name2, score2 });
}
