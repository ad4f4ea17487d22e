"""The coach against the dodger. There is no luck to hope for, so only the worst case counts."""

from functools import lru_cache, partial

from codebreaker.coach.suggestion import Suggestion, best_guess, risk_of
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.game import Game
from codebreaker.game.puzzle import Puzzle
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver.questions import Solver

MOST_CODES = 1296
"""Up to this many, every guess is tried. It is the size of 4x6r, where that always wins in five."""


def safest_guess(solver: Solver, evidence: Evidence) -> Suggestion:
    """The guess that leaves the fewest codes at worst, or on a large board the solver's own."""
    if evidence.remaining == 1 or evidence.rules.size > MOST_CODES:
        return Suggestion(
            best_guess(solver, evidence).guess, evidence.remaining, evidence.remaining == 1
        )
    guess = _knuths_guess(evidence.rules, tuple(evidence.rows.values()))
    return Suggestion(guess, evidence.remaining, proven=True)


@lru_cache(maxsize=256)
def _knuths_guess(rules: Rules, rows: tuple[Row, ...]) -> str:
    """Of those that tie, the first that fits, or else the first."""
    return min(rules.codes(), key=partial(risk_of, Evidence(rules, rows)))


def rows_against(solver: Solver, dodger: Puzzle) -> tuple[Row, ...]:
    """The game that the coach plays against this dodger."""
    game = Game(dodger)
    while game.status == "playing":
        game = game.guess(safest_guess(solver, Evidence(dodger.rules, game.rows)).guess)
    return game.rows
