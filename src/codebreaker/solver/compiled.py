"""The compiled solver, as a value that costs nothing until it is asked a question."""

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver import best
from codebreaker.solver.questions import Appraisal, Choice


class CompiledSolver:
    """Loads Numba on first use, so bad input is refused at once and a server can pass it on."""

    def choose(self, rules: Rules, rows: tuple[Row, ...]) -> Choice:
        return best.choose(rules, rows)

    def appraise(self, rules: Rules, rows: tuple[Row, ...], guess: str) -> Appraisal:
        return best.appraise(rules, rows, guess)

    def warm_up(self) -> None:
        """Load the kernels now, compiling them if need be, so that the first answer is quick."""
        best.warm_up()
