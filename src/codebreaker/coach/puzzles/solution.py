"""A puzzle's worked answer: the steps that lead to its code, and no others."""

from collections.abc import Sequence

from codebreaker.coach.hints.grounds import Board
from codebreaker.coach.hints.telling import Line, tell_all
from codebreaker.coach.puzzles.levels import level_of, task_of
from codebreaker.coach.puzzles.logic import LogicPuzzle
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.reasoning.choice import next_reason, no_harder_than
from codebreaker.deduce.reasoning.limits import Kind
from codebreaker.deduce.reasoning.sets import fact_space
from codebreaker.deduce.reasoning.steps import Link, Trail
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant
from codebreaker.game.words import tr


def reasons(puzzle: LogicPuzzle, level: int) -> tuple[tuple[Link, ...], bool]:
    """Those that the hints would give and the answer needs, and whether they reach it."""
    space, limits, goal, truth = task_of(puzzle)
    trail = Trail(space, no_harder_than(level, limits), space.granted)
    while goal & ~trail.known:
        obvious = next((step for step in trail.steps() if step.limit.kind == Kind.PLACED), None)
        if not (reason := obvious or next_reason(trail, truth)):
            break
        trail.add(reason)
    return trail.trace(goal)[0], not goal & ~trail.known


def solve(puzzle: LogicPuzzle, level: int) -> tuple[Line, ...]:
    """With no reason above the puzzle's `level`. Its last line names the code."""
    links, is_solved = reasons(puzzle, level)
    board = Board(fact_space(puzzle.rules), puzzle.variant, dict(enumerate(puzzle.rows, 1)))
    code = puzzle.variant.spell(puzzle.secret)
    if is_solved:
        # Translators: {code} is a list of pegs, such as "Amber, Amber, Blue, Chili".
        ending = tr("So the code is {code}.", code=code)
    else:  # Only rows from elsewhere can be too hard to explain.
        ending = tr("The rest takes trial and error. The code is {code}.", code=code)
    return *tell_all(board, links, board.space.granted), Line(ending)


def reasoning(rules: Rules, rows: Sequence[Row], variant: Variant) -> tuple[Line, ...]:
    """The worked answer of rows from another board, if one code fits and no row is that code."""
    evidence = Evidence(rules, rows)
    if evidence.remaining != 1 or any(row.clue.exact == rules.positions for row in rows):
        return ()
    puzzle = LogicPuzzle(variant, rules, tuple(rows), evidence.first_code())
    return solve(puzzle, level_of(puzzle))
