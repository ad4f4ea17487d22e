"""Two separate verdicts on a guess: how good a choice it was, and how kind its clue turned out."""

from collections.abc import Mapping
from typing import Literal

from codebreaker.game.clue import Clue

Grade = Literal["best", "good", "fair", "weak", "wasted"]
Luck = Literal["lucky", "neutral", "unlucky"]

GOOD = 0.15
FAIR = 0.4
WASTED = 1.0
"""No guess costs more, since a player can always ignore its clue."""


def grade_of(cost: float) -> Grade:
    """The grade of a guess that takes `cost` more guesses on average than the best one."""
    # Equal costs may have been added up in a different order.
    cost = round(cost, 9)
    if cost == 0:
        return "best"
    if cost <= GOOD:
        return "good"
    if cost <= FAIR:
        return "fair"
    return "weak" if cost < WASTED else "wasted"


def luck_of(outcomes: Mapping[Clue, int], clue: Clue, positions: int) -> Luck:
    """Whether `clue` is in the best or the worst quarter of what the guess could have got.

    `outcomes` counts the possible secrets behind each clue. They are ranked by the codes that they
    leave, a win leaving none, and those that tie share their middle rank.
    """
    left = {each: 0 if each.exact == positions else size for each, size in outcomes.items()}
    worse = sum(size for each, size in outcomes.items() if left[each] > left[clue])
    better = sum(size for each, size in outcomes.items() if left[each] < left[clue])
    if 2 * abs(worse - better) < sum(outcomes.values()):
        return "neutral"
    return "lucky" if worse > better else "unlucky"
