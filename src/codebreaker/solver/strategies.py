"""The strategies by name, and the tree in which one is written out."""

import os
from enum import StrEnum
from typing import NotRequired, TypedDict

from codebreaker.game.errors import InputError, quote
from codebreaker.game.rules import LEGAL_RULES, Rules
from codebreaker.game.words import listing

_MOST_COLORS = {3: (10, 10), 4: (10, 10), 5: (8, 6), 6: (7, 4)}
"""By positions: how many colors an exact search can take, without repeats and with them."""

WITHIN_REACH = tuple(
    str(rules)
    for rules in LEGAL_RULES
    if rules.colors <= _MOST_COLORS[rules.positions][rules.repeats]
)
"""The rule sets that an exact search of the whole game can finish."""

LONG_PROOFS = ("4x9r", "4x10r", "5x6r", "5x8u", "6x7u")
"""Those of them that take more than a few seconds."""

MAX_THREADS = 64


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
    KNUTH = "knuth"
    FIRST_POSSIBLE = "first-possible"

    def check_reach(self, rules: Rules) -> None:
        """Raise `InputError` rather than start a search that would not end."""
        if self is Strategy.OPTIMAL and str(rules) not in WITHIN_REACH:
            unique, repeating = _MOST_COLORS[rules.positions]
            raise InputError(
                f"An exact search of {rules} is out of reach. "
                f"With {rules.positions} positions it can finish {repeating} colors with repeats, "
                f"and {unique} without; for more, use best."
            )

    def is_long(self, rules: Rules) -> bool:
        """Whether this is a proof that tells how it stands, and keeps its work if it is stopped."""
        return self is Strategy.OPTIMAL and str(rules) in LONG_PROOFS

    def usual_threads(self, rules: Rules) -> int:
        """One for each core in a long proof, and otherwise one."""
        if not self.is_long(rules):
            return 1
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return min(cores or 1, MAX_THREADS)


def read_strategy(name: object) -> Strategy:
    """The strategy that is, or is called, `name`."""
    if not isinstance(name, str) or name not in list(Strategy):
        raise InputError(
            f"There is no strategy called {quote(name)}. There are {listing(list(Strategy))}."
        )
    return Strategy(name)
