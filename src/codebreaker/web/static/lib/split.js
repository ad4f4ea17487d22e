// A won game's guesses as a sum, in tenths of a guess.

/** `+0.8`, `−0.1`, `0.0`. @param {number} tenths */
const signed = (tenths) =>
  `${tenths > 0 ? "+" : tenths < 0 ? "−" : ""}${(Math.abs(tenths) / 10).toFixed(1)}`;

/**
 * Luck is what the other two leave once they are rounded, so that the figures shown add up.
 * @param {{par: number, choices: number}} review
 * @param {number} guesses
 */
export function split(review, guesses) {
  const [par, choices] = [review.par, review.choices].map((value) => Math.round(10 * value));
  const luck = 10 * guesses - par - choices;
  return { par: (par / 10).toFixed(1), choices: signed(choices), luck: signed(luck) };
}
