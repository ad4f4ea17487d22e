"""Which solver answers on this machine."""

from codebreaker.game.rules import CLASSIC_RULES, Rules
from codebreaker.solver import compiled
from codebreaker.solver.best import ALWAYS_EXACT, TABLED
from codebreaker.solver.plain import PlainSolver
from codebreaker.solver.questions import Solver


def strongest() -> Solver:
    """The compiled solver, or the plain one where Numba is not installed."""
    return compiled.CompiledSolver() if compiled.is_installed() else PlainSolver()


def solver_for(rules: Rules) -> Solver:
    """The strongest solver, except in the small games, where a table does as well with no Numba."""
    # A table leaves a few cases unproven that programs have had proven in a classic rule set.
    is_plain = rules in (ALWAYS_EXACT if rules in CLASSIC_RULES else TABLED)
    return PlainSolver() if is_plain else strongest()


def warm_up() -> None:
    """Get the strongest solver ready."""
    if compiled.is_installed():
        compiled.warm_up()
