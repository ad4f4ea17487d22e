"""The plain solver beside the compiled one: `scripts/bench plain [PART [RULES...]]`.

The parts are agreement, loss, speed, commands and stand-in. With none named, all are run.
"""

import os
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import codebreaker
from benchmarks import games
from benchmarks.targets import SAMPLES, Targets
from codebreaker import Rules, score
from codebreaker.coach.hints import recommend
from codebreaker.coach.reviews import review_game
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.rows import Row
from codebreaker.game.rules import LEGAL_RULES
from codebreaker.game.variant import COLOR, DIGITS
from codebreaker.solver.best import ALWAYS_EXACT, DEFAULT_GAMES, TABLED
from codebreaker.solver.compiled import CompiledSolver
from codebreaker.solver.plain import PlainSolver
from codebreaker.solver.questions import Solver
from tests.server import COMMAND, serve, wait_for
from tests.web.calls import PUZZLE, answer

PLAIN, COMPILED = PlainSolver(), CompiledSolver()
Rows = tuple[Row, ...]

PLAYED_OUT = 600
"""The most codes from which both solvers are played against every secret."""

SLOWER_IN_A_BROWSER = 3


def random_play(rules: Rules, rng: random.Random) -> tuple[str, tuple[str, ...]]:
    """A secret, and up to twelve random guesses at it. No variant need offer these rules."""
    secret, *guesses = (rules.code_at(rng.randrange(rules.size)) for _ in range(13))
    return secret, tuple(guesses[: guesses.index(secret) + 1] if secret in guesses else guesses)


def random_moves(rules: Rules, rng: random.Random) -> Iterator[tuple[Rows, str]]:
    """The rows before each guess of a random game, and that guess, until the code is certain."""
    secret, guesses = random_play(rules, rng)
    rows = [Row(guess, score(secret, guess)) for guess in guesses]
    for turn, row in enumerate(rows):
        if Evidence(rules, rows[:turn]).remaining > 1:
            yield tuple(rows[:turn]), row.guess


def agreement(targets: Targets, *chosen: Rules) -> None:
    """Whether both solvers give the same best guess, cost and expected guesses."""
    for rules in chosen or ALWAYS_EXACT:
        rng = random.Random(str(rules))
        moves = [each for _ in range(300) for each in random_moves(rules, rng)]
        same = [PLAIN.appraise(rules, *each) == COMPILED.appraise(rules, *each) for each in moves]
        targets.at_least(
            f"{rules}: % alike of {len(same):,} moves", 100 * sum(same) / len(same), 99
        )


def total(solver: Solver, rules: Rules, rows: Rows) -> int:
    """The guesses that `solver` needs from here, summed over every code that fits."""
    evidence = Evidence(rules, rows)
    if evidence.remaining <= 2:
        return 2 * evidence.remaining - 1
    guess = solver.choose(rules, rows).guess
    clues = [clue for clue in evidence.outcomes(guess) if clue.exact < rules.positions]
    return evidence.remaining + sum(total(solver, rules, (*rows, Row(guess, c))) for c in clues)


def loss(targets: Targets, *chosen: Rules) -> None:
    """What estimating loses, from the first 20 turns of random games at which it is needed.

    From few enough codes, each solver plays every secret to the end. From more, the compiled
    solver prices the plain one's guess.
    """
    for rules in chosen or [rules for rules in LEGAL_RULES if rules not in TABLED]:
        rng, cases = random.Random(str(rules)), []
        for _ in range(100):
            turns = (rows for rows, _ in random_moves(rules, rng) if rows and len(cases) < 20)
            cases += [rows for rows in turns if not PLAIN.choose(rules, rows).proven]
        few = [rows for rows in cases if Evidence(rules, rows).remaining <= PLAYED_OUT]
        many = [rows for rows in cases if rows not in few]
        if few:
            ours, theirs = (sum(total(s, rules, rows) for rows in few) for s in (PLAIN, COMPILED))
            targets.at_most(f"{rules}: % lost, {len(few)} played out", 100 * (ours / theirs - 1), 2)
        if many:
            priced = [COMPILED.appraise(rules, r, PLAIN.choose(rules, r).guess) for r in many]
            lost = sum(each.cost for each in priced) / sum(each.expected for each in priced)
            targets.at_most(f"{rules}: % lost, {len(many)} priced", 100 * lost, 2)


def speed(targets: Targets, *chosen: Rules) -> None:
    """Processor time for third hints and for reviews of twelve random guesses."""

    def milliseconds(job, *arguments) -> float:
        began = time.process_time()
        job(PLAIN, *arguments)
        return 1000 * (time.process_time() - began)

    for rules in chosen or (*DEFAULT_GAMES, *map(Rules.parse, ("3x10u", "4x10u", "5x10u", "6x8r"))):
        variant = DIGITS if rules.colors == 10 else COLOR
        rng, hints, reviews = random.Random(f"speed {rules}"), [], []
        for _ in range(SAMPLES):
            reviews.append(milliseconds(review_game, rules, *random_play(rules, rng), variant))
        while len(hints) < 2 * SAMPLES:
            for rows, _ in random_moves(rules, rng):
                hints.append(milliseconds(recommend, rules, rows, variant, False))
        limits = (500, 1500) if rules in ALWAYS_EXACT else (2000, 8000)
        for name, times, limit in zip(("hint", "review"), (hints, reviews), limits, strict=True):
            label = f"{rules} {name}, ms: worst {max(times):.0f}"
            targets.p95_at_most(label, times, limit // SLOWER_IN_A_BROWSER)


def commands(targets: Targets) -> None:
    """Processor time for a whole command, in a copy of the package that has no kernel compiled."""
    with tempfile.TemporaryDirectory() as folder:
        package, caches = Path(codebreaker.__file__).parent, shutil.ignore_patterns("__pycache__")
        shutil.copytree(package, Path(folder, package.name), ignore=caches)
        subprocess.run(
            [sys.executable, "-m", "compileall", "-q", folder], check=True
        )  # As pip does.

        def seconds(line: str) -> float:
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            env = os.environ | {"PYTHONPATH": folder}
            subprocess.run([*COMMAND, *line.split()], env=env, capture_output=True, check=True)
            return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

        for line in (
            "solve 4x6r",
            "solve 4x6r AABB=1,1 ACDE=0,2",
            "solve 4x6u ABCD=1,2",
            "review 4x6r --secret FEFC AABB CDEF FEFC",
            "review 4x6u --secret FEDC ABCD CDEF FEDC",
        ):
            targets.at_most(f"{line}, s", statistics.median(seconds(line) for _ in range(5)), 0.5)


def stand_in(targets: Targets) -> None:
    """Quick calls, while the server's own thread reviews games for a solver that is not ready."""
    rng, times = random.Random(1), []
    rounds = [games.ended_round(games.random_game(DEFAULT_GAMES[0], rng)) for _ in range(30)]
    with serve() as server, ThreadPoolExecutor(1) as player:
        wait_for(server.solvers, "the solver to start")[0].suspend()
        reviews = [player.submit(answer, server, "review", ended) for ended in rounds]
        while not reviews[-1].done():
            began = time.perf_counter()
            answer(server, "seed", PUZZLE)
            times.append(1000 * (time.perf_counter() - began))
            time.sleep(0.02)
    targets.at_most("Reviews refused", sum(bool(review.exception()) for review in reviews), 0)
    targets.p95_at_most("A quick call meanwhile, ms", times, 100)


PARTS = {p.__name__.replace("_", "-"): p for p in (agreement, loss, speed, commands, stand_in)}


def main(part: str = "", *names: str) -> None:
    targets = Targets()
    for run in [PARTS[part]] if part else PARTS.values():
        run(targets, *map(Rules.parse, names))
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
