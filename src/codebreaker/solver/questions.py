"""What the coach may ask of a solver, whichever one it is handed."""

from typing import NamedTuple, Protocol

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules


class Choice(NamedTuple):
    guess: str
    proven: bool
    """Whether no guess needs fewer guesses on average."""


class Appraisal(NamedTuple):
    best: str
    cost: float
    """How many more guesses it takes on average than `best`, with best play afterwards: 0 to 1."""
    proven: bool
    """Whether `best` is optimal and both figures are exact. Otherwise they are estimates."""
    expected: float
    """How many guesses best play needs from here on average, the next one included."""


class Solver(Protocol):
    """Both questions take rows that have been read, and that some code fits."""

    def choose(self, rules: Rules, rows: tuple[Row, ...]) -> Choice:
        """The best guess that this solver can find."""

    def appraise(self, rules: Rules, rows: tuple[Row, ...], guess: str) -> Appraisal:
        """How `guess` compares with the guess that `choose` gives."""
