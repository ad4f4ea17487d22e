"""The rows of a board, and the codes that fit them."""

from collections.abc import Iterable, Sequence

from codebreaker.game.clue import Clue
from codebreaker.game.codes import CodeSet, code_space
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules

FEW = 12
"""The most codes that are worth listing for a player."""


class Evidence:
    """Validated rows, which may contradict each other. Row numbers count from 1."""

    def __init__(self, rules: Rules, rows: Sequence[Row]) -> None:
        self.rules = rules
        self.rows = dict(enumerate(rows, 1))
        self.space = code_space(rules)
        self.allowed = {number: self.space.giving(*row) for number, row in self.rows.items()}
        self.codes = self.fitting(self.rows)
        self.remaining = self.codes.bit_count()

    def fitting(self, numbers: Iterable[int]) -> CodeSet:
        """The codes that fit the rows with these numbers."""
        codes = self.space.everything
        for number in numbers:
            codes &= self.allowed[number]
        return codes

    def few_codes(self) -> tuple[str, ...]:
        """The codes that fit, or none if there are more than `FEW`."""
        return tuple(self.space.members(self.codes)) if self.remaining <= FEW else ()

    def first_code(self) -> str:
        """The alphabetically first code that fits. There must be one."""
        return next(self.space.members(self.codes))

    def outcomes(self, guess: str) -> dict[Clue, int]:
        """Each clue that `guess` could get next, with how many codes would fit after it."""
        return self.space.partition(self.codes, guess)
