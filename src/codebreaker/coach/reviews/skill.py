"""A game's skill, apart from its luck: guesses = par + choices + luck."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from codebreaker.coach.reviews.grades import GOOD
from codebreaker.game.rules import Rules
from codebreaker.solver.questions import Solver


class Par(NamedTuple):
    """The guesses that best play needs on average, and whether that is exact."""

    guesses: float
    proven: bool


def par_of(solver: Solver, rules: Rules) -> Par:
    appraisal = solver.appraise(rules, (), solver.choose(rules, ()).guess)
    return Par(appraisal.expected, appraisal.proven)


def choices_of(costs: Iterable[float]) -> float:
    """The guesses that the player's choices add to par, on average."""
    return math.fsum(costs)


def accuracy_of(par: float, costs: Iterable[float]) -> float:
    """From 0 to 1, which is a game of best guesses."""
    return par / (par + choices_of(costs))


def costliest_first(costs: Sequence[float]) -> list[int]:
    """The rows that were mistakes. Of those that cost the same, the earlier comes first."""
    rounded = {row: round(cost, 9) for row, cost in enumerate(costs, 1)}
    return sorted((row for row in rounded if rounded[row] > GOOD), key=lambda row: -rounded[row])
