"""How many facts come with no reason: `scripts/bench reasons [GAMES]`.

In each game three guesses are made that fit the clues before them. Then every fact is asked for.
"""

import random
import statistics
import sys
import time

from benchmarks.targets import SAMPLES, Targets, percentile
from codebreaker.coach.hints import explain
from codebreaker.game.rules import CLASSIC_RULES
from codebreaker.game.variant import COLOR
from codebreaker.solver.best import ALWAYS_EXACT
from tests.deduce.brute import sensible_rows


def main(games: str = str(SAMPLES)) -> None:
    targets = Targets()
    for rules in CLASSIC_RULES:
        rng, hints, times = random.Random(str(rules)), [], []
        for _ in range(int(games)):
            rows, given, hint = sensible_rows(rules, rng, 3), [], None
            while hint is None or hint.given:
                started = time.perf_counter()
                hint = explain(rules, rows, COLOR, given)
                times.append(1000 * (time.perf_counter() - started))
                given += hint.given
                hints += [hint] * bool(hint.given)
        parts = [len(hint.steps) for hint in hints if hint.steps[1:]]
        print(
            f"{rules}: {len(parts) / len(hints):.0%} of {len(hints):,} facts take a supposition, "
            f"of {statistics.median(parts):.0f} parts (95%: {percentile(parts, 0.95)})"
        )
        bare = 100 * sum(" prove" in hint.text for hint in hints) / len(hints)
        targets.at_most("  Bare facts, %", bare, 5 if rules in ALWAYS_EXACT else 15)
        targets.p95_at_most("  A fact, ms", times, 300)
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
