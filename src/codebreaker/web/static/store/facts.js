// What the coach has proved to a player, as it is kept with a game or a logic puzzle. No word is
// kept: Python tells the facts again from their ids, in whichever language the page then has.
/** @import {Asked, Hint} from "../lib/types.js" */

/**
 * The facts' ids, when each was `asked` for, and how many parts of the last one's reason are `unread`.
 * @typedef {{given: string[], asked?: Asked[], unread?: number}} Given
 */

/** @param {Hint} hint @param {Given} before @param {number} rows How many the board has. @returns {Given} */
export const withFactOf = (hint, { given, asked = [] }, rows) => ({
  given: [...given, ...hint.given],
  asked: hint.fact ? [...asked, { after: given.length, rows, noted: hint.noted }] : asked,
  unread: Math.max(0, hint.steps.length - 1),
});

/** An upgrade. Earlier versions also kept the `facts` in English. @param {any} older */
export const withoutWords = ({ facts: _, ...rest }) => rest;

/** The same, for a round or a save. @param {any} older */
export const withoutHintWords = (older) =>
  older.hints?.facts ? { ...older, hints: withoutWords(older.hints) } : older;
