// What the coach has proved to a player, as it is kept with a game or a logic puzzle.
/** @import {Hint, Sentence} from "../lib/types.js" */

/** @typedef {{fact: string, rows: number[], steps: Sentence[]}} Fact */
/**
 * The facts' ids for Python, their words, and how many parts of the last one's reason are `unread`.
 * @typedef {{given: string[], facts: Fact[], unread?: number}} Given
 */

/** @param {any} step */
const isSentence = (step) => typeof step?.text === "string" && Number.isInteger(step.depth);

/** @param {any} facts */
export const areFacts = (facts) =>
  Array.isArray(facts) &&
  facts.every(
    (each) =>
      typeof each?.fact === "string" &&
      [each.rows, each.steps].every(Array.isArray) &&
      each.steps.every(isSentence),
  );

/** @param {Hint} hint @param {Given} before @returns {Given} */
export const withFactOf = ({ given, fact, rows, steps }, before) => ({
  given: [...before.given, ...given],
  facts: fact ? [...before.facts, { fact, rows, steps }] : before.facts,
  unread: Math.max(0, steps.length - 1),
});
