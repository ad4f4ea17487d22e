// What is stored of friends, and how two copies make one. Neither order nor repeats matter.
import { standingScore } from "../../lib/scores.js";

/** What the player has done to a friend, last `at` that time. @typedef {{at: number, called?: string, into?: string, isRemoved?: boolean}} Edit */
/** `months` has each day's score at the daily. @typedef {{name: string, named: number, months: Record<string, number[]>, edit?: Edit}} Friend */
/** A score of 0 with `moves` is from an earlier release, and follows from them. @typedef {{score: number, moves?: string[]}} Played */
/** At one puzzle, by friend. It `isAsked` from a friend's challenge until the reply. @typedef {{results: Record<string, Played>, isAsked: boolean}} Scores */

/** @template T @param {T[]} all @param {(each: T) => number} time */
const latest = (all, time) =>
  all.reduce((a, b) =>
    (time(a) - time(b) || +(JSON.stringify(a) > JSON.stringify(b))) > 0 ? a : b,
  );

/** @template T @param {Record<string, T>} one @param {Record<string, T>} other @param {(a: T, b: T) => T} join */
function joinTables(one, other, join) {
  const keys = Object.keys({ ...one, ...other }).sort();
  return Object.fromEntries(
    keys.map((key) => [key, join(one[key] ?? other[key], other[key] ?? one[key])]),
  );
}

/** @param {number[]} one @param {number[]} other */
const joinDays = (one, other) =>
  Array.from({ length: Math.max(one.length, other.length) }, (_, day) =>
    standingScore(one[day] ?? 0, other[day] ?? 0),
  );

/** @param {Friend} one @param {Friend} other @returns {Friend} */
export function joinFriend(one, other) {
  const names = [one, other].map(({ name, named }) => ({ name, named }));
  const edits = [one, other].flatMap(({ edit }) => edit ?? []);
  return {
    ...latest(names, ({ named }) => named),
    months: joinTables(one.months, other.months, joinDays),
    ...(edits.length > 0 && { edit: latest(edits, ({ at }) => at) }),
  };
}

/** @param {Played} one @param {Played} other */
export function joinPlayed(one, other) {
  const score = standingScore(one.score, other.score);
  const standing = [one, other].filter((each) => each.score === score);
  return latest(standing, ({ moves }) => moves?.length ?? 0);
}

/** @param {Scores} one @param {Scores} other @returns {Scores} */
export const joinScores = (one, other) => ({
  results: joinTables(one.results, other.results, joinPlayed),
  isAsked: one.isAsked || other.isAsked,
});
