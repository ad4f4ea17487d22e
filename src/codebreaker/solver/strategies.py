"""The strategies by name. This module loads no kernel, so a command can check its input first."""

from enum import StrEnum

from codebreaker.game.errors import InputError
from codebreaker.game.rules import Rules
from codebreaker.game.words import listing

WITHIN_REACH = ("4x6r", "4x6u", "4x7r", "4x7u", "4x8r", "4x8u", "5x6u", "5x7u", "5x8u", "6x6u")
"""The rule sets that an exact search of the whole game can finish."""


class Strategy(StrEnum):
    BEST = "best"
    OPTIMAL = "optimal"
    MOST_PARTS = "most-parts"
    EXPECTED_SIZE = "expected-size"
    ENTROPY = "entropy"
    MINIMAX = "minimax"
    FIRST_POSSIBLE = "first-possible"

    def check_reach(self, rules: Rules) -> None:
        """Raise `InputError` rather than start a search that would not end."""
        if self is Strategy.OPTIMAL and str(rules) not in WITHIN_REACH:
            raise InputError(
                f"An exact search of {rules} is out of reach. "
                f"It can finish {listing(WITHIN_REACH)}; for the others, use best."
            )
