"""Which solver answers on this machine."""

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver import compiled
from codebreaker.solver.best import TABLED
from codebreaker.solver.plain import PlainSolver
from codebreaker.solver.questions import Appraisal, Choice, Solver


class _Strongest:
    """Tries Numba only when asked, so bad input is refused at once and a server can pass it on."""

    def choose(self, rules: Rules, rows: tuple[Row, ...]) -> Choice:
        return self._load().choose(rules, rows)

    def appraise(self, rules: Rules, rows: tuple[Row, ...], guess: str) -> Appraisal:
        return self._load().appraise(rules, rows, guess)

    def _load(self) -> Solver:
        return compiled.CompiledSolver() if compiled.is_installed() else PlainSolver()


def strongest() -> Solver:
    """The compiled solver, or the plain one where Numba is missing or does not load."""
    return _Strongest()


def solver_for(rules: Rules) -> Solver:
    """The strongest solver, except in the small games, where a table does as well with no Numba."""
    return PlainSolver() if rules in TABLED else strongest()


def warm_up() -> None:
    """Get the strongest solver ready."""
    if compiled.is_installed():
        compiled.warm_up()
