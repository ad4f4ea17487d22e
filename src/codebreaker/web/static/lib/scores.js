// How a player did at a puzzle, as one small number: the guesses of a win, or one of these.
// 0 is no result. `LATE` is added for a daily that ended outside the days that count for a streak.

export const [HINTED, UNSOLVED, SET_THE_CODE, LATE] = [13, 14, 15, 16];

/** Without `LATE`. Lower is better. @param {number} score */
export const outcomeOf = (score) => score % LATE;

/** Null unless it is a win without hints. @param {number} score */
export const guessesOf = (score) => (outcomeOf(score) < HINTED && outcomeOf(score)) || null;

/** In the month's table. @param {number} score */
export const pointsOf = (score) =>
  score && score < HINTED ? HINTED - score : Number(score === HINTED);

/**
 * Which stands if a player has two, whichever came first: one in time over a late one, and then the
 * worse, since the better may be a second go on another device.
 * @param {number} one
 * @param {number} other
 */
export function standingScore(one, other) {
  const weight = (/** @type {number} */ score) => score && score ^ LATE;
  return weight(one) >= weight(other) ? one : other;
}

/**
 * The lowest `cost` first, each with its `place`. Ties share theirs, and keep their order.
 * @template T
 * @param {T[]} rows
 * @param {(row: T) => number} cost
 */
export function ranked(rows, cost) {
  const sorted = rows.toSorted((a, b) => cost(a) - cost(b));
  const costs = sorted.map(cost);
  return sorted.map((row, index) => ({ ...row, place: 1 + costs.indexOf(costs[index]) }));
}
