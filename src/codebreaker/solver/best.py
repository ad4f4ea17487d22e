"""The `best` strategy, and what any other guess costs beside it.

Every function takes rows that have been read and that some code fits. Budgets count work, not
time, and every search starts from an empty memo, so an answer depends on its arguments alone.
Any number of threads may call at once.
"""

import functools
from typing import TYPE_CHECKING

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver import book
from codebreaker.solver.canonical import canonical_rows, respelling_for
from codebreaker.solver.plan import FEW, Plan
from codebreaker.solver.questions import Appraisal, Choice

if TYPE_CHECKING:
    from codebreaker.solver.kernels.drivers.searcher import Searcher

BUDGET = 3_000_000
"""The work that one search may do: some 50 ms. A choice makes at most two, an appraisal three."""

ALWAYS_EXACT = (Rules(4, 6, repeats=True), Rules(4, 6, repeats=False))
"""The rule sets that are small enough to search to the end, with no book and no budget."""


def warm_up() -> None:
    """Load the kernels, compiling them if need be, and get the default games ready."""
    for rules in ALWAYS_EXACT:
        choose(rules, ())


def choose(rules: Rules, rows: tuple[Row, ...]) -> Choice:
    """The best guess that the book holds or the budget can find."""
    if _is_easy(rules, rows):
        plan = _solve(rules, rows)
        return Choice(plan.guess, plan.proven)
    rows = _telling(rules, rows)
    plan = _plan(rules, canonical_rows(rules, rows))
    return Choice(respelling_for(rules, _guesses(rows)).from_canonical(plan.guess), plan.proven)


def appraise(rules: Rules, rows: tuple[Row, ...], guess: str) -> Appraisal:
    """How `guess` compares with the guess that `choose` gives."""
    best = choose(rules, rows).guess
    if _is_easy(rules, rows):
        plan, budget = _solve(rules, rows), None
    else:
        rows = _telling(rules, rows)
        guess = respelling_for(rules, (*_guesses(rows), guess)).to_canonical(guess)
        rows = canonical_rows(rules, rows)
        plan, budget = _plan(rules, rows), BUDGET
    count = _searcher().count(rules, rows)
    extra, proven = _extra(rules, rows, plan, guess, budget)
    return Appraisal(best, extra / count, proven, plan.total / count)


def _extra(
    rules: Rules, rows: tuple[Row, ...], plan: Plan, guess: str, budget: int | None
) -> tuple[float, bool]:
    """How much `guess` adds to the plan's total, and whether that is exact."""
    searcher = _searcher()
    wasted = searcher.count(rules, rows)  # One more guess for every code.
    if guess == plan.guess:
        return 0, plan.proven
    if searcher.tells_nothing(rules, rows, guess):
        return wasted, plan.proven
    if plan.proven and (total := searcher.total_after(rules, rows, guess, budget)) is not None:
        return total - plan.total, True
    extra = searcher.estimate_after(rules, rows, guess)
    extra -= searcher.estimate_after(rules, rows, plan.guess)
    return min(max(extra, 0), wasted), False


def _is_easy(rules: Rules, rows: tuple[Row, ...]) -> bool:
    return rules in ALWAYS_EXACT or _searcher().count(rules, rows) <= FEW


@functools.lru_cache(maxsize=4096)
def _solve(rules: Rules, rows: tuple[Row, ...]) -> Plan:
    return _searcher().solve(rules, rows)


@functools.lru_cache(maxsize=4096)
def _plan(rules: Rules, canonical: tuple[Row, ...]) -> Plan:
    return book.look_up(rules, canonical) or _searcher().plan(rules, canonical, BUDGET)


def _telling(rules: Rules, rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """`rows` without those that ruled nothing out."""
    sizes = [_searcher().count(rules, rows[:count]) for count in range(len(rows) + 1)]
    return tuple(row for turn, row in enumerate(rows) if sizes[turn + 1] < sizes[turn])


def _guesses(rows: tuple[Row, ...]) -> tuple[str, ...]:
    return tuple(row.guess for row in rows)


@functools.cache
def _searcher() -> "Searcher":
    from codebreaker.solver.kernels.drivers.searcher import Searcher

    return Searcher()
