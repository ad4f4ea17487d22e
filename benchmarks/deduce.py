"""How long deduction takes on the largest rule set: `scripts/bench deduce [BOARDS]`."""

import random
import statistics
import sys
import time

from benchmarks.targets import Targets
from codebreaker import Rules, score
from codebreaker.coach.assessment import assess
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.codes import code_space
from codebreaker.game.rows import Row

RULES = Rules.parse("6x8r")


def milliseconds(job, *arguments) -> float:
    started = time.perf_counter()
    job(*arguments)
    return 1000 * (time.perf_counter() - started)


def random_rows(rng: random.Random, length: int, wrong: int = 0) -> list[Row]:
    """Random guesses, the last `wrong` of them scored against another secret."""
    secret, other, *guesses = (RULES.code_at(rng.randrange(RULES.size)) for _ in range(length + 2))
    secrets = [secret] * (length - wrong) + [other] * wrong
    return [Row(guess, score(code, guess)) for code, guess in zip(secrets, guesses, strict=True)]


def main(count: int = 100) -> None:
    targets, counting = Targets(), []
    print(f"{RULES}: building the masks took {milliseconds(code_space, RULES):.0f} ms")
    print(f"{'job':<12}{'rows':>5}{'median ms':>11}{'worst ms':>10}")
    rng = random.Random(1)
    for name, job, wrong in (("count", Evidence, 0), ("facts", assess, 0), ("conflict", assess, 2)):
        for length in (4, 12, 30):
            boards = (random_rows(rng, length, wrong) for _ in range(count))
            times = [milliseconds(job, RULES, rows) for rows in boards]
            print(f"{name:<12}{length:>5}{statistics.median(times):>11.1f}{max(times):>10.1f}")
            if job is Evidence:
                counting += times
    targets.at_most("Counting the codes, ms, slowest", max(counting), 5)
    targets.finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
