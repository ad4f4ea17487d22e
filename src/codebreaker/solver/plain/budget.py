"""A limit on work, which unlike time is the same on every machine.

The prices are set so that a unit of any kind of work takes about as long.
"""

import math

from codebreaker.game.rules import Rules


class OutOfBudgetError(Exception):
    """The budget ran out before the answer was known."""


class Budget:
    def __init__(self, work: int | None = None) -> None:
        self._left = math.inf if work is None else work

    def spend_on_codes(self, scorings: int) -> None:
        """Pay for scoring so many pairs of codes, one at a time."""
        self._spend(300 + 5 * scorings)

    def spend_on_sets(self, rules: Rules, operations: int) -> None:
        """Pay for so many operations on sets that have a bit for every code."""
        self._spend(operations * (4 + rules.size // 1500))

    def _spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            raise OutOfBudgetError
