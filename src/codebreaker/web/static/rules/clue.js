// Scoring a guess. game/clue.py is the original.

/** Exact and misplaced. @param {string} secret @param {string} guess */
export function clueOf(secret, guess) {
  const unmatched = [...secret];
  let [exact, shared] = [0, 0];
  for (let index = 0; index < guess.length; index += 1) {
    const match = unmatched.indexOf(guess[index]);
    if (guess[index] === secret[index]) exact += 1;
    if (match < 0) continue;
    unmatched[match] = "";
    shared += 1;
  }
  return [exact, shared - exact];
}
