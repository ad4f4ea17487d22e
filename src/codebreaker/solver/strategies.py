"""The strategies by name, and the tree in which one is written out."""

from enum import StrEnum
from typing import NotRequired, TypedDict

from codebreaker.game.errors import InputError, quote
from codebreaker.game.rules import Rules
from codebreaker.game.words import listing

WITHIN_REACH = ("4x6r", "4x6u", "4x7r", "4x7u", "4x8r", "4x8u", "5x6u", "5x7u", "5x8u", "6x6u")
"""The rule sets that an exact search of the whole game can finish."""


class Tree(TypedDict):
    """A guess, and what follows each clue but the win. A clue is written `"exact,misplaced"`."""

    guess: str
    clues: NotRequired[dict[str, "Tree"]]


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


def read_strategy(name: object) -> Strategy:
    """The strategy that is, or is called, `name`."""
    if not isinstance(name, str) or name not in list(Strategy):
        raise InputError(
            f"There is no strategy called {quote(name)}. There are {listing(list(Strategy))}."
        )
    return Strategy(name)
