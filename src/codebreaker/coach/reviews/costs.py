"""What a guess costs beside the best one, judged by what was known before it."""

import math
from typing import NamedTuple

from codebreaker.coach.dodging import safest_guess
from codebreaker.coach.reviews.grades import WASTED, Grade, grade_of
from codebreaker.coach.suggestion import best_guess, most_left
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.clue import Clue
from codebreaker.game.variant import Variant
from codebreaker.solver.questions import Solver


class Weighing(NamedTuple):
    """A `guess` after the `evidence`, which takes `cost` more guesses on average than `best`."""

    evidence: Evidence
    guess: str
    best: str
    cost: float
    proven: bool
    last_guess: bool

    @property
    def grade(self) -> Grade:
        return grade_of(self.cost)


def weigh(
    solver: Solver, variant: Variant, evidence: Evidence, guess: str, ends_game: bool = True
) -> Weighing:
    """`ends_game` is false where a game from elsewhere went on past the variant's limit."""
    if variant.dodges:
        return _weigh_worst_cases(solver, evidence, guess)
    last_guess = ends_game and len(evidence.rows) + 1 == variant.max_guesses
    outcomes = evidence.outcomes(guess)
    cost, proven = 0.0 if Clue(evidence.rules.positions, 0) in outcomes else WASTED, True
    if last_guess:
        # No play follows, so every code that fits is as good as another, and the rest are lost.
        best = evidence.first_code()
    elif len(outcomes) == 1:
        # The clue was certain, so the guess either wins or changes nothing but the count.
        best = best_guess(solver, evidence).guess
    else:
        appraisal = solver.appraise(evidence.rules, tuple(evidence.rows.values()), guess)
        best, cost, proven = appraisal.best, min(appraisal.cost, WASTED), appraisal.proven
    return Weighing(evidence, guess, best, cost, proven, last_guess)


def _weigh_worst_cases(solver: Solver, evidence: Evidence, guess: str) -> Weighing:
    """Against the dodger, to leave four times as many codes as the best guess costs a whole one."""
    best = safest_guess(solver, evidence)
    own, least = most_left(evidence, guess), most_left(evidence, best.guess)
    cost = min(math.log(max(own / least, 1), 4), WASTED)
    if own == evidence.remaining and guess != best.guess:
        cost = WASTED
    return Weighing(evidence, guess, best.guess, cost, best.proven, last_guess=False)
