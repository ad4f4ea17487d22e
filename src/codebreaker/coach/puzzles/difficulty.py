"""A puzzle's difficulty, on the scale of a player's rating, and making a puzzle near a rating."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.coach.puzzles.levels import hardest_level
from codebreaker.coach.puzzles.logic import LogicPuzzle
from codebreaker.coach.puzzles.making import make
from codebreaker.coach.puzzles.solution import reasons
from codebreaker.deduce.reasoning import choice
from codebreaker.deduce.reasoning.arguments import SHORT
from codebreaker.deduce.reasoning.steps import Link, Step
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant

EASIEST, HARDEST = 500, 2400
TYPICAL = {1: 700, 2: 1000, 3: 1300, 4: 1600, 5: 2000}
"""Each level's median difficulty at 4x6r, rounded. `store/rating.js` has these too."""
BOARDS = {
    "color": ("3x5r", "4x6r", "5x6r", "5x8r", "6x8r"),
    "shapes": ("4x6u",),
    "digits": ("3x10u", "4x10u", "5x10u"),
}
"""Those on which a puzzle near a rating is made, for each variant."""
_BASE = {1: 240, 2: 450, 3: 700, 4: 850, 5: 900}
_NEAR = 75
"""A level and board are tried if they typically miss by no more than this beyond the nearest."""
_NEAR_ENOUGH = 50
_DRAWS = 3


class Graded(NamedTuple):
    puzzle: LogicPuzzle
    level: int
    difficulty: int


def level_of_reason(reason: Link) -> int:
    """The first level at which such a reason is used."""
    if isinstance(reason, Step):
        return choice.difficulty(reason)
    return 4 if reason.length <= SHORT else 5


def graded(puzzle: LogicPuzzle, level: int) -> Graded:
    """Its `level` sets a base, to which each doubling of its work adds 150, and of its codes 20.

    Its work is the sentences of its solution, each counted as often as its reason's level, up to 3.
    """
    links, is_solved = reasons(puzzle, level)
    if not is_solved:
        return Graded(puzzle, level, HARDEST)
    work = sum(link.length * min(level_of_reason(link), 3) for link in links)
    points = _BASE[level] + 150 * math.log2(max(work, 1)) + 20 * _doublings(puzzle.rules)
    return Graded(puzzle, level, min(max(round(points), EASIEST), HARDEST))


def make_near(variant: Variant, boards: Sequence[Rules], rating: int, seed: str) -> Graded:
    """The closest of a few puzzles, each of a level and board that are typically near `rating`."""
    misses = {
        (rules, level): abs(_typical(rules, level) - rating)
        for rules in _suiting(boards, rating)
        for level in range(1, hardest_level(rules) + 1)
    }
    near = [kind for kind, miss in misses.items() if miss <= min(misses.values()) + _NEAR]
    rng, drawn = random.Random(seed), []
    for draw in range(_DRAWS):
        rules, level = rng.choice(near)
        drawn.append(graded(make(variant, rules, level, f"{seed}|{draw}"), level))
        if abs(drawn[-1].difficulty - rating) <= _NEAR_ENOUGH:
            break
    return min(drawn, key=lambda each: abs(each.difficulty - rating))


def _suiting(boards: Sequence[Rules], rating: int) -> Sequence[Rules]:
    """Four positions at first, and one more with each 400 points. One fewer will do as well."""
    longest = min(4 + max(rating - TYPICAL[1], 0) // 400, max(it.positions for it in boards))
    return [rules for rules in boards if longest - 1 <= rules.positions <= longest] or boards


def _typical(rules: Rules, level: int) -> float:
    """A doubling of the codes adds more than its own 20, since the solution grows too."""
    return TYPICAL[level] + 33 * _doublings(rules)


def _doublings(rules: Rules) -> float:
    """How often the 1,296 codes of 4x6r double to make this board's."""
    return math.log2(rules.size / 6**4)
