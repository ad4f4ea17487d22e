"""The `best` strategy, and what any other guess costs beside it.

Every function takes rows that have been read and that some code fits. Budgets count work, not
time, and every search starts from an empty memo, so an answer depends on its arguments alone.
Any number of threads may call at once.
"""

import contextlib
import functools
import threading

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver import book
from codebreaker.solver.desk import UNLIMITED, Desk, allow, forget, new_desk
from codebreaker.solver.frame import frame_of
from codebreaker.solver.planning import approximate, prove
from codebreaker.solver.position import OutOfBudgetError, Plan, Position, position_after
from codebreaker.solver.questions import Appraisal, Choice
from codebreaker.solver.search import EXACT, FEW
from codebreaker.solver.space import pack, spell

BUDGET = 3_000_000
"""The work that one search may do: some 50 ms. A choice makes at most two, an appraisal three."""

ALWAYS_EXACT = (Rules(4, 6, repeats=True), Rules(4, 6, repeats=False))
"""The rule sets that are small enough to search to the end, with no book and no budget."""

_MEMO_BITS = 18
_thread = threading.local()


def warm_up() -> None:
    """Get the default games ready. Importing this module has compiled or loaded the kernels."""
    for rules in ALWAYS_EXACT:
        choose(rules, ())


def choose(rules: Rules, rows: tuple[Row, ...]) -> Choice:
    """The best guess that the book holds or the budget can find."""
    if _is_easy(rules, rows):
        plan = _solve(rules, rows)
        return Choice(spell(rules, plan.guess), plan.proven)
    rows = _telling(rules, rows)
    plan = _plan(rules, _standard(rules, rows))
    frame = frame_of(rules, _guesses(rows))
    return Choice(frame.from_standard(spell(rules, plan.guess)), plan.proven)


def appraise(rules: Rules, rows: tuple[Row, ...], guess: str) -> Appraisal:
    """How `guess` compares with the guess that `choose` gives."""
    best = choose(rules, rows).guess
    if _is_easy(rules, rows):
        plan, budget = _solve(rules, rows), UNLIMITED
    else:
        rows = _telling(rules, rows)
        guess = frame_of(rules, (*_guesses(rows), guess)).to_standard(guess)
        rows = _standard(rules, rows)
        plan, budget = _plan(rules, rows), BUDGET
    position = position_after(rules, rows)
    extra, proven = _extra(position, plan, pack(guess), budget)
    return Appraisal(best, extra / len(position), proven, plan.total / len(position))


def _extra(position: Position, plan: Plan, guess: int, budget: int) -> tuple[float, bool]:
    """How much `guess` adds to the plan's total, and whether that is exact."""
    if guess == plan.guess:
        return 0, plan.proven
    if len(position.parts(guess)) == 1:
        return len(position), plan.proven
    if plan.proven:
        with contextlib.suppress(OutOfBudgetError):
            return position.total_after(_clean_desk(budget), guess, EXACT) - plan.total, True
    extra = position.estimate_after(guess) - position.estimate_after(plan.guess)
    return min(max(extra, 0), len(position)), False


def _is_easy(rules: Rules, rows: tuple[Row, ...]) -> bool:
    return rules in ALWAYS_EXACT or len(position_after(rules, rows)) <= FEW


@functools.lru_cache(maxsize=4096)
def _solve(rules: Rules, rows: tuple[Row, ...]) -> Plan:
    return position_after(rules, rows).solve(_clean_desk(UNLIMITED))


@functools.lru_cache(maxsize=4096)
def _plan(rules: Rules, standard_rows: tuple[Row, ...]) -> Plan:
    if plan := book.look_up(rules, standard_rows):
        return plan
    desk, position = _clean_desk(BUDGET), position_after(rules, standard_rows)
    return prove(desk, position, BUDGET) or approximate(desk, position, BUDGET)


def _telling(rules: Rules, rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """`rows` without those that ruled nothing out."""
    sizes = [len(position_after(rules, rows[:count])) for count in range(len(rows) + 1)]
    return tuple(row for turn, row in enumerate(rows) if sizes[turn + 1] < sizes[turn])


def _standard(rules: Rules, rows: tuple[Row, ...]) -> tuple[Row, ...]:
    frame = frame_of(rules, _guesses(rows))
    return tuple(Row(frame.to_standard(guess), clue) for guess, clue in rows)


def _guesses(rows: tuple[Row, ...]) -> tuple[str, ...]:
    return tuple(row.guess for row in rows)


def _clean_desk(budget: int) -> Desk:
    if not hasattr(_thread, "desk"):
        _thread.desk = new_desk(_MEMO_BITS)
    forget(_thread.desk)
    allow(_thread.desk, budget)
    return _thread.desk
