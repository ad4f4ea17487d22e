"""How long `suggest` takes, warm: `scripts/bench solver_latency [GAMES [RULES...]]`.

Each game is random legal guesses against a random secret, with a suggestion after every guess
until one code is left. Every other game with repeats is played badly, two colors to a guess.
More games are played if these give too few samples.
"""

import random
import resource
import statistics
import sys
import time

from benchmarks.targets import SAMPLES, Targets, megabytes
from codebreaker import Rules, score
from codebreaker.coach import suggest
from codebreaker.game.rules import LEGAL_RULES
from codebreaker.solver.best import ALWAYS_EXACT
from codebreaker.solver.compiled import warm_up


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


def measure(rules: Rules, games: int) -> list[tuple[float, bool]]:
    rng, timings, played = random.Random(str(rules)), [], 0
    while played < games or len(timings) < SAMPLES:
        timings += play(rules, rng, badly=rules.repeats and played % 2 == 1)
        played += 1
    return timings


def main(games: str = "50", *names: str) -> None:
    targets = Targets()
    warm_up()
    for rules in map(Rules.parse, names) if names else LEGAL_RULES:
        began = time.perf_counter()
        suggest(rules)
        first = 1000 * (time.perf_counter() - began)
        times, proofs = zip(*measure(rules, int(games)), strict=True)
        print(
            f"{rules}: first call {first:.0f} ms, median {statistics.median(times):.1f} ms, "
            f"{statistics.mean(proofs):.0%} proven"
        )
        targets.p95_at_most("  ms", times, 250)
        targets.at_most("  ms, slowest", max(times), 1000)
        if rules in ALWAYS_EXACT:
            targets.at_most("  suggestions not proven", proofs.count(False), 0)
    peak = megabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    targets.at_most("Peak memory, MB", peak, 500)
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
