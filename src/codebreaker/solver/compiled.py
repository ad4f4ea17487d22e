"""The compiled solver, as a value that costs nothing until it is asked a question."""

import functools

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver import best
from codebreaker.solver.questions import Appraisal, Choice
from codebreaker.solver.searcher import Searcher


class CompiledSolver:
    """Loads Numba on first use."""

    def choose(self, rules: Rules, rows: tuple[Row, ...]) -> Choice:
        return best.choose(_searcher(), rules, rows)

    def appraise(self, rules: Rules, rows: tuple[Row, ...], guess: str) -> Appraisal:
        return best.appraise(_searcher(), rules, rows, guess)


@functools.cache
def is_installed() -> bool:
    """Whether NumPy and Numba are there, and load. It takes a moment to find out.

    Some platforms have no wheel of them, and an installation that is broken may raise anything.
    """
    try:
        from codebreaker.solver.kernels import jit  # noqa: F401
    except Exception:
        return False
    return True


def warm_up() -> None:
    """Load the kernels now, compiling them if need be, so that the first answer is quick."""
    for rules in best.DEFAULT_GAMES:
        CompiledSolver().choose(rules, ())


@functools.cache
def _searcher() -> Searcher:
    from codebreaker.solver.kernels.drivers import searcher

    return searcher.Searcher()
