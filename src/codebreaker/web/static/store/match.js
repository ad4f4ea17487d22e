// The one match that a browser keeps. It is no result, and counts for nothing else.
/** @import {MatchEntry, MatchView} from "../lib/types.js" */
/** @import {Notes} from "./formats.js" */

/**
 * `scores` and `isOver` are for pages that make no call. The draft and notes are the breaker's.
 * @typedef {{match: MatchEntry, scores: number[], isOver: boolean, draft?: string,
 *   notes?: Notes}} MatchRecord
 */

/** @param {MatchView} view @returns {MatchRecord} */
export const recordOf = ({ match, scores, stage }) => ({ match, scores, isOver: stage === "over" });

/** @param {MatchEntry | undefined} one @param {MatchEntry | undefined} other */
export const isSameMatch = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** `Ana 5, Ben 3`. @param {MatchRecord} record */
export const scoreLine = ({ match, scores }) =>
  match.names.map((name, player) => `${name} ${scores[player]}`).join(", ");
