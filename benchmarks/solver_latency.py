"""How long `suggest` takes, warm: `scripts/bench solver_latency [GAMES [RULES...]]`.

Each game is random legal guesses against a random secret, with a suggestion after every guess
until one code is left. Every other game with repeats is played badly, two colors to a guess.
"""

import random
import resource
import sys
import time

import numpy as np

from codebreaker import Rules, score
from codebreaker.coach import suggest
from codebreaker.game.rules import ALL_RULES


def play(rules: Rules, rng: random.Random, badly: bool) -> list[tuple[float, bool]]:
    """Milliseconds for each suggestion, and whether it was proven."""
    secret, rows, timings = rules.code_at(rng.randrange(rules.size)), [], []
    for _ in range(12):
        guess = rules.code_at(rng.randrange(rules.size))
        if badly:
            guess = "".join(rng.choices(guess[:2], k=rules.positions))
        rows.append((guess, score(secret, guess)))
        began = time.perf_counter()
        suggestion = suggest(rules, rows)
        if suggestion.remaining == 1:
            break
        timings.append((1000 * (time.perf_counter() - began), suggestion.proven))
    return timings


def main(games: str = "60", *names: str) -> None:
    print("rules  positions  first ms  median ms  95% ms  worst ms  proven")
    suggest(ALL_RULES[0])
    for rules in map(Rules.parse, names) if names else ALL_RULES:
        began = time.perf_counter()
        suggest(rules)
        first = 1000 * (time.perf_counter() - began)
        rng = random.Random(str(rules))
        played = (play(rules, rng, rules.repeats and game % 2 == 1) for game in range(int(games)))
        times, proven = np.array([timing for game in played for timing in game]).T
        median, most, worst = np.percentile(times, [50, 95, 100])
        print(
            f"{rules!s:5} {len(times):10} {first:9.0f} {median:10.1f} {most:7.0f} {worst:9.0f}"
            f" {proven.mean():7.0%}",
            flush=True,
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"Peak memory: {peak >> (20 if sys.platform == 'darwin' else 10)} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
