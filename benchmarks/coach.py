"""How long hints and reviews take, warm: `scripts/bench coach [GAMES [RULES...]]`.

Each game is twelve random legal guesses. Hints are timed after every guess until the code is
certain, and the review on a game of its own, so that it finds nothing cached by them.
"""

import random
import sys
import time
from collections import defaultdict
from functools import partial

from benchmarks.targets import SAMPLES, Targets
from codebreaker import Rules, score
from codebreaker.coach import review
from codebreaker.coach.hints import explain, recommend, survey
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.rows import Row
from codebreaker.game.rules import CLASSIC_RULES
from codebreaker.game.variant import COLOR
from codebreaker.solver.compiled import warm_up
from codebreaker.solver.local import solver_for

LIMITS = {"hint 1": 300, "hint 2": 300, "hint 3": 300, "review": 2000}


def random_game(rules: Rules, rng: random.Random) -> tuple[str, list[str]]:
    secret, *guesses = map(rules.code_at, rng.sample(range(rules.size), 1 + COLOR.max_guesses))
    return secret, guesses


def measure(rules: Rules, games: int) -> dict[str, list[float]]:
    """Milliseconds by job."""
    rng, times = random.Random(str(rules)), defaultdict(list)

    def timed(name, job, *arguments):
        started = time.perf_counter()
        answer = job(rules, *arguments)
        times[name].append(1000 * (time.perf_counter() - started))
        return answer

    for _ in range(games):
        timed("review", review, *random_game(rules, rng))
        secret, guesses = random_game(rules, rng)
        rows, given = [], []
        for guess in guesses:
            if Evidence(rules, rows).remaining == 1:
                break
            rows.append(Row(guess, score(secret, guess)))
            timed("hint 1", survey, rows, COLOR, given)
            hint = timed("hint 2", explain, rows, COLOR, given)
            timed("hint 3", partial(recommend, solver_for(rules)), rows, COLOR, False)
            given += hint.given
    return times


def main(games: str = str(SAMPLES), *names: str) -> None:
    targets = Targets()
    warm_up()
    for rules in map(Rules.parse, names) if names else CLASSIC_RULES:
        review(rules, rules.code_at(0), [])
        times = measure(rules, int(games))
        print(rules)
        for job, limit in LIMITS.items():
            targets.p95_at_most(f"  {job}, ms: worst {max(times[job]):.0f}", times[job], limit)
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
