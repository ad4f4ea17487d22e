"""How many guesses the coach needs at each strength: `scripts/bench opponent [GAMES [RULES...]]`.

All strengths meet the same random codes, or every code if there are no more than GAMES. A code
that is not cracked counts as it scores in a match: one more than the guesses allowed.
"""

import random
import statistics
import sys

from codebreaker import Rules, score
from codebreaker.coach.opponent import next_guess
from codebreaker.game.matches.match import STRENGTHS, Strength
from codebreaker.game.rows import Row
from codebreaker.game.variant import COLOR
from codebreaker.solver.local import strongest


def guesses_for(rules: Rules, code: str, strength: Strength, rng: random.Random) -> int:
    rows: list[Row] = []
    for number in range(1, COLOR.max_guesses + 1):
        guess = next_guess(strongest(), rules, rows, COLOR, strength, rng)
        if guess == code:
            return number
        rows.append(Row(guess, score(code, guess)))
    return COLOR.max_guesses + 1


def main(games: str = "1296", *names: str) -> None:
    for rules in map(Rules.parse, names or ("4x6u", "4x6r", "6x8r")):
        rng = random.Random(1)
        codes = rng.sample(list(rules.codes()), min(int(games), rules.size))
        for strength in STRENGTHS:
            counts = [guesses_for(rules, code, strength, rng) for code in codes]
            missed = sum(count > COLOR.max_guesses for count in counts) / len(counts)
            mean = f"{statistics.mean(counts):.2f} over {len(codes)} codes"
            print(
                f"{rules} {strength:<9} {mean}, {missed:.1%} not cracked",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
