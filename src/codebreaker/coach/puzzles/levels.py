"""A puzzle's level: the hardest kind of reason without which it cannot be solved."""

from typing import NamedTuple

from codebreaker.coach.puzzles.logic import LogicPuzzle
from codebreaker.deduce.facts import Fact
from codebreaker.deduce.reasoning.arguments import MAX_LENGTH, SHORT, contradictions
from codebreaker.deduce.reasoning.choice import no_harder_than, useful
from codebreaker.deduce.reasoning.limits import Limit, limits_of
from codebreaker.deduce.reasoning.sets import FactSet, FactSpace, fact_space
from codebreaker.deduce.reasoning.steps import Trail
from codebreaker.game.errors import InputError, quote
from codebreaker.game.rules import Rules
from codebreaker.game.words import tr, tr_later

LEVELS = {
    # Translators: The name of a level of logic puzzle: what a player has to do in it.
    1: tr_later("Read each row"),
    2: tr_later("Count the pegs"),
    3: tr_later("Compare two rows"),
    # Translators: A level's name. A what-if is a supposition that leads to a contradiction.
    4: tr_later("Try a what-if"),
    5: tr_later("Follow a what-if far"),
}
"""Each level, with what it asks of a player."""


def read_level(level: object) -> int:
    """A level, from a number or its digit."""
    if (text := str(level).strip()) not in map(str, LEVELS):
        raise InputError(
            tr("A level is 1 to {most}, not {text}.", most=len(LEVELS), text=quote(level))
        )
    return int(text)


def hardest_level(rules: Rules) -> int:
    """The highest level that has puzzles. The smallest boards leave no room for a long what-if."""
    if str(rules) == "3x3u":
        return 0
    return 4 if rules.positions == 3 or str(rules) in ("4x3r", "4x4u") else 5


class Task(NamedTuple):
    """A puzzle as the search sees it. `goal` is the secret's pegs, and `truth` all that is true."""

    space: FactSpace
    limits: list[Limit]
    goal: FactSet
    truth: FactSet


def task_of(puzzle: LogicPuzzle) -> Task:
    space = fact_space(puzzle.rules)
    pegs = [Fact(letter, "at", place) for place, letter in enumerate(puzzle.secret, 1)]
    limits = limits_of(space, dict(enumerate(puzzle.rows, 1)))
    return Task(space, limits, space.of(pegs), space.known(pegs))


def grade(puzzle: LogicPuzzle, hardest: int = 5) -> int | None:
    """Its level, or None if it needs more than the `hardest` level allows.

    Each level's reasons are used up before any of the next, so none is counted that is not needed.
    """
    space, limits, goal, truth = task_of(puzzle)
    trail = Trail(space, limits, space.granted)
    for level in range(1, hardest + 1):
        trail = Trail(space, no_harder_than(level, limits), trail.known).follow()
        longest = SHORT if level == 4 else MAX_LENGTH
        while level > 3 and goal & ~trail.known:
            found = contradictions(trail.simplified(), useful(space, truth & ~trail.known, truth))
            if not (argument := next((each for each in found if each.length <= longest), None)):
                break
            trail = trail.supposing(argument.facts)
        if not goal & ~trail.known:
            return level
    return None


def level_of(puzzle: LogicPuzzle) -> int:
    """Rows from elsewhere may be harder than any level. They count as the last."""
    return grade(puzzle, len(LEVELS) - 1) or len(LEVELS)
