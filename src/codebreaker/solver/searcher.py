"""What `best` asks of a search, whether it is the compiled one or the plain one."""

from collections.abc import Hashable
from typing import Protocol

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver.plan import Plan


class Searcher(Hashable, Protocol):
    def count(self, rules: Rules, rows: tuple[Row, ...]) -> int:
        """How many codes fit."""

    def tells_nothing(self, rules: Rules, rows: tuple[Row, ...], guess: str) -> bool:
        """Whether every code that fits gives `guess` the same clue."""

    def solve(self, rules: Rules, rows: tuple[Row, ...]) -> Plan:
        """The optimal plan. A tie goes to a possible guess, then to the first in the alphabet."""

    def plan(self, rules: Rules, rows: tuple[Row, ...], budget: int) -> Plan:
        """That plan if one budget can prove it, or else a good one that is not `proven`."""

    def total_after(
        self, rules: Rules, rows: tuple[Row, ...], guess: str, budget: int | None
    ) -> int | None:
        """The lowest total after a guess that tells something, or None if the budget runs out."""

    def estimate_after(self, rules: Rules, rows: tuple[Row, ...], guess: str) -> float:
        """A guess at that total, from the sizes of the parts alone."""
